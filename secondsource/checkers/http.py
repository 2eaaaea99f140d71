"""The kind `http`: one JSON document for each subject."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import pandas as pd
import pyarrow as pa

from secondsource.checkers.fetching import THREAD_PREFIX, Fetcher, Reply
from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.interface import Checker, Inspection, ReadContext, Reads
from secondsource.checkers.json_rows import ANONYMOUS_ABSENCE_ERROR, Answer, parse_pages
from secondsource.checkers.matching import Keys, build_system_rows, mark_invalid, match_rows
from secondsource.checkers.pagination import can_merge_pages
from secondsource.checkers.read_times import (
    MAX_CLOCK_SKEW,
    ReadTimeParser,
    check_sample_times,
    get_newest_time,
)
from secondsource.checkers.request_errors import BudgetExhaustedError, KeyStatusError
from secondsource.checkers.request_scheduler import RequestScheduler, Results
from secondsource.checkers.row_selection import RowSelector
from secondsource.policy import Field, System
from secondsource.rules.set_reads import PARTIAL_READ_ERROR, UNREAD_MEMBERS
from secondsource.values.durations import format_duration

MAX_PAGES = 100
_PLACEHOLDER = re.compile(r"\{(id|scope)\}")
_HOST_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")


class Resource(NamedTuple):
    """The values of the placeholders in `url`. One request reads all fields of a resource."""

    id: str
    scope: str


class HttpChecker(Checker):
    """Reads a JSON API, with one request for each resource."""

    def __init__(self, system: System, fields: dict[str, Field], home: Path) -> None:
        super().__init__(system, fields, home)
        self._url = str(system.url)
        self._host_placeholders = set(_PLACEHOLDER.findall(re.split(r"[/?#]", self._url)[2]))
        self._fetcher = Fetcher(system)
        # All reads share the executor, so `concurrency` is a limit for the process.
        self._executor = ThreadPoolExecutor(system.concurrency, THREAD_PREFIX)
        self._time_reader = ReadTimeParser(system)
        self._selector = RowSelector(system)

    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        """Read the keys in `claims`. An outage is raised only if it left no key answered."""
        resources = self._get_resources(claims)
        return self._build_reads(claims, resources, self._fetch_resources(resources, context), context.get_time())

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        """Read the keys in `claims`, and report what the responses show about the system's settings."""
        resources = self._get_resources(claims)
        results = self._fetch_resources(resources, context)
        now = context.get_time()
        reads = self._build_reads(claims, resources, results, now)
        problems, notes = [reads.outage] if reads.outage else [], list(results.errors.values())
        notes += self._selector.describe_selection(())
        for answer in results.answers.values():
            notes += [f"field {name}: {PARTIAL_READ_ERROR}" for name in sorted(answer.partial_fields)]
            problems += answer.errors.values()
            if answer.is_anonymous:
                problems.append("it redirects, and no credential is sent after a redirect: set url to the target")
            if answer.read_time and datetime.fromisoformat(answer.read_time) > now + MAX_CLOCK_SKEW:
                problems.append("its Date header is more than a minute ahead of the store's clock")
            if answer.assumed_age:
                message = f"its responses have no Age, so they count as {format_duration(answer.assumed_age)} old"
                if answer.assumed_age >= self.system.max_read_age:
                    problems.append(f"{message} (their max-age), and every read is stale: raise max_read_age")
                else:
                    notes.append(f"{message} (their max-age)")
        return Inspection(reads.newest, notes=list(dict.fromkeys(notes)), problems=list(dict.fromkeys(problems)))

    def close(self) -> None:
        """Cancel queued requests and close all connections."""
        self._executor.shutdown(wait=False, cancel_futures=True)
        self._fetcher.close()

    def _get_resources(self, claims: pd.DataFrame) -> list[Resource | None]:
        """Return the resource of each claim, or None if the system cannot have one."""
        resources: list[Resource | None] = []
        for subject, scope in zip(claims["subject"], claims["scope"], strict=True):
            subject_type, _, subject_id = subject.partition(":")
            resource = Resource(subject_id, scope if "{scope}" in self._url else "")
            # Anything but one DNS label in the host name could send the credentials to another host.
            has_valid_host = all(_HOST_LABEL.fullmatch(getattr(resource, name)) for name in self._host_placeholders)
            is_valid = subject_type == self.system.subject_type and subject_id and has_valid_host
            resources.append(resource if is_valid else None)
        return resources

    def _fetch_resources(self, resources: list[Resource | None], context: ReadContext) -> Results[Resource, Answer]:
        control_resources = [] if context.control_keys is None else self._get_resources(context.control_keys)
        results = RequestScheduler(
            partial(self._fetch_answer, context),
            self._executor,
            self.system.concurrency,
            self.system.timeout.total_seconds(),
            list(filter(None, control_resources)),
        ).fetch_all(filter(None, resources))
        results.raise_if_all_unread(resources)
        return results

    def _fetch_answer(self, context: ReadContext, resource: Resource) -> Answer:
        reply = self._fetcher.fetch_reply(self._build_url(resource), context)
        if reply.document is None:  # an API may accept a UUID only in its canonical lower case
            normalized_resource = resource._replace(id=normalize_ids(pa.array([resource.id]))[0].as_py())
            if normalized_resource.id and normalized_resource != resource:
                reply = self._fetcher.fetch_reply(self._build_url(normalized_resource), context)
        answer = parse_pages(self._fetch_pages(reply, context), resource.id, resource.scope, self.system, self.fields)
        if reply.status == HTTPStatus.GONE:
            raise KeyStatusError(f"the system answers {reply.status}", answer)
        return answer

    def _fetch_pages(self, first_page: Reply, context: ReadContext) -> list[Reply]:
        """Return `first_page` and the pages that follow it, within the budget, the `timeout` and MAX_PAGES."""
        pages, requested_urls = [first_page], set()
        if not (
            first_page.next_url and any(can_merge_pages(first_page.document, field) for field in self.fields.values())
        ):
            return pages
        deadline = time.monotonic() + self.system.timeout.total_seconds()
        with suppress(BudgetExhaustedError, KeyStatusError):
            while (url := pages[-1].next_url) and len(pages) < MAX_PAGES and time.monotonic() < deadline:
                if url in requested_urls or (page := self._fetcher.fetch_reply(url, context)).document is None:
                    break
                requested_urls.add(url)
                pages.append(page)
        return pages

    def _build_url(self, resource: Resource) -> str:
        return _PLACEHOLDER.sub(lambda match: _encode_url_component(getattr(resource, match[1])), self._url)

    def _build_reads(
        self, claims: pd.DataFrame, resources: list[Resource | None], results: Results[Resource, Answer], now: datetime
    ) -> Reads:
        answers = [results.answers.get(resource) if resource else None for resource in resources]
        reads = self._match_answers(claims, answers, now)
        errors: list[str | None] = []
        unread, partial_indices = [], []
        for index, (resource, answer, field_name, has_no_value) in enumerate(
            zip(
                resources,
                answers,
                claims["field"],
                reads.frame["value"].isna() & reads.frame["error"].isna(),
                strict=True,
            )
        ):
            if answer:
                absence_error = ANONYMOUS_ABSENCE_ERROR if answer.is_anonymous else None
                if field_name in answer.partial_fields:
                    absence_error = PARTIAL_READ_ERROR
                    partial_indices.append(index)
                errors.append(answer.errors.get(field_name, absence_error if has_no_value else None))
            elif resource is None:
                errors.append(None)
            elif resource in results.errors:
                errors.append(results.errors[resource])
            else:
                unread.append(index)
                errors.append(results.outage or "the system's budget is exhausted")
        mark_invalid(reads.frame, pd.Series(errors, dtype="str"))
        if partial_indices:
            read_times = reads.frame["read_time"].array[partial_indices]
            unread_members = pd.DataFrame(
                {"key": partial_indices, "read_value": UNREAD_MEMBERS, "read_time": read_times}
            )
            reads = replace(reads, members=pd.concat([reads.members, unread_members], ignore_index=True))
        return replace(reads, unread=unread, outage=results.outage)

    def _match_answers(self, claims: pd.DataFrame, answers: list[Answer | None], now: datetime) -> Reads:
        """Match each claim to the rows of its own answer: its index takes the role of the id."""
        keys = Keys.from_claims(claims, self.system)
        rows = [
            {"index": str(index), "subject": subject} | row._asdict()
            for index, (answer, subject, name) in enumerate(
                zip(answers, claims["subject"], claims["field"], strict=True)
            )
            if answer
            for row in answer.rows.get(name, ())
        ]
        indices, subjects, scopes, row_times, values = (
            pa.array([row[column] for row in rows], pa.string())
            for column in ("index", "subject", "scope", "read_time", "value")
        )
        row_times = self._time_reader.parse_column(row_times)
        check_sample_times(subjects, row_times, now)
        reply_times = self._time_reader.parse_column(
            pa.array([answer.read_time if answer else "" for answer in answers], pa.string())
        )

        def get_cells(path: str) -> pa.Array:
            return pa.array([row["cells"].get(path, "") for row in rows], pa.string())

        system_rows = build_system_rows(
            indices,
            None if self.system.scopes == "any" else scopes,
            row_times,
            dict.fromkeys(keys.field_names, values),
            currencies={
                name: get_cells(field.currency_column) for name, field in self.fields.items() if field.currency_column
            },
            selection=self._selector.classify_rows(
                {path: get_cells(path) for path in self._selector.setting_by_column}, len(rows)
            ),
        )
        reads = match_rows(
            replace(keys, ids=pa.arange(0, len(keys)).cast(pa.string())),
            system_rows,
            self.fields,
            self._selector,
            now=now,
            newest=get_newest_time(reply_times, now),
            check_times=False,
        )
        claim_times = reply_times.to_pandas()  # a cached 404 has its own age, not that of the newest reply
        reads.frame.loc[claim_times < reads.frame["read_time"], "read_time"] = claim_times
        return reads


def _encode_url_component(text: str) -> str:
    return text.replace(".", "%2E") if text in (".", "..") else quote(text, safe="")
