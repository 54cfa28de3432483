"""One turn of conversation: understand, preferences, retrieve, decide, contrast, speak."""
