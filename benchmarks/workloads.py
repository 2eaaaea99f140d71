"""Synthetic claims and exports.

Each `write_*_workload` writes `draft_count` claims to claims.csv in `directory`, and returns the number of promotions
to expect.
"""

import random
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

FILE_SYSTEM = 'kind = "file"\npath = "accounts.csv"'
SQL_SYSTEM = 'kind = "sql"\nurl_env = "ACCOUNTS_URL"\ntable = "source.accounts"'

PLANS = ("free", "pro", "team")
PRODUCTS = ("mail", "chat", "drive", "video", "wiki")
# Pairs of the raw text in the system and the raw text in a claim.
COUNTRIES = (("NO", "Norway"), ("NA", "nam"), ("JP", "Japan"), ("BR", "br"))
ZONES = (("Asia/Kolkata", "Asia/Calcutta"), ("Europe/Oslo", "europe/oslo"), ("America/Lima", "America/Lima"))
AREA_CODES = (202, 312, 415, 416, 617, 718, 971)
PHONE_FORMATS = ("({}) {}-{:04}", "+1 {} {} {:04}", "1-{}-{}-{:04}")
# Each of these extends the result of `make_policy`, for one workload.
PHONE_FIELD = 'phone = { type = "phone", region = "US", route = "check", system = "crm" }\n'
SET_FIELD = 'product = { type = "text", cardinality = "many", separator = "|", route = "check", system = "crm" }\n'
MIXED_FIELDS = SET_FIELD + "".join(
    f'{name} = {{ type = "{type_name}", route = "check", system = "crm" }}\n'
    for name, type_name in {"country": "country", "zone": "timezone", "credit": "decimal"}.items()
)


def make_policy(system_settings: str) -> str:
    """Return the text of a policy whose system `crm` has `system_settings`."""
    return f"""
        [systems.crm]
        {system_settings}
        subject_type = "user"
        subject_column = "id"
        scope_column = "tenant"
        read_time = {{ column = "as_of" }}
        max_read_age = "24h"
        why = "A benchmark."
        budget = "none"

        [fields]
        city = {{ type = "text", route = "corroborate", owners = ["app"] }}
        plan = {{ type = "enum", values = ["free", "pro", "team", "trial"], route = "check", system = "crm" }}
    """


def write_check_workload(directory: Path, draft_count: int, first_id: int = 0, export_age_hours: float = 1) -> int:
    """Give each draft its own key, source and root, with ids from `first_id`. A fifth contradict the export."""
    user_ids = _sample_ids(draft_count, first_id)
    _write_accounts(directory, "plan", (f"{n},,{PLANS[n % 3]}" for n in user_ids), export_age_hours)
    _write_claims(
        directory, [f"user:{n},plan,{PLANS[n % 3] if n % 5 else 'trial'},message:{n},user:{n}," for n in user_ids]
    )
    return sum(n % 5 > 0 for n in user_ids)


def write_phone_workload(directory: Path, draft_count: int) -> int:
    """Like `write_check_workload`, with distinct phone numbers: E.164 in the export, and other formats in claims."""
    accounts, claims = [], []
    for index, n in enumerate(_sample_ids(draft_count, 0)):
        area_code, exchange, line = AREA_CODES[index % len(AREA_CODES)], 200 + index // 10_000 % 800, index % 10_000
        accounts.append(f"{n},,+1{area_code}{exchange}{line:04}")
        claimed = PHONE_FORMATS[n % 3].format(area_code, exchange, line if n % 5 else (line + 1) % 10_000)
        claims.append(f"user:{n},phone,{claimed},message:{n},user:{n},")
    _write_accounts(directory, "phone", accounts)
    _write_claims(directory, claims)
    return sum(n % 5 > 0 for n in _sample_ids(draft_count, 0))


def write_set_workload(directory: Path, draft_count: int) -> int:
    """Claim five members of each subject's set, each from a source of its own. The export lacks one of them."""
    user_ids = _sample_ids(draft_count // len(PRODUCTS), 0)
    _write_accounts(directory, "product", (f"{n},,{'|'.join(_select_products(n, 4))}" for n in user_ids))
    _write_claims(
        directory, [f"user:{n},product,{name},message:{n}{name},user:{n}," for n in user_ids for name in PRODUCTS]
    )
    return 4 * len(user_ids)


def write_mixed_workload(directory: Path, draft_count: int) -> int:
    """Claim three types, in other formats than the system's, and two members of a set. Half the drafts are scoped.

    Each draft has a source of its own. The set is a PostgreSQL array, so accounts.csv is to be loaded into a table.
    """
    accounts, claims = [], []
    for n in _sample_ids(draft_count // 5, 0):
        tenant, country, zone = f"tenant{n % 50}" * (n % 2), COUNTRIES[n % 4], ZONES[n % 3]
        products = _select_products(n, 3)
        accounts.append(f'{n},{tenant},{country[0]},{zone[0]},{n}.5,"{{{",".join(products)}}}"')
        values = [("country", country[1]), ("zone", zone[1]), ("credit", f"{n}.50")]
        values += [("product", name) for name in products[:2]]
        claims += [
            f"user:{n},{field},{value},message:{n}-{index},user:{n},{tenant}"
            for index, (field, value) in enumerate(values)
        ]
    _write_accounts(directory, "country,zone,credit,product", accounts)
    _write_claims(directory, claims)
    return len(claims)


def write_corroborate_workload(directory: Path, draft_count: int) -> int:
    """Give each key two drafts. In half of the pairs, the sources share an ancestor."""
    claims = []
    for n in range(draft_count // 2):
        prefix = f"user:{n},city,City {n % 5000}"
        claims += [f"{prefix},email:{n},user:{n},", f"{prefix},summary:{n},{'email' if n % 2 else 'site'}:{n},"]
    _write_claims(directory, claims)
    return 2 * len(range(0, draft_count // 2, 2))


def write_pending_workload(directory: Path, draft_count: int) -> int:
    """Give each key one draft, which waits for a quorum."""
    _write_claims(directory, [f"user:{n},city,City {n % 5000},user:{n},," for n in range(draft_count)])
    return 0


def write_single_key_workload(directory: Path, draft_count: int) -> int:
    """Write the worst case for a quorum: every two sources share an ancestor, but no ancestor is common to all."""
    claims = []
    for n in range(draft_count):
        parents = ",".join(f'""{parent}""' for parent in (f"hub:{n % 3}", f"hub:{(n + 1) % 3}", f"user:{n}"))
        claims.append(f'user:1,city,Oslo,note:{n},"[{parents}]",')
    _write_claims(directory, claims)
    return 0


def _write_lines(path: Path, header: str, lines: Iterable[str]) -> None:
    with path.open("w") as file:
        file.write(header + "\n")
        file.writelines(line + "\n" for line in lines)


def _write_claims(directory: Path, lines: list[str]) -> None:
    random.Random(0).shuffle(lines)
    _write_lines(directory / "claims.csv", "subject,field,value,source_id,parent_source_id,scope", lines)


def _write_accounts(directory: Path, columns: str, lines: Iterable[str], age_hours: float = 1) -> None:
    as_of = (datetime.now(UTC) - timedelta(hours=age_hours)).isoformat()
    _write_lines(directory / "accounts.csv", f"id,tenant,{columns},as_of", (f"{line},{as_of}" for line in lines))


def _select_products(user_id: int, count: int) -> list[str]:
    return [PRODUCTS[(user_id + offset) % len(PRODUCTS)] for offset in range(count)]


def _sample_ids(count: int, first_id: int) -> list[int]:
    return random.Random(first_id).sample(range(first_id, first_id + 10 * count), count)
