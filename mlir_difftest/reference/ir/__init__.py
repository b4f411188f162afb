"""The IR model, with its generic-form parser and printer."""
