"""The screens of each part of the path, built from the state."""
