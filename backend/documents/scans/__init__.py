"""Pages that are pictures: what text recognition is given, and what it gives back."""
