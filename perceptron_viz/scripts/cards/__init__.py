"""Cards: the pictures that are made from a script's headings, maths, lists and images."""
