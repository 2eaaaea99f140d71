"""The last row of a text file that has no final line break, and so may be truncated."""

from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.matching import Keys


@dataclass(frozen=True)
class UnterminatedRow:
    """What is known of the row's key.

    Attributes:
        part_name: The name of its file.
        id: Its normalized id.
        scope: Its normalized scope.
        is_id_complete: False if the file ends in the id or before it, so that `id` may be a prefix of the real one.
        is_scope_complete: The same, for `scope`.
    """

    part_name: str
    id: str
    scope: str
    is_id_complete: bool
    is_scope_complete: bool

    def get_errors(self, keys: Keys, is_unanswered: pa.Array) -> pa.Array:
        """Return an error for each of `keys` that the row has, or that `is_unanswered` and it may have had."""
        is_same_id, is_same_scope = pc.equal(keys.ids, self.id), pc.equal(keys.scopes, self.scope)
        is_possible = pc.and_(
            is_same_id if self.is_id_complete else pc.starts_with(keys.ids, self.id),
            is_same_scope if self.is_scope_complete else pc.starts_with(keys.scopes, self.scope),
        )
        is_invalid = pc.or_(pc.and_(is_same_id, is_same_scope), pc.and_(is_possible, is_unanswered))
        error = (
            f"the last row of {self.part_name} may be truncated: it has no line break, "
            "and an earlier version of the export ended with one"
        )
        return pc.if_else(is_invalid, error, None)
