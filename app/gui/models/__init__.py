"""The Models page, and asking before a download."""
