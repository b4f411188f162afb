"""The interpreter, for one device or a grid of devices."""
