"""The pictures, by subject. Each module has a sprites() that gives them by name."""
