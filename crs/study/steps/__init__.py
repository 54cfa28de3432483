"""What each event does. crs/study/path.py says which applies when."""
