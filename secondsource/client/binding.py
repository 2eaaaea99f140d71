"""What the application fixes for a model, and no argument of the model's can change."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass

from secondsource.client.columns import ClaimFormatError, read_parents
from secondsource.client.records import Parents
from secondsource.errors import UsageError
from secondsource.values.base import is_storable

MAX_NAME_LENGTH = 512


@dataclass(frozen=True)
class Binding:
    """The source and scope of a model's claims, and the subjects that it may read and write.

    A subject is allowed if it is in `subjects`, its type is in `subject_types`, or `allow_all_subjects` is set.
    One of the three is required. A binding that an adapter is given directly, and not through a function,
    cannot self-attest unless `allow_self_attestation` is set.
    """

    source_id: str
    parent_source_id: Parents = None
    scope: str = ""
    subjects: Collection[str] | None = None
    subject_types: Collection[str] | None = None
    _: KW_ONLY
    allow_all_subjects: bool = False
    allow_self_attestation: bool = False

    def __post_init__(self) -> None:
        if not (isinstance(self.allow_all_subjects, bool) and isinstance(self.allow_self_attestation, bool)):
            raise UsageError("allow_all_subjects and allow_self_attestation must be True or False.")
        name_lists = [names for names in (self.subjects, self.subject_types) if names is not None]
        if bool(name_lists) == self.allow_all_subjects:
            raise UsageError(
                'A Binding needs subjects=["user:42"] or subject_types=["airport"], or else allow_all_subjects=True.'
            )
        if any(isinstance(names, str) or not isinstance(names, Collection) for names in name_lists):
            raise UsageError('subjects and subject_types are lists, such as ["user:42"] and ["airport"].')
        try:
            parents = read_parents(self.parent_source_id)
        except ClaimFormatError:
            raise UsageError("The binding's parent_source_id must be a string or a list of strings.") from None
        _validate_text("scope", self.scope)
        for label, names in (("source_id", [self.source_id]), ("parent", parents), ("subject", self.subjects or ())):
            for name in names:
                _validate_text(label, name)
                if not all(part.strip() for part in name.partition(":")):
                    raise UsageError(f"The binding's {label} has no type: write it as type:id, such as user:42.")
        for subject_type in self.subject_types or ():
            _validate_text("subject type", subject_type)
            if ":" in subject_type or not subject_type.strip():
                raise UsageError('Each of subject_types is a type with no colon, such as "airport".')


def _validate_text(label: str, text: object) -> None:
    """Check what needs no database. The store applies the full rules for names to each claim."""
    if not (isinstance(text, str) and is_storable(text) and len(text.strip()) <= MAX_NAME_LENGTH):
        raise UsageError(f"The binding's {label} must be valid text of at most {MAX_NAME_LENGTH} characters.")
