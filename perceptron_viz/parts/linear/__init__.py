"""Linear and affine maps: for `duality` and `affine`."""
