"""A typed function for each query, and a module for each file of `queries/`."""
