"""A function `check_<name>` for each health check, by topic. `monitoring/health_checks.py` registers them."""
