"""Native execution of programs, as evidence that is independent of the interpreter."""
