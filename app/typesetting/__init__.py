"""Setting text for PDFs with Qt, for the window and the command line alike."""
