"""From a file, an array or a built-in name to points and classes."""
