"""Compiling many programs in few compiler processes."""
