"""Three dimensions: the view that every 3-D scene shares, and what stands in it."""
