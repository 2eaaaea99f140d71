"""Alembic migrations. A released one is never edited.

Revision 0001 only starts the history. Its `upgrade` never runs, because a new store is built from `schema/` and
stamped, so its SQL is with the tests.
"""
