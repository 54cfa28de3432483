"""Front ends and wiring."""
