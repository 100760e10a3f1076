"""The Live page and its caption overlay."""
