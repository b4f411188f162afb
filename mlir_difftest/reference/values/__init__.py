"""Run-time values: integers, floats, constants, reductions and input generation."""
