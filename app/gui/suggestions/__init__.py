"""Other wordings of a sentence, from the translation memory and from the model."""
