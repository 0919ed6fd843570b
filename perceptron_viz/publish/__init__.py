"""The ways of publishing: a clip for a page, an article, a lecture."""
