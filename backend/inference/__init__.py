"""Which model, the loaded models, priority and stages: what all work shares."""
