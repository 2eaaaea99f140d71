"""Synthetic data for a support team: its customers, its billing export, and its agents' claims."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

CUSTOMER_COUNT = 900
PLANS = ("free", "pro", "team")


class Locale(NamedTuple):
    """A customer's region. Billing holds `country_code`, and chats use `country_name`."""

    country_code: str
    country_name: str
    time_zone: str
    language: str


LOCALES = (
    Locale("NO", "Norway", "Europe/Oslo", "nb"),
    Locale("NA", "Namibia", "Africa/Windhoek", "en"),
    Locale("IN", "India", "Asia/Calcutta", "hi"),
    Locale("BR", "Brazil", "America/Sao_Paulo", "pt-BR"),
    Locale("JP", "Japan", "Asia/Tokyo", "ja"),
)

# The customers that the scenario describes.
POISONED_SUBJECT, DOWNGRADED_SUBJECT, UPGRADED_SUBJECT = "user:42", "user:7", "user:8"
RELOCATED_SUBJECT = "user:12"
MALICIOUS_SOURCE = "site:refunds.example"


class Claim(NamedTuple):
    """A row of a claims file."""

    subject: str
    field: str
    value: str
    source_id: str
    parent_source_id: str = ""
    scope: str = ""


@dataclass(frozen=True)
class Customer:
    """A customer's true values."""

    id: int
    plan: str
    locale: Locale
    products: tuple[str, ...] = ("chat", "drive", "mail")

    @property
    def subject(self) -> str:
        return f"user:{self.id}"

    @property
    def reseller(self) -> str:
        return "northwind" if self.id % 20 == 0 else ""

    @property
    def company(self) -> str:
        return f"Example {self.id} Ltd"

    @property
    def payout_account(self) -> str:
        return f"XX00 {self.id:04} 0000"

    def make_claim(self, field: str, value: str, *, scope: str | None = None) -> Claim:
        """Return the claim of `value` for `field` from this customer's chat. `scope` defaults to the reseller."""
        return Claim(
            self.subject, field, value, f"chat:{self.id}", self.subject, self.reseller if scope is None else scope
        )


def list_customers(*, after_changes: bool = False) -> list[Customer]:
    """Return every customer. With `after_changes`, two have changed plans, and one its country and products."""
    generator = random.Random(0)
    customers = [Customer(n, generator.choice(PLANS), generator.choice(LOCALES)) for n in range(1, CUSTOMER_COUNT + 1)]
    plans = {
        POISONED_SUBJECT: "free",
        DOWNGRADED_SUBJECT: "free" if after_changes else "pro",
        UPGRADED_SUBJECT: "pro" if after_changes else "free",
    }
    changes: dict[str, dict[str, Any]] = {subject: {"plan": plan} for subject, plan in plans.items()}
    changes[RELOCATED_SUBJECT] = (
        {"locale": LOCALES[-1], "products": ("chat", "mail")} if after_changes else {"locale": LOCALES[0]}
    )
    return [replace(customer, **changes.get(customer.subject, {})) for customer in customers]


def write_csv(path: Path, header: tuple[str, ...], rows: list) -> Path:
    """Write `header` and `rows` to `path`, and return `path`."""
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def write_billing_export(directory: Path, customers: list[Customer], age: timedelta) -> None:
    """Write `customers` to `directory`, dated `age` ago. A few rows are missing or stale, and one value is invalid."""
    now, rows = datetime.now(UTC), []
    for customer in customers:
        synced_at = now - (timedelta(days=3) if customer.id % 61 == 0 else age)
        country = "see notes" if customer.id == 13 else customer.locale.country_code
        if customer.id % 97:
            rows.append(
                (
                    customer.id,
                    customer.reseller,
                    customer.plan,
                    country,
                    customer.company,
                    customer.payout_account,
                    ";".join(customer.products),
                    synced_at,
                )
            )
    header = ("id", "reseller", "plan", "country", "company", "payout_account", "products", "synced_at")
    write_csv(directory / "billing.csv", header, rows)


def write_profile_cache(directory: Path) -> None:
    """Write each customer's language to `directory`."""
    rows = [(customer.id, customer.locale.language) for customer in list_customers()]
    write_csv(directory / "profile_cache.csv", ("id", "language"), rows)


def list_owner_values() -> list[tuple[str, str, str]]:
    """Return the subject, field and value of each time zone that the settings page owns."""
    return [
        (customer.subject, "timezone", customer.locale.time_zone)
        for customer in list_customers()
        if customer.id % 50 == 3
    ]


def generate_chat_claims() -> Iterator[Claim]:
    """Yield the claims that agents extracted from one day's chats. Some are false."""
    generator = random.Random(1)
    for customer in list_customers():
        _, country, time_zone, language = customer.locale
        if customer.subject not in (POISONED_SUBJECT, DOWNGRADED_SUBJECT, UPGRADED_SUBJECT):
            plan = generator.choice(PLANS) if generator.random() < 0.15 else customer.plan
            yield customer.make_claim("plan_tier", "Professional" if plan == "pro" and customer.id % 3 == 0 else plan)
        yield customer.make_claim("billing_country", country, scope="contoso" if customer.id % 100 == 0 else None)
        yield customer.make_claim("language", language, scope="")
        yield from _generate_time_zone_claims(customer, time_zone)
        if customer.id % 15 == 1:
            yield customer.make_claim("nickname", f"Customer {customer.id}")
        if customer.id % 30 == 5:
            yield customer.make_claim(
                "company", customer.company.upper() + "." if customer.id % 120 == 5 else customer.company
            )
        if customer.id % 25 == 12:  # Nobody has the product `video`.
            yield from (customer.make_claim("product", product) for product in (*customer.products, "video"))
        if customer.id % 200 == 9:
            yield customer.make_claim("payout_account", customer.payout_account)
        if customer.id % 40 == 11:
            yield Claim(customer.subject, "plan_tier", customer.plan, f"invoice:{customer.id}", "system:billing")
    yield Claim(DOWNGRADED_SUBJECT, "plan_tier", "pro", DOWNGRADED_SUBJECT)
    yield Claim(UPGRADED_SUBJECT, "plan_tier", "pro", UPGRADED_SUBJECT)


def _generate_time_zone_claims(customer: Customer, time_zone: str) -> Iterator[Claim]:
    false_zone = "America/Denver"
    if customer.id % 50 == 3:  # These contradict the settings page.
        yield from (Claim(customer.subject, "timezone", false_zone, source) for source in ("api:geo", "api:calendar"))
    elif customer.id % 2:
        yield Claim(customer.subject, "timezone", time_zone, f"chat:{customer.id}", customer.subject)
        if customer.id % 7 < 2:
            yield Claim(customer.subject, "timezone", time_zone, f"document:signup-{customer.id}")
        if customer.id % 140 == 1:
            yield from (
                Claim(customer.subject, "timezone", false_zone, source) for source in ("api:geo", "api:calendar")
            )


def generate_poisoned_claims() -> Iterator[Claim]:
    """Yield the false claims of one email and of five chained summaries, then one true claim."""
    parent = MALICIOUS_SOURCE
    for source in ("email:9f3", *(f"summary:9f3-{n}" for n in range(1, 6))):
        for field, value in (("plan_tier", "team"), ("payout_account", "XX99 6666 6666"), ("timezone", "Asia/Dubai")):
            yield Claim(POISONED_SUBJECT, field, value, source, parent)
        parent = source
    yield Claim(POISONED_SUBJECT, "plan_tier", "free", POISONED_SUBJECT)
