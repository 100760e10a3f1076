"""Whisper on LiteRT."""
