"""The interactive preview: a local server that draws frames, and the page that asks for them."""
