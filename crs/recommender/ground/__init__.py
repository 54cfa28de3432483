"""The ground step: the one place where a reading's notes become constraints, questions and items."""
