"""Preparing a page for Tesseract, and measuring its ink. Lengths are in pixels."""
