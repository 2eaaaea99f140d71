# See docs/docker.md. A service has the logins whose volumes it mounts, and only `setup` has the admin's.

x-home: &home ${SECONDSOURCE_HOME:?Set it to the directory with secondsource.toml}:/srv/memory:ro

# Add the variables that the policy's systems name, such as a `url_env`. One with no value here comes from .env.
x-pipeline-environment: &pipeline-environment
  SECONDSOURCE_FIRST_DAY:

x-service: &service
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    setup: {condition: service_completed_successfully}

x-promoter: &promoter
  <<: *service
  environment: *pipeline-environment
  volumes: [*home, "promoter-login:/srv/logins/promoter:ro"]

services:
  postgres:
    image: postgres:17
    command: [postgres, -c, shared_buffers=512MB, -c, max_wal_size=8GB, -c, work_mem=64MB]
    shm_size: 1gb
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
      - ./docker/create-database.sql:/docker-entrypoint-initdb.d/create-database.sql:ro
    healthcheck:
      # Over TCP, since the temporary server that runs create-database.sql listens only on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 60

  setup:
    build: .
    command: [set-up-store]
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      SECONDSOURCE_ADMIN_URL: postgresql://memory_admin:${ADMIN_PASSWORD:?}@postgres/memory
    volumes:
      - *home
      - promoter-login:/srv/logins/promoter
      - reviewer-login:/srv/logins/reviewer
      - writer-login:/srv/logins/writer
      - answer-login:/srv/logins/answer

  dagster-webserver:
    <<: *promoter
    command: [dagster-webserver, --host, 0.0.0.0, --port, "3000"]
    ports: ["127.0.0.1:3000:3000"]

  dagster-daemon:
    <<: *promoter
    command: [dagster-daemon, run]

  worker:
    <<: *promoter
    command: [secondsource, worker]

  api:
    <<: *service
    command: [secondsource, serve, --host, 0.0.0.0, --port, "8701"]
    ports: ["127.0.0.1:8701:8701"]
    environment:
      SECONDSOURCE_MCP_TOKEN_KEY: ${SECONDSOURCE_MCP_TOKEN_KEY:?}
    volumes: [*home, "writer-login:/srv/logins/writer:ro", "answer-login:/srv/logins/answer:ro"]

  review:
    <<: *service
    command: [secondsource, review, serve, --host, 0.0.0.0, --port, "8700"]
    ports: ["127.0.0.1:8700:8700"]
    environment: *pipeline-environment
    volumes: [*home, "reviewer-login:/srv/logins/reviewer:ro"]

volumes:
  database:
  promoter-login:
  reviewer-login:
  writer-login:
  answer-login:
