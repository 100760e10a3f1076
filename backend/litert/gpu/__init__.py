"""Running a speech model's encoder on LiteRT's GPU accelerator, in a process of its own."""
