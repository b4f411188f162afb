"""Evaluating a compiler's output against its input."""
