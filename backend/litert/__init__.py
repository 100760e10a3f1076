"""Running TFLite graphs on LiteRT."""
