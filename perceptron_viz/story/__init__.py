"""What a scene is: its settings, its timeline of beats, its base class, and the catalogue."""
