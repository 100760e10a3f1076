"""Zip archives and the XML inside them."""
