"""The drawings, by subject. Each module has sprites(), which gives a dictionary by name."""
