"""The word step of the local engine: moves and a sheet in, sentences out. It changes nothing."""
