"""The Text page: two panes that translate as you type."""
