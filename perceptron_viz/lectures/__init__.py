"""A script as one narrated video: words and cards, shots, their timing, segments, the file."""
