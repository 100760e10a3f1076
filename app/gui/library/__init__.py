"""The Library page: past work and live sessions."""
