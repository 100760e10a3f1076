"""A PDF's paragraphs, tables and pictures as a Word document."""
