"""The Review page: hear, search and correct a result."""
