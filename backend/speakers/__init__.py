"""Who said what: speaker embeddings, their clustering, and a speaker for each word."""
