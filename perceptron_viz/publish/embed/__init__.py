"""Clips for web pages: small files, their captions, and the markup that shows them."""
