"""Translating and summarising text."""
