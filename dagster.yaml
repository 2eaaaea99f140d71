# The Dagster instance that `secondsource run`, `secondsource up` and `dagster dev` share.

# dagster-postgres, in the store's own database and under the promoter's login.
# The home is $SECONDSOURCE_HOME, else the current directory, else ./demo.
storage:
  custom:
    module: secondsource.resources.instance
    class: HomeStorage

# Standard output is not captured: the logs of a run are its events.
compute_logs:
  module: secondsource.resources.dagster_internals
  class: NoOpComputeLogManager

# Fails a run whose process exited without reporting a status. The next run finishes its work.
run_monitoring:
  enabled: true
  max_runtime_seconds: 21600

concurrency:
  runs:
    max_concurrent_runs: 4
    # Slow runs of `promote` leave slots for the other jobs, and for a backfill.
    tag_concurrency_limits:
      - key: secondsource/job
        value: promote
        limit: 2
      - key: secondsource/job
        value: extract
        limit: 1

retention:
  schedule:
    purge_after_days: 30
  sensor:
    purge_after_days: 7

telemetry:
  enabled: false

nux:
  enabled: false
