"""Earned trust: learns the accuracy of each root on a field, and when a value can be promoted without review.

`fitting.fit_models` turns settled cases into a `model.TrustModel` for each field, and `scoring.score_keys` applies one
to open keys. Neither reads a value, only which roots voted for the same one.
`bounds` and `spot_checks` take only counts and sequences, and are independent of the model.
This module imports nothing, so that `model` loads without pandas.
"""
