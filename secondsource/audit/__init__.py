"""Verifies the ledger and the tables that derive from it, exports it, and saves its heads outside the database."""
