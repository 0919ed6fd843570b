"""What a viewer reads or hears: messages, letters and numbers."""
