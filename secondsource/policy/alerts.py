"""The policy's `[alerts]` table."""

from typing import Literal
from urllib.parse import urlsplit

from pydantic import field_validator

from secondsource.policy.section import EnvironmentVariable, Key, Section, Text


class Alerts(Section):
    """Where alerts for failing checks are sent."""

    webhook_env: EnvironmentVariable | None = Key(
        default=None,
        description="The variable that holds a webhook's URL. It gets a JSON POST whose `text` Slack accepts.",
    )
    pagerduty_key_env: EnvironmentVariable | None = Key(
        default=None, description="The variable that holds the routing key of a PagerDuty Events API v2 integration."
    )
    pagerduty_url: Text = Key(
        default="https://events.pagerduty.com/v2/enqueue", description="The endpoint that gets PagerDuty events."
    )
    min_severity: Literal["warning", "error"] = Key(
        default="warning", description="A failure of a lower severity sends no alert."
    )

    @field_validator("pagerduty_url")
    @classmethod
    def _validate_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("must be an http or https URL")
        return url
