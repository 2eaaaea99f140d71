"""A SQLAlchemy plugin that sets the search path of each connection, from the URL parameter `search_path`.

libpq's `options` would do the same, but PgBouncer refuses that startup parameter.
"""

from typing import Any

from sqlalchemy import URL, Engine, event
from sqlalchemy.dialects import plugins
from sqlalchemy.engine import CreateEnginePlugin

PLUGIN_NAME = "secondsource_search_path"


class SearchPathPlugin(CreateEnginePlugin):
    """Applies to the engines whose URL has `plugin=PLUGIN_NAME`."""

    def update_url(self, url: URL) -> URL:
        return url.difference_update_query(["search_path"])

    def engine_created(self, engine: Engine) -> None:
        # First, so that SQLAlchemy takes its default schema from the new path.
        event.listen(engine, "connect", self._set_search_path, insert=True)

    def _set_search_path(self, connection: Any, _: object) -> None:
        with connection.cursor() as cursor:
            cursor.execute("select set_config('search_path', %s, false)", [self.url.query["search_path"]])
        connection.commit()


plugins.register(PLUGIN_NAME, __name__, SearchPathPlugin.__name__)
