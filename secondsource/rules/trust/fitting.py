"""Fits the trust models of fields to their settled cases."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from secondsource.rules.trust import change_points
from secondsource.rules.trust.calibration import calibrate_threshold
from secondsource.rules.trust.copying import find_copy_groups
from secondsource.rules.trust.logit import Weights, find_leaders
from secondsource.rules.trust.model import TrackRecord, TrustModel, Withdrawal, get_min_case_count
from secondsource.rules.trust.regression import JointRegression, LabelledVotes
from secondsource.rules.trust.scoring import find_unsupported_promotions
from secondsource.rules.trust.vote_matrix import VoteMatrix, reindex_roots
from secondsource.rules.trust.vote_shape import SHAPE_FEATURES

FOLD_COUNT = 5
# Each fold is a fit to the cases of all fields. From this many cases, the second number of folds limits the time.
LARGE_FIT_CASES = 40_000
LARGE_FIT_FOLD_COUNT = 2
# The weights are fitted to every case, and the threshold to this many of the latest, or to more if it needs them.
MAX_CALIBRATION_CASES = 5000


@dataclass(frozen=True)
class FieldHistory:
    """The training data of one field.

    Attributes:
        max_false_rate: The field's limit.
        cases: `asked_under`, `chance`, `score`, `failed` and `is_withdrawn`, from `trust_example`, indexed by
            key and oldest first. `is_recent` marks those among the keys that were decided last.
        votes: `key`, `candidate`, `value_hash`, `root`, `quorum` and `is_right` for `cases`.
        unsettled_votes: The `votes` of `scoring.find_unsupported_promotions`, with `is_recent`, for keys that were
            promoted automatically or have an open case. None if the field needs no new model.
        previous_model: The field's latest model, if any.
        previous_version: The version of `previous_model`, or 0.
    """

    max_false_rate: float
    cases: pd.DataFrame
    votes: pd.DataFrame
    unsettled_votes: pd.DataFrame | None
    previous_model: TrustModel | None = None
    previous_version: int = 0


class _CalibrationSample(NamedTuple):
    """Whether each calibration case `is_recent`, indexed by key, and the votes of recent `unsettled` keys."""

    is_recent: pd.Series
    unsettled: VoteMatrix | None


# The matrix products are small, so BLAS threads only add contention.
@threadpool_limits.wrap(limits=1, user_api="blas")
def fit_models(histories: Mapping[str, FieldHistory]) -> dict[str, TrustModel]:
    """Return a new model for each field of `histories` that has `unsettled_votes`."""
    models, fields, cases = {}, {}, {}
    for name, history in histories.items():
        model = _assess_spot_checks(history)
        if history.unsettled_votes is not None:
            models[name] = model
        # Withdrawn keys come from a period that was unlike the others, so they calibrate only their own threshold.
        is_current = history.cases["asked_under"] > (model.backed_off_at or -1)
        kept_cases = history.cases[is_current & ~history.cases["is_withdrawn"]]
        if len(kept_votes := history.votes[history.votes["key"].isin(kept_cases.index)]):
            fields[name] = LabelledVotes.from_votes(kept_votes)
            cases[name] = kept_cases[kept_cases.index.isin(fields[name].matrix.keys)]
    if not (fitted_names := [name for name in models if name in fields]):
        return models

    regression = JointRegression(fields)
    is_training = {name: np.ones(len(item.matrix.keys), bool) for name, item in fields.items()}
    coefficients = regression.fit_coefficients(is_training)
    samples = {}
    for name in fitted_names:
        weights = regression.get_weights(name, coefficients[name], is_training[name])
        model = _add_parameters(models[name], regression.roots, weights, fields[name])
        models[name] = _add_withdrawal_threshold(model, histories[name])
        if sample := _select_sample(cases[name], histories[name]):
            samples[name] = sample
    for name, (held_out, population_scores) in _cross_validate(regression, fields, samples).items():
        previous, limit = histories[name].previous_model, histories[name].max_false_rate
        is_promoting = bool(previous and previous.threshold and previous.max_false_rate == limit)
        threshold = calibrate_threshold(held_out, population_scores, limit, is_promoting=is_promoting)
        models[name] = replace(models[name], threshold=threshold)
    for name in fitted_names:
        if (votes := histories[name].unsettled_votes) is not None and len(votes):
            models[name] = replace(
                models[name], unsupported_promotions=find_unsupported_promotions(models[name], votes)
            )
    return models


def _assess_spot_checks(history: FieldHistory) -> TrustModel:
    """Return a model without parameters, with the back-off, withdrawal and sampling rate that `history` requires."""
    previous, limit = history.previous_model or TrustModel(history.max_false_rate), history.max_false_rate
    model = TrustModel(limit, backed_off_at=previous.backed_off_at, withdrawal=previous.withdrawal)
    checks = history.cases[(history.cases["chance"] < 1) & (history.cases["asked_under"] > (model.backed_off_at or -1))]
    if model.withdrawal:
        model = replace(model, withdrawal=replace(model.withdrawal, threshold=None))
    last_withdrawn_version = model.withdrawal.last_version if model.withdrawal else -1
    change_point = change_points.find_change_point(checks, limit)
    new_change_point = change_points.find_change_point(checks[checks["asked_under"] > last_withdrawn_version], limit)
    first_versions = [new_change_point.version] if new_change_point.requires_withdrawal else []
    if (back_off_version := change_points.find_back_off_version(checks, limit)) is not None:
        # The sources have changed, so the earlier cases no longer describe them.
        model = replace(model, backed_off_at=int(history.cases["asked_under"].max()))
        first_versions.append(back_off_version)
    if first_versions:
        model = replace(model, withdrawal=Withdrawal(min(first_versions), history.previous_version))
    return replace(model, spot_check_rate=change_point.sampling_rate)


def _select_sample(cases: pd.DataFrame, history: FieldHistory) -> _CalibrationSample | None:
    """Return the latest `cases` that can calibrate a threshold, or None if they are too few."""
    min_case_count = get_min_case_count(history.max_false_rate)
    cases = cases[cases["chance"].notna()].tail(max(MAX_CALIBRATION_CASES, 2 * min_case_count))
    if len(cases) < min_case_count:
        return None
    votes = history.unsettled_votes
    if votes is None or votes.empty or not votes["is_recent"].any():
        return _CalibrationSample(cases["is_recent"], None)
    return _CalibrationSample(cases["is_recent"], VoteMatrix.from_votes(votes[votes["is_recent"]]))


def _cross_validate(
    regression: JointRegression, fields: Mapping[str, LabelledVotes], samples: Mapping[str, _CalibrationSample]
) -> dict[str, tuple[pd.DataFrame, np.ndarray]]:
    """Return the `cases` and `population_scores` of `calibrate_threshold` for each field of `samples`.

    Each case is scored with coefficients that were fitted without it. The unsettled keys are divided among the same
    folds, so that both have scores on one scale.
    """
    held_out: dict[str, list[pd.DataFrame]] = {name: [] for name in samples}
    population_scores: dict[str, list[np.ndarray]] = {name: [] for name in samples}
    is_large = sum(len(item.matrix.keys) for item in fields.values()) >= LARGE_FIT_CASES
    fold_count = LARGE_FIT_FOLD_COUNT if is_large else FOLD_COUNT
    for fold in range(fold_count if samples else 0):
        fold_cases = {name: sample.is_recent.iloc[fold::fold_count] for name, sample in samples.items()}
        is_training = {
            name: ~item.matrix.keys.isin(fold_cases[name].index if name in samples else [])
            for name, item in fields.items()
        }
        coefficients = regression.fit_coefficients(is_training)
        for name, sample in samples.items():
            weights = regression.get_weights(name, coefficients[name], is_training[name])
            results = _evaluate_leaders(fields[name], weights.reindex(regression.roots, fields[name].matrix.roots))
            held_out[name].append(results := results.loc[fold_cases[name].index])
            population_scores[name].append(results["score"].to_numpy()[fold_cases[name].to_numpy(bool)])
            if sample.unsettled:
                leaders = find_leaders(sample.unsettled, weights.reindex(regression.roots, sample.unsettled.roots))
                population_scores[name].append(leaders.scores[fold::fold_count])
    return {name: (pd.concat(held_out[name]), np.concatenate(population_scores[name])) for name in samples}


def _evaluate_leaders(cases: LabelledVotes, weights: Weights) -> pd.DataFrame:
    """Return the frame that `calibrate_threshold` takes, for `cases` under `weights`."""
    leaders = find_leaders(cases.matrix, weights)
    pluralities = cases.matrix.find_argmax_by_key(cases.matrix.candidate_votes @ weights.has_record)
    columns = {
        "score": leaders.scores,
        "dissent": leaders.dissents,
        "experience": leaders.experiences,
        "is_wrong": ~cases.is_right[leaders.candidates],
        "is_plurality_wrong": ~cases.is_right[pluralities],
    }
    return pd.DataFrame(columns, cases.matrix.keys)


def _add_parameters(model: TrustModel, roots: pd.Index, weights: Weights, cases: LabelledVotes) -> TrustModel:
    """Return `model` with `weights`, which are in the order of `roots`, and with the copy groups of `cases`."""
    groups = find_copy_groups(cases.matrix, cases.is_right)
    copy_groups = reindex_roots(np.where(np.bincount(groups)[groups] > 1, groups + 1, 0), cases.matrix.roots, roots)
    records = {
        root: _build_track_record(weights, index, int(copy_groups[index]) or None)
        for index, root in enumerate(roots.tolist())
    }
    return replace(
        model,
        cases=len(cases.matrix.keys),
        roots=records,
        base_doubt=weights.base_doubt,
        shape_weights=dict(zip(SHAPE_FEATURES, weights.shape_weights.tolist(), strict=True)),
        frequent_values=weights.frequent_values.tolist(),
        value_base_doubts=weights.value_base_doubts.tolist(),
    )


def _build_track_record(weights: Weights, index: int, copy_group: int | None) -> TrackRecord:
    """Return the record of the root in row `index` of `weights`."""
    weight, doubt, value_weights, value_doubts = (
        parameters[index].round(6).tolist()
        for parameters in (weights.weight, weights.doubt, weights.value_weights, weights.value_doubts)
    )
    record = TrackRecord(int(weights.case_counts[index]), int(weights.right_counts[index]), weight, doubt, copy_group)
    return replace(record, value_weights=value_weights, value_doubts=value_doubts) if any(value_weights) else record


def _add_withdrawal_threshold(model: TrustModel, history: FieldHistory) -> TrustModel:
    if model.withdrawal is None:
        return model
    is_withdrawn = history.cases["is_withdrawn"] & (history.cases["asked_under"] > model.withdrawal.last_version)
    if (votes := history.votes[history.votes["key"].isin(history.cases.index[is_withdrawn])]).empty:
        return model
    cases = LabelledVotes.from_votes(votes)
    results = _evaluate_leaders(cases, Weights.from_model(model, cases.matrix))
    # Reviewers settle the withdrawn keys in random order, so each case has the same weight.
    threshold = calibrate_threshold(results, results["score"].to_numpy(), model.max_false_rate)
    return replace(model, withdrawal=replace(model.withdrawal, threshold=threshold))
