"""Decoding, microphones and voice activity."""
