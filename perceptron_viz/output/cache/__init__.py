"""Rendered files kept between runs, under keys made from all that decides them."""
