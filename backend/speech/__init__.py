"""Speech to text: the families of models, and what they share."""
