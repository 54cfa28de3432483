"""The local engine's replies. They are also the facts that a model rewords, and what is sent when it fails."""
