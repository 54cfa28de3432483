"""A study's analysis as one self-contained HTML page."""
