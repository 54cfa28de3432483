"""Set up a replication from the authors' release."""
