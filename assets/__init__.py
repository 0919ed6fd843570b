"""Built-in data sets and shipped scripts."""
