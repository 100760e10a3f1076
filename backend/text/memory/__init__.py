"""The translation memory: sentences as people have translated them."""
