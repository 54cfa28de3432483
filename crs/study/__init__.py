"""The path of a participant through the study, and the service that front ends talk to."""
