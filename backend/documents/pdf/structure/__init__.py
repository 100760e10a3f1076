"""From words with positions to paragraphs, tables and figures in reading order."""
