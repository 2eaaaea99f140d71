"""The store: its schema, its queries, and the embedded server. No other package executes SQL on it."""
