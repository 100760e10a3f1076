"""PDFs and pictures of pages: read, given structure, and written as Word or as PDF."""
