"""What lies in the app's folder: records, checkpoints and locks."""
