"""Parakeet on LiteRT: a conformer and a token-and-duration transducer."""
