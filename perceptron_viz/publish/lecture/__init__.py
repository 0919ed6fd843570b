"""A script as one narrated video: words and cards, sections, their timing, segments, the file."""
