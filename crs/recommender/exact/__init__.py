"""What code finds exactly in a message: its words, the schema's names, and figures with their units."""
