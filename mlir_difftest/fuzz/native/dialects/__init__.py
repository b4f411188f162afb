"""What native execution has to know about particular dialects and their lowerings."""
