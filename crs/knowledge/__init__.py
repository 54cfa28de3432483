"""Estimates of how much a player knows about a domain."""
