"""Fits the trust models of fields to their settled cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from secondsource.rules.trust.bounds import get_min_case_count
from secondsource.rules.trust.calibration import calibrate_threshold
from secondsource.rules.trust.copying import find_copy_groups
from secondsource.rules.trust.logit import Weights, find_leaders
from secondsource.rules.trust.model import WINDOW_SIZE, SpotCheck, TrackRecord, TrustModel, Withdrawal
from secondsource.rules.trust.regression import JointRegression, LabelledVotes
from secondsource.rules.trust.scoring import find_unsupported_promotions
from secondsource.rules.trust.spot_checks import assess_spot_checks
from secondsource.rules.trust.vote_matrix import VoteMatrix, reindex_roots
from secondsource.rules.trust.vote_shape import SHAPE_FEATURES

# Each fold is one more fit. With fewer, the held-out scores would come from much less data than the model's own.
FOLD_COUNT = 5


@dataclass(frozen=True)
class FieldHistory:
    """The training data of one field.

    Attributes:
        max_false_rate: The field's limit.
        cases: Indexed by key, oldest first: the `model_version` under which each opened, and whether it `is_unbiased`,
            `is_withdrawn`, and `is_recent`: among the keys that were decided last.
        votes: `key`, `candidate`, `value_hash`, `root`, `quorum` and `is_right` for `cases`.
        unsettled_votes: The `votes` of `scoring.find_unsupported_promotions`, for the recent keys that were promoted
            automatically or have an open case. None if the field needs no new model.
        spot_checks: The settled spot checks, in the order of their model versions.
        previous_model: The field's latest model, if any.
        previous_version: The version of `previous_model`, or 0.
    """

    max_false_rate: float
    cases: pd.DataFrame
    votes: pd.DataFrame
    unsettled_votes: pd.DataFrame | None
    spot_checks: Sequence[SpotCheck] = ()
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
        # A back-off decides which cases are fitted, so it is tested before the threshold is known.
        model = _apply_spot_checks(_inherit_state(history), history, is_promoting=True)
        if history.unsettled_votes is not None:
            models[name] = model
        # Withdrawn keys come from a period that was unlike the others, so they calibrate only their own threshold.
        is_current = history.cases["model_version"] > (model.backed_off_at or -1)
        cases[name] = history.cases[is_current & ~history.cases["is_withdrawn"]]
        if len(kept_votes := history.votes[history.votes["key"].isin(cases[name].index)]):
            fields[name] = LabelledVotes.from_votes(kept_votes)
    if not (fitted_names := [name for name in models if name in fields]):
        return models

    regression = JointRegression(fields)
    samples = {name: sample for name in fitted_names if (sample := _select_sample(cases[name], histories[name]))}
    held_out = _cross_validate(regression, fields, samples)
    is_training = {name: np.ones(len(item.matrix.keys), bool) for name, item in fields.items()}
    coefficients = regression.fit_coefficients(is_training)
    for name in fitted_names:
        history, weights = histories[name], regression.get_weights(name, coefficients[name], is_training[name])
        assert history.unsettled_votes is not None
        model = _add_parameters(models[name], regression.roots, weights, fields[name])
        if name in held_out:
            model = replace(model, threshold=calibrate_threshold(*held_out[name], model.max_false_rate))
        model = _apply_spot_checks(model, history, is_promoting=model.threshold is not None)
        unsupported = find_unsupported_promotions(model, history.unsettled_votes)
        models[name] = replace(_add_withdrawal_threshold(model, history), unsupported_promotions=unsupported)
    return models


def _inherit_state(history: FieldHistory) -> TrustModel:
    """Return a model without parameters, with the back-off and the withdrawal of the previous model of `history`."""
    previous, limit = history.previous_model or TrustModel(history.max_false_rate), history.max_false_rate
    # Otherwise the earlier spot checks were sampled for another limit, or by another method.
    continues_test = previous.is_valid_for(limit)
    return TrustModel(
        limit,
        tested_after_version=previous.tested_after_version if continues_test else history.previous_version,
        backed_off_at=previous.backed_off_at,
        withdrawal=previous.withdrawal and replace(previous.withdrawal, threshold=None),
    )


def _apply_spot_checks(model: TrustModel, history: FieldHistory, *, is_promoting: bool) -> TrustModel:
    """Return `model` with the sampling probability, withdrawal and back-off that the checks of `history` require."""
    tested_after_version, last_version = model.tested_after_version or 0, history.previous_version
    checks = [check for check in history.spot_checks if check.model_version > tested_after_version]
    period = assess_spot_checks([check.failed for check in checks], model.max_false_rate)
    model = replace(model, sampling_probability=period.sampling_probability)
    if not period.requires_withdrawal(is_promoting=is_promoting):
        return model
    passed_version = checks[period.start_index - 1].model_version if period.start_index else tested_after_version
    return replace(
        model,
        tested_after_version=last_version,
        # The sources have changed, so the earlier cases no longer describe them.
        backed_off_at=last_version if period.has_failed else model.backed_off_at,
        withdrawal=Withdrawal(min(passed_version + 1, checks[period.start_index].model_version), last_version),
    )


def _select_sample(cases: pd.DataFrame, history: FieldHistory) -> _CalibrationSample | None:
    """Return the latest `cases` that can calibrate a threshold, or None if they are too few."""
    min_case_count, votes = get_min_case_count(history.max_false_rate), history.unsettled_votes
    is_usable = cases["is_unbiased"] & cases.index.isin(history.votes["key"])
    if len(cases := cases[is_usable].tail(max(WINDOW_SIZE, 2 * min_case_count))) < min_case_count:
        return None
    return _CalibrationSample(
        cases["is_recent"], None if votes is None or votes.empty else VoteMatrix.from_votes(votes)
    )


def _cross_validate(
    regression: JointRegression, fields: Mapping[str, LabelledVotes], samples: Mapping[str, _CalibrationSample]
) -> dict[str, tuple[pd.DataFrame, np.ndarray]]:
    """Return the `cases` and `population_scores` of `calibrate_threshold` for each field of `samples`.

    Each case is scored with coefficients that were fitted without it. The unsettled keys are divided among the same
    folds, so that both have scores on one scale.
    """
    held_out: dict[str, list[pd.DataFrame]] = {name: [] for name in samples}
    population_scores: dict[str, list[np.ndarray]] = {name: [] for name in samples}
    for fold in range(FOLD_COUNT if samples else 0):
        fold_cases = {name: sample.is_recent.iloc[fold::FOLD_COUNT] for name, sample in samples.items()}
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
                population_scores[name].append(leaders.scores[fold::FOLD_COUNT])
    return {name: (pd.concat(held_out[name]), np.concatenate(population_scores[name])) for name in samples}


def _evaluate_leaders(cases: LabelledVotes, weights: Weights) -> pd.DataFrame:
    """Return the frame that `calibrate_threshold` takes, for `cases` under `weights`."""
    leaders = find_leaders(cases.matrix, weights)
    columns = {
        "score": leaders.scores,
        "dissent": leaders.dissents,
        "right_count": leaders.right_counts,
        "is_wrong": ~cases.is_right[leaders.candidates],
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
        intercept=weights.intercept,
        shape_weights=dict(zip(SHAPE_FEATURES, weights.shape_weights.tolist(), strict=True)),
        frequent_values=weights.frequent_values.tolist(),
        value_intercepts=weights.value_intercepts.tolist(),
    )


def _build_track_record(weights: Weights, index: int, copy_group: int | None) -> TrackRecord:
    """Return the record of the root in row `index` of `weights`."""
    weight, offset, value_weights, value_offsets = (
        parameters[index].round(6).tolist()
        for parameters in (weights.weight, weights.offset, weights.value_weights, weights.value_offsets)
    )
    record = TrackRecord(int(weights.case_counts[index]), int(weights.right_counts[index]), weight, offset, copy_group)
    return replace(record, value_weights=value_weights, value_offsets=value_offsets) if any(value_weights) else record


def _add_withdrawal_threshold(model: TrustModel, history: FieldHistory) -> TrustModel:
    if model.withdrawal is None:
        return model
    is_withdrawn = history.cases["is_withdrawn"] & (history.cases["model_version"] > model.withdrawal.last_version)
    if (votes := history.votes[history.votes["key"].isin(history.cases.index[is_withdrawn])]).empty:
        return model
    cases = LabelledVotes.from_votes(votes)
    results = _evaluate_leaders(cases, Weights.from_model(model, cases.matrix))
    # Reviewers settle the withdrawn keys in random order, so each case has the same weight.
    threshold = calibrate_threshold(results, results["score"].to_numpy(), model.max_false_rate)
    return replace(model, withdrawal=replace(model.withdrawal, threshold=threshold))
