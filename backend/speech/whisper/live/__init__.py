"""Whisper for live captions."""
