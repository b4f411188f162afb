"""Campaigns: scheduling batches, running them, and storing their findings."""
