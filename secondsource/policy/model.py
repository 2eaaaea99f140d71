"""The root model of the policy, and its `[sources]` table."""

from datetime import timedelta
from typing import Any, Self

from pydantic import field_validator, model_validator

from secondsource.policy.alerts import Alerts
from secondsource.policy.audit import Audit
from secondsource.policy.dagster import Dagster
from secondsource.policy.extraction import Extraction
from secondsource.policy.fields import Field, normalize_kind
from secondsource.policy.health import Health
from secondsource.policy.review import Review
from secondsource.policy.section import (
    Duration,
    InvalidKeyError,
    Key,
    Kind,
    Name,
    RateOrNone,
    Section,
    Text,
    suggest_close_match,
)
from secondsource.policy.systems import System
from secondsource.values.durations import Rate


class Sources(Section):
    """Which sources count as roots, and their rate limits."""

    root_kinds: tuple[Kind, ...] = Key(
        default=("user", "site", "document", "api"),
        description="The kinds of source that count towards a quorum as roots.",
    )
    rate_limit: RateOrNone = Key(
        default=Rate(1000, timedelta(hours=1)),
        description="How many claims one root, with all that descends from it, may make.",
    )
    rate_limits: dict[Text, RateOrNone] = Key(
        default={},
        description='Other limits, by source or by kind: `{ "site:example.org" = "none", api = "50000/hour" }`.',
    )
    pending_for: Duration = Key(
        default=timedelta(days=30),
        description="How long a draft waits for a quorum, and how long a verdict is rechecked.",
    )
    require_scope: bool = Key(default=False, description="Refuse claims and owners' values that have no scope.")


class Subjects(Section):
    """Who may merge two names of one subject."""

    owners: tuple[Name, ...] = Key(default=(), description="The owners that may call `merge_subjects`.")


class Policy(Section):
    """The contents of `secondsource.toml`."""

    sources: Sources = Key(default={}, validate_default=True)
    subjects: Subjects = Key(default={}, validate_default=True)
    systems: dict[Name, System] = Key(default={})
    fields: dict[Name, Field] = Key(default={})
    extraction: Extraction = Key(default={}, validate_default=True)
    alerts: Alerts = Key(default={}, validate_default=True)
    health: Health = Key(default={}, validate_default=True)
    review: Review = Key(default={}, validate_default=True)
    audit: Audit = Key(default={}, validate_default=True)
    dagster: Dagster = Key(default={}, validate_default=True)

    @classmethod
    def from_document(cls, document: dict[str, Any]) -> Self:
        """Validate `document`, parsed TOML or a result of `to_document`."""
        return cls.model_validate(document)

    def to_document(self) -> dict[str, Any]:
        """Return the policy as JSON values, including its defaults."""
        return self.model_dump(mode="json")

    @property
    def set_fields(self) -> list[str]:
        """The names of the fields whose `cardinality` is "many"."""
        return [name for name, field in self.fields.items() if field.is_set]

    @property
    def owners(self) -> set[str]:
        """The names of the owners, each of which has a login."""
        return {*self.subjects.owners, *(owner for field in self.fields.values() for owner in field.owners)}

    def get_system_fields(self, system: str) -> dict[str, Field]:
        """Return the fields that are checked against the system named `system`."""
        return {name: field for name, field in self.fields.items() if field.system == system}

    @field_validator("fields")
    @classmethod
    def _set_default_columns(cls, fields: dict[str, Field]) -> dict[str, Field]:
        return {
            name: field.model_copy(update={"column": name}) if field.system and not field.column else field
            for name, field in fields.items()
        }

    @model_validator(mode="after")
    def _validate_system_references(self) -> Self:
        for name, field in self.fields.items():
            if field.system and field.system not in self.systems:
                fix = suggest_close_match(field.system, list(self.systems), f"Add a table [systems.{field.system}]")
                raise InvalidKeyError(("fields", name, "system"), f'there is no system "{field.system}". {fix}')
            if field.system and field.subject_type not in (
                None,
                normalize_kind(self.systems[field.system].subject_type),
            ):
                message = f"differs from systems.{field.system}.subject_type. Make them equal, or remove it"
                raise InvalidKeyError(("fields", name, "subject_type"), message)
            if field.system and field.currency_column and self.systems[field.system].kind == "python":
                message = 'does not apply to kind = "python". Return the code with the amount: "4900 USD"'
                raise InvalidKeyError(("fields", name, "currency_column"), message)
        for system in {expectation.system for expectation in self.health.expectations} - {None, *self.systems}:
            fix = suggest_close_match(str(system), list(self.systems), "Leave it out to cover every system")
            raise InvalidKeyError(("health", "expectations", "system"), f'there is no system "{system}". {fix}')
        return self

    @model_validator(mode="after")
    def _validate_extracted_fields(self) -> Self:
        names = [name for name, field in self.fields.items() if field.route != "authoritative"]
        for name in sorted(set(self.extraction.fields).difference(names)):
            fix = suggest_close_match(name, names, "Remove it")
            raise InvalidKeyError(("extraction", "fields"), f'there is no field "{name}" that takes claims. {fix}')
        return self

    @model_validator(mode="after")
    def _validate_former_names(self) -> Self:
        names = set(self.fields)
        for name, field in self.fields.items():
            if field.renamed_from in names:
                message = f'"{field.renamed_from}" is also the name or the former name of a field. Remove one of them'
                raise InvalidKeyError(("fields", name, "renamed_from"), message)
            names.add(field.renamed_from or name)
        return self

    @model_validator(mode="after")
    def _validate_lookup_fields(self) -> Self:
        for name in self.systems:
            path, system = ("systems", name, "lookup_by"), name
            visited: list[str] = []
            while system and (lookup_by := self.systems[system].lookup_by):
                visited.append(system)
                if (field := self.fields.get(lookup_by)) is None:
                    fix = suggest_close_match(lookup_by, list(self.fields), f"Add a table [fields.{lookup_by}]")
                    raise InvalidKeyError(path, f'there is no field "{lookup_by}". {fix}')
                if field.is_set:
                    raise InvalidKeyError(path, f"the field {lookup_by} is a set, and a row needs one id")
                if field.route == "corroborate":
                    raise InvalidKeyError(
                        path,
                        f"writers could choose the value of {lookup_by}, and so name someone else's row. "
                        'Give that field route = "authoritative", or check it against another system',
                    )
                if (system := field.system or "") in visited:
                    raise InvalidKeyError(
                        path, f"the field {lookup_by} is checked against {system}, which cannot be read without it"
                    )
        return self
