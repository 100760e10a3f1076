"""CAM++, the speaker embedding model of 3D-Speaker, as a TFLite graph."""
