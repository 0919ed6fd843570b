"""Lines fitted to a data set, and what is reported of them."""
