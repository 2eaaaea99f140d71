"""Alembic's entry point. `store.migrate` supplies the connection and its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table_schema="secondsource")
context.run_migrations()
