"""The promotion pipeline: plan a pass, read the systems, evaluate, apply, and re-verify."""
