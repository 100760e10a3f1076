"""Ways to choose tokens. A sampler gets a step function and an opaque state."""
