"""A passage as sentences for the model, with what must not change kept from it."""
