"""The reason codes.

A new code goes last, here and in the enum `reason_code` (store/schema/20_ledger.sql and a migration).
A `PROMOTE_` code also needs a rank in `get_basis_rank` (store/functions/00_reason_codes.sql).
"""

from enum import StrEnum
from functools import cached_property


class Reason(StrEnum):
    """Why a ledger row was decided as it was. The prefix is the decision."""

    PROMOTE_CORROBORATED = "PROMOTE_CORROBORATED"
    PROMOTE_TRACK_RECORD = "PROMOTE_TRACK_RECORD"
    PROMOTE_SELF_ATTESTED = "PROMOTE_SELF_ATTESTED"
    PROMOTE_INDEPENDENT_MATCH = "PROMOTE_INDEPENDENT_MATCH"
    PROMOTE_SCOPED_MATCH = "PROMOTE_SCOPED_MATCH"
    PROMOTE_REVIEWED = "PROMOTE_REVIEWED"
    PROMOTE_AUTHORITATIVE = "PROMOTE_AUTHORITATIVE"
    DROP_NOT_INDEPENDENT = "DROP_NOT_INDEPENDENT"
    DROP_SCOPE_MISMATCH = "DROP_SCOPE_MISMATCH"
    DROP_NO_READ = "DROP_NO_READ"
    DROP_STALE = "DROP_STALE"
    DROP_CONTRADICTED = "DROP_CONTRADICTED"
    DROP_TOMBSTONED = "DROP_TOMBSTONED"
    DROP_CONFLICTS_VERIFIED = "DROP_CONFLICTS_VERIFIED"
    DROP_EXPIRED = "DROP_EXPIRED"
    DROP_INVALID = "DROP_INVALID"
    DROP_SOURCE_REVOKED = "DROP_SOURCE_REVOKED"
    DROP_SUPPORT_LOST = "DROP_SUPPORT_LOST"
    DROP_REVIEWED = "DROP_REVIEWED"
    DROP_QUARANTINED = "DROP_QUARANTINED"
    DROP_ERASED = "DROP_ERASED"
    NEEDS_REVIEW_CHECKER_ERROR = "NEEDS_REVIEW_CHECKER_ERROR"
    NEEDS_REVIEW_AMBIGUOUS = "NEEDS_REVIEW_AMBIGUOUS"
    NEEDS_REVIEW_HIGH_IMPACT = "NEEDS_REVIEW_HIGH_IMPACT"
    NEEDS_REVIEW_CONFLICT = "NEEDS_REVIEW_CONFLICT"
    NEEDS_REVIEW_UNPROVEN = "NEEDS_REVIEW_UNPROVEN"
    NEEDS_REVIEW_SPOT_CHECK = "NEEDS_REVIEW_SPOT_CHECK"
    NEEDS_REVIEW_MASS_DEMOTION = "NEEDS_REVIEW_MASS_DEMOTION"
    DROP_SUPERSEDED = "DROP_SUPERSEDED"
    NEEDS_REVIEW_TOO_MANY_VALUES = "NEEDS_REVIEW_TOO_MANY_VALUES"
    DROP_RETRACTED = "DROP_RETRACTED"
    PROMOTE_ADOPTED = "PROMOTE_ADOPTED"

    @cached_property
    def decision(self) -> str:
        """`promote`, `drop` or `needs_review`."""
        return next(prefix for prefix in ("promote", "drop", "needs_review") if self.startswith(prefix.upper()))

    @cached_property
    def is_promotion(self) -> bool:
        """Whether the decision is `promote`."""
        return self.decision == "promote"

    @cached_property
    def actor(self) -> str:
        """The versioned rule that gives this code."""
        return f"rule.{self.lower().removeprefix(self.decision + '_')}.v1"

    @property
    def meaning(self) -> str:
        """One sentence for a person."""
        return _MEANINGS[self]


_MEANINGS = {
    Reason.PROMOTE_CORROBORATED: "Two independent sources agree.",
    Reason.PROMOTE_TRACK_RECORD: "Its sources have been right often enough.",
    Reason.PROMOTE_SELF_ATTESTED: "It is the subject's own statement.",
    Reason.PROMOTE_INDEPENDENT_MATCH: "The system of record holds the same value.",
    Reason.PROMOTE_SCOPED_MATCH: "The system of record holds the same value, in the same scope.",
    Reason.PROMOTE_REVIEWED: "A reviewer approved it.",
    Reason.PROMOTE_AUTHORITATIVE: "An owner of the field wrote it.",
    Reason.DROP_NOT_INDEPENDENT: "It came from the field's own system of record.",
    Reason.DROP_SCOPE_MISMATCH: "The system knows the subject only in another scope.",
    Reason.DROP_NO_READ: "The system has no value.",
    Reason.DROP_STALE: "The system's data was too old to prove anything.",
    Reason.DROP_CONTRADICTED: "A better source has another value.",
    Reason.DROP_TOMBSTONED: "This value was demoted or rejected before.",
    Reason.DROP_CONFLICTS_VERIFIED: "The current fact has another value.",
    Reason.DROP_EXPIRED: "It was not confirmed in time: a draft within pending_for, or a fact within expires_after.",
    Reason.DROP_INVALID: "The policy does not accept this field, value or source of support.",
    Reason.DROP_SOURCE_REVOKED: "Its source, or one that it came from, was revoked.",
    Reason.DROP_SUPPORT_LOST: "Its sources turned out to be revoked, not independent, or less accurate than assumed.",
    Reason.DROP_REVIEWED: "A reviewer rejected it.",
    Reason.DROP_QUARANTINED: "Its writer put it straight into quarantine.",
    Reason.DROP_ERASED: "It was erased before it was evaluated.",
    Reason.NEEDS_REVIEW_CHECKER_ERROR: "The system failed, or its answer was unusable.",
    Reason.NEEDS_REVIEW_AMBIGUOUS: "The system's value, or another source's, is close but not the same.",
    Reason.NEEDS_REVIEW_HIGH_IMPACT: "A person approves every new value of this field.",
    Reason.NEEDS_REVIEW_CONFLICT: "Two values each have independent sources.",
    Reason.NEEDS_REVIEW_UNPROVEN: "Its sources, or its extractor, have too short or too poor a record.",
    Reason.NEEDS_REVIEW_SPOT_CHECK: "It was picked at random, to keep the error estimate unbiased.",
    Reason.NEEDS_REVIEW_MASS_DEMOTION: "Reads would demote so many facts that the export may be broken.",
    Reason.DROP_SUPERSEDED: "The subject has made a later statement.",
    Reason.NEEDS_REVIEW_TOO_MANY_VALUES: "Its root has claimed so many values for the key that it may be guessing.",
    Reason.DROP_RETRACTED: "A reviewer, an owner or its subject withdrew it.",
    Reason.PROMOTE_ADOPTED: "The system of record changed to this value.",
}


# `Fact.basis`, by the value of each promotion's reason code.
BASES: dict[str, str] = {
    Reason.PROMOTE_CORROBORATED: "corroborated",
    Reason.PROMOTE_TRACK_RECORD: "corroborated",
    Reason.PROMOTE_SELF_ATTESTED: "self_attested",
    Reason.PROMOTE_ADOPTED: "checked",
    Reason.PROMOTE_INDEPENDENT_MATCH: "checked",
    Reason.PROMOTE_SCOPED_MATCH: "checked",
    Reason.PROMOTE_REVIEWED: "reviewed",
    Reason.PROMOTE_AUTHORITATIVE: "owner",
}
