"""The policy's `[extraction]` table."""

from datetime import date
from typing import Annotated, Self

from pydantic import BeforeValidator, JsonValue, model_validator

from secondsource.policy.section import EnvironmentVariable, InvalidKeyError, Key, Name, Section, Text

DEFAULT_CONCURRENCY = 4
_MODEL_KEYS = ("base_url_env", "api_key_env", "confirmation_model", "request_options")


class Extraction(Section):
    """The extractor that proposes claims from [messages](extraction.md)."""

    model: Name | None = Key(default=None, description="The model's name at an OpenAI-compatible endpoint.")
    base_url_env: EnvironmentVariable | None = Key(
        default=None, description="The variable that holds the endpoint's URL. Required with `model`."
    )
    api_key_env: EnvironmentVariable | None = Key(default=None, description="The variable that holds its API key.")
    confirmation_model: Name | None = Key(default=None, description="The model that confirms. Defaults to `model`.")
    request_options: dict[Text, JsonValue] = Key(
        default={}, description="Added to each request, such as `{ temperature = 0 }`."
    )
    callable: Annotated[Text, Key(max_length=200)] | None = Key(
        default=None, description="In place of `model`: `package:name`, which returns an object with `propose`."
    )
    concurrency: int = Key(
        default=DEFAULT_CONCURRENCY, ge=1, le=256, description="How many conversations are extracted at a time."
    )
    fields: tuple[Name, ...] = Key(default=(), description="The fields to extract. Defaults to all that take claims.")
    max_false_rate: Annotated[
        Annotated[float, Key(gt=0, lt=1)] | None, BeforeValidator(lambda rate: None if rate == "none" else rate)
    ] = Key(
        default=0.05,
        description="An extractor's self-attested claims go to review until rulings bound its false rate by this. "
        '`"none"` believes it from the start.',
    )
    path: Text | None = Key(
        default=None, description="For the asset: a day's files, such as `transcripts/%Y-%m-%d/*.jsonl`."
    )
    url_env: EnvironmentVariable | None = Key(
        default=None, description="In place of `path`: the variable that holds a SQLAlchemy URL."
    )
    query: Text | None = Key(
        default=None, description="With `url_env`: selects the messages from `:start` until before `:end`."
    )
    first_day: date | None = Key(
        default=None, description="The asset's first partition, for messages from before the pipeline's first day."
    )

    @property
    def has_source(self) -> bool:
        """Whether the asset `extractions` has messages to read."""
        return bool(self.path or self.query)

    @model_validator(mode="after")
    def _validate_model_keys(self) -> Self:
        if self.model and self.callable:
            raise InvalidKeyError("callable", "is not allowed with model. Remove one of them")
        if self.model and not self.base_url_env:
            raise InvalidKeyError("base_url_env", "is missing. There is no default endpoint")
        for key in _MODEL_KEYS:
            if getattr(self, key) and not self.model:
                raise InvalidKeyError(key, "applies only with model. Remove it, or set model")
        return self

    @model_validator(mode="after")
    def _validate_source_keys(self) -> Self:
        if self.path and self.query:
            raise InvalidKeyError("query", "is not allowed with path. Remove one of them")
        if bool(self.url_env) != bool(self.query):
            raise InvalidKeyError("url_env" if self.query else "query", "is missing. Set both url_env and query")
        if self.query and not (":start" in self.query and ":end" in self.query):
            raise InvalidKeyError("query", "must select a day's messages with the parameters :start and :end")
        if self.path and not ("%d" in self.path or "%j" in self.path or "%F" in self.path):
            raise InvalidKeyError("path", 'must contain the day, as in "transcripts/%Y-%m-%d/*.jsonl"')
        if self.has_source and not (self.model or self.callable):
            raise InvalidKeyError("model", "is missing. Set model or callable, to extract the messages")
        return self
