"""Freezing Tolka and wrapping it in each system's installer."""
