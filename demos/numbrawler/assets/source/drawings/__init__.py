"""Each module draws one subject, and offers its strips through sprites()."""
