"""What the product does. Nothing here imports Qt."""
