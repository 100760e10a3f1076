"""One module per document format, behind one protocol."""
