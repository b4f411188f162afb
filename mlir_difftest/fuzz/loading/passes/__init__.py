"""Facts about particular passes that loading depends on."""
