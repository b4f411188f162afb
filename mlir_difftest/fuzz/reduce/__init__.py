"""Minimizing a failing program."""
