"""One module a subject. Each has sprites(), which gives its sprites by name."""
