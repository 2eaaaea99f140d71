"""A complete example on synthetic data."""
