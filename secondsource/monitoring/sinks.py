"""The destinations of alerts: a webhook in Slack's format, and PagerDuty's Events API v2."""

import html
import logging
import os
from dataclasses import dataclass
from typing import Any, Protocol

from secondsource.store.connection import Connection
from secondsource.store.repositories.alerts import get_alert_settings

TIMEOUT_SECONDS = 5
MAX_SUMMARY_LENGTH = 1024  # PagerDuty refuses a longer `summary`.
RETRYABLE_CLIENT_STATUSES = (408, 429)


class DeliveryError(Exception):
    """A sink did not accept an alert. `message` is stored and logged, so it must hold no secret.

    `status_code` is the HTTP status of the refusal, or None if the sink did not answer.
    """

    def __init__(self, message: str, status_code: int | None = None) -> None:
        super().__init__(message)
        self.status_code = status_code

    @property
    def is_transient(self) -> bool:
        """Whether the same request is likely to succeed later."""
        return self.status_code is None or self.status_code >= 500 or self.status_code in RETRYABLE_CLIENT_STATUSES


class AlertSink(Protocol):
    """A destination of alerts."""

    @property
    def name(self) -> str:
        """The key of its rows in the outbox, which must be unique among the sinks."""

    def send_alert(self, payload: dict[str, Any]) -> None:
        """Deliver `payload`, whose keys docs/alerts.md lists, or raise DeliveryError."""


@dataclass(frozen=True)
class WebhookSink:
    """Posts each alert to the URL in the environment variable `url_variable`."""

    url_variable: str
    name: str = "webhook"

    def send_alert(self, payload: dict[str, Any]) -> None:
        """POST `payload` as JSON."""
        _post_json(_get_secret(self.url_variable), payload, sink_label="the webhook", url_label=self.url_variable)


@dataclass(frozen=True)
class PagerDutySink:
    """Sends events to `url`, with the routing key in the environment variable `key_variable`."""

    key_variable: str
    url: str
    name: str = "pagerduty"

    def send_alert(self, payload: dict[str, Any]) -> None:
        """Trigger or resolve the incident of the check and system in `payload`."""
        event: dict[str, Any] = {
            "routing_key": _get_secret(self.key_variable),
            "event_action": "trigger" if payload["state"] == "failing" else "resolve",
            "dedup_key": payload["dedup_key"],
        }
        if event["event_action"] == "trigger":
            headline, *lines = html.unescape(payload["text"]).splitlines()
            event["payload"] = {
                "summary": f"{headline.partition(' ')[2]} {lines[0]}"[:MAX_SUMMARY_LENGTH],
                "source": "secondsource",
                "severity": payload["severity"],
                "timestamp": payload["raised_at"],
                "component": payload["system"] or "store",
                "class": payload["check"],
                "custom_details": {"details": "\n".join(lines)},
            }
            if payload["runbook"]:
                event["links"] = [{"href": payload["runbook"], "text": "Runbook"}]
        _post_json(self.url, event, sink_label="PagerDuty", url_label="alerts.pagerduty_url")


def build_policy_sinks(connection: Connection) -> list[AlertSink]:
    """Return the sinks that `[alerts]` configures in the applied policy of the store at `connection`."""
    settings = get_alert_settings(connection)
    sinks: list[AlertSink] = []
    if settings.webhook_env:
        sinks.append(WebhookSink(settings.webhook_env))
    if settings.pagerduty_key_env:
        sinks.append(PagerDutySink(settings.pagerduty_key_env, settings.pagerduty_url))
    return sinks


def _get_secret(variable: str) -> str:
    if not (secret := os.environ.get(variable, "").strip()):
        raise DeliveryError(f"the environment variable {variable} is not set")
    return secret


def _post_json(url: str, body: dict[str, Any], *, sink_label: str, url_label: str) -> None:
    """POST `body` to `url`. The URL may be a secret, so errors name `sink_label` or `url_label` instead."""
    import httpx

    logging.getLogger("httpx").setLevel(logging.WARNING)  # At INFO, httpx logs each request's URL.
    try:
        with httpx.stream("POST", url, json=body, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise DeliveryError(f"{sink_label} answered {response.status_code}", response.status_code)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
        raise DeliveryError(f"{url_label} does not hold an http or https URL") from None
    except httpx.HTTPError as error:
        raise DeliveryError(f"{sink_label} did not answer ({type(error).__name__})") from None
