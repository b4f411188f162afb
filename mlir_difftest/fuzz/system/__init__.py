"""Operating-system services: paths, memory limits and process pools."""
