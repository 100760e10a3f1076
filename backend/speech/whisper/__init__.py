"""Whisper on LiteRT, in openai/whisper's terms."""
