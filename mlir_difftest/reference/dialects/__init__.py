"""Static facts about the ops of each dialect."""
