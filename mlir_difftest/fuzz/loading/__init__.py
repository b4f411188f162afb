"""Loading of input files and their RUN lines."""
