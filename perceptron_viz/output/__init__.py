"""From frames to files: videos, stills and contact sheets, each written whole or not at all."""
