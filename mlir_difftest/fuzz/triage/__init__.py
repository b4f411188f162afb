"""From a failing case to a reduced, blamed and deduplicated finding."""
