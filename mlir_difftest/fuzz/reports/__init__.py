"""Summaries and reports of a campaign."""
