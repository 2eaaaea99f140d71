"""Seeded simulations of the guarantee that the false rate stays within `max_false_rate`."""

import os

import numpy as np

from support.trust_simulations import (
    ATTACK_CANDIDATE,
    TrustSimulation,
    simulate_biased_round,
    simulate_crowd_round,
    simulate_hostile_round,
    simulate_source,
)

# The default limits CPU time. Set TRUST_SEED_COUNT=100 after changing the model or its calibration.
SEEDS = range(int(os.environ.get("TRUST_SEED_COUNT", "20")))


def run_simulations(simulate_rounds):
    """Return a simulation for each seed, after the rounds that `simulate_rounds` yields for its generator."""
    simulations = [TrustSimulation(0.05, np.random.default_rng(seed)) for seed in SEEDS]
    for simulation in simulations:
        for votes_by_root, true_values in simulate_rounds(simulation.generator):
            simulation.run_round(votes_by_root, true_values)
    return simulations


def get_share_over_limit(simulations, *, is_served=False):
    return np.mean([simulation.get_false_rate(is_served=is_served) > 0.05 for simulation in simulations])


def get_mean_promotion_count(simulations):
    return np.mean([simulation.fields["field"].keys.was_promoted.sum() for simulation in simulations])


def simulate_feed(generator, key_count, accuracy):
    """Return the votes of three sites that copy one feed, so that no feature identifies its errors."""
    return dict.fromkeys(["site:a", "site:b", "site:c"], simulate_source(generator, key_count, accuracy))


def test_false_rate_is_within_limit_with_copiers_collusion_and_new_accounts():
    def simulate_rounds(generator):
        accuracies = generator.uniform(0.7, 0.98, 4)
        return [(simulate_hostile_round(generator, index, 200, accuracies), None) for index in range(5)]

    simulations = run_simulations(simulate_rounds)
    assert get_share_over_limit(simulations) <= 0.05
    # Sending everything to review would also satisfy the limit.
    assert get_mean_promotion_count(simulations) > 0.6 * 800


def test_false_rate_is_within_limit_when_no_threshold_is_valid():
    simulations = run_simulations(lambda generator: [(simulate_feed(generator, 100, 0.9), None) for _ in range(4)])
    assert get_share_over_limit(simulations) <= 0.05


def test_false_rate_is_within_limit_with_roots_biased_towards_common_value():
    simulations = run_simulations(lambda generator: [simulate_biased_round(generator, 300) for _ in range(4)])
    assert get_share_over_limit(simulations) <= 0.05
    assert get_mean_promotion_count(simulations) > 0.6 * 900


def test_false_rate_is_within_limit_when_lowest_reachable_rate_is_near_it():
    def simulate_rounds(generator):
        accuracies, shared_error_rate = generator.uniform(0.7, 0.98, 8), generator.uniform(0.04, 0.06)
        return [(simulate_crowd_round(generator, 400, accuracies, shared_error_rate), None) for _ in range(5)]

    assert get_share_over_limit(run_simulations(simulate_rounds)) <= 0.15


def test_promotions_are_withdrawn_when_error_rate_rises_to_twice_the_limit():
    batches = [(300, 0.99), *[(1000, 0.9)] * 5]
    simulations = run_simulations(lambda generator: [(simulate_feed(generator, *batch), None) for batch in batches])
    assert get_mean_promotion_count(simulations) > 800
    assert get_share_over_limit(simulations, is_served=True) <= 0.15


def test_promotion_backs_off_when_all_trusted_roots_degrade():
    generator = np.random.default_rng(0)
    simulation = TrustSimulation(0.05, generator)
    counts = [simulation.run_round(simulate_feed(generator, 300, accuracy))[1] for accuracy in [1, 1, 0.3, 0.3, 0.3]]
    assert counts[1] > 250
    assert counts[3:] == [0, 0]


def test_new_roots_gain_weight_after_back_off():
    generator = np.random.default_rng(0)
    simulation = TrustSimulation(0.05, generator)
    for _ in range(2):
        simulation.run_round(dict.fromkeys(["site:old1", "site:old2"], simulate_source(generator, 300, 1.0)))
    for _ in range(4):
        new_roots = {f"site:new{index}": simulate_source(generator, 300, 0.99) for index in range(3)}
        old_roots = dict.fromkeys(["site:old1", "site:old2"], np.full(300, ATTACK_CANDIDATE))
        wrong_count, promotion_count = simulation.run_round(old_roots | new_roots)
    assert wrong_count == 0
    assert promotion_count > 230
    records = simulation.fields["field"].model.roots
    assert records["site:old1"].weight < 0 < records["site:new0"].weight
