"""Writing TFLite files without TensorFlow."""
