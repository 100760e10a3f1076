"""Transcripts, their cues and their writers."""
