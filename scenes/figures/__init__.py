"""What only one scene draws, under that scene's name."""
