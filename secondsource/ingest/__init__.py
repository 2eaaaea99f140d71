"""Records the claims of a file in the store."""
