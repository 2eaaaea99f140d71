"""Compares an existing memory with the systems of record. It needs no store, and records nothing."""
