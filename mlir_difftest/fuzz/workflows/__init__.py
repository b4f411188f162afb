"""What the commands do with users' files."""
