"""A script as a static web page, with its scenes as figures."""
