"""The model manager: catalogue, downloads, conversion and the store."""
