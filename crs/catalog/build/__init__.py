"""Build a domain folder from a product file."""
