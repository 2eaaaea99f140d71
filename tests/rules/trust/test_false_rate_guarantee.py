"""Seeded simulations of the guarantee that the false rate stays within `max_false_rate`."""

import os

import numpy as np

from support.trust_simulations import (
    ATTACK_CANDIDATE,
    TrustSimulation,
    simulate_biased_round,
    simulate_hostile_round,
    simulate_source,
)

# The default limits CPU time. Set TRUST_SEED_COUNT=100 after changing the model or its calibration.
SEEDS = range(int(os.environ.get("TRUST_SEED_COUNT", "40")))
MIN_PASS_COUNT = 0.95 * len(SEEDS)


def test_false_rate_is_within_limit_with_copiers_collusion_and_new_accounts():
    simulations = []
    for seed in SEEDS:
        generator = np.random.default_rng(seed)
        accuracies = generator.uniform(0.7, 0.98, 4)
        simulations.append(simulation := TrustSimulation(0.05, generator))
        for round_index in range(5):
            simulation.run_round(simulate_hostile_round(generator, round_index, 200, accuracies))
    assert sum(simulation.false_rate <= 0.05 for simulation in simulations) >= MIN_PASS_COUNT
    # Sending everything to review would also satisfy the limit.
    assert np.mean([sum(simulation.promotion_counts) for simulation in simulations]) > 0.7 * 800


def test_false_rate_is_within_limit_when_no_threshold_is_valid():
    """Three sites copy one feed whose error rate is twice the limit, and no feature identifies its errors."""
    pass_count = 0
    for seed in SEEDS:
        generator = np.random.default_rng(seed)
        simulation = TrustSimulation(0.05, generator)
        for _ in range(4):
            simulation.run_round(dict.fromkeys(["site:a", "site:b", "site:c"], simulate_source(generator, 100, 0.9)))
        pass_count += simulation.false_rate <= 0.05
    assert pass_count >= MIN_PASS_COUNT


def test_false_rate_is_within_limit_with_roots_biased_towards_common_value():
    simulations = []
    for seed in SEEDS:
        generator = np.random.default_rng(seed)
        simulations.append(simulation := TrustSimulation(0.05, generator))
        for _ in range(4):
            simulation.run_round(*simulate_biased_round(generator, 300))
    assert sum(simulation.false_rate <= 0.05 for simulation in simulations) >= MIN_PASS_COUNT
    assert np.mean([sum(simulation.promotion_counts) for simulation in simulations]) > 0.6 * 900


def test_promotion_backs_off_when_all_trusted_roots_degrade():
    for seed in range(10):
        generator = np.random.default_rng(seed)
        simulation = TrustSimulation(0.05, generator)
        for accuracy in [1.0, 1.0, 0.3, 0.3, 0.3, 0.3]:
            simulation.run_round(dict.fromkeys(["site:a", "site:b"], simulate_source(generator, 300, accuracy)))
        assert simulation.promotion_counts[1] > 250
        assert simulation.promotion_counts[4:] == [0, 0]


def test_new_roots_gain_weight_after_back_off():
    generator = np.random.default_rng(0)
    simulation = TrustSimulation(0.05, generator)
    for _ in range(2):
        simulation.run_round(dict.fromkeys(["site:old1", "site:old2"], simulate_source(generator, 300, 1.0)))
    for _ in range(4):
        new_roots = {f"site:new{index}": simulate_source(generator, 300, 0.99) for index in range(3)}
        simulation.run_round(dict.fromkeys(["site:old1", "site:old2"], np.full(300, ATTACK_CANDIDATE)) | new_roots)
    assert simulation.promotion_counts[-1] > 250
    assert simulation.error_counts[-1] == 0
    assert simulation.model.roots["site:old1"].weight < 0 < simulation.model.roots["site:new0"].weight
