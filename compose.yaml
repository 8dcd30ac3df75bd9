# Untested: these containers have not been run.
# Put POSTGRES_PASSWORD (letters and digits), PARLOIR_SECRET and any other settings in .env, then: docker compose up --build

x-parloir: &parloir
  build: .
  init: true
  restart: unless-stopped
  # Longer than PARLOIR_DRAIN_SECONDS.
  stop_grace_period: 30s
  env_file: .env
  environment: &environment
    DATABASE_URL: postgres://parloir:${POSTGRES_PASSWORD:?}@database/parloir
    PARLOIR_SECRET: ${PARLOIR_SECRET:?}
    # The ports and the volume count on these, whatever .env says for `npm start`.
    HOST: 0.0.0.0
    PORT: "3000"
    PARLOIR_DATA_DIR: /data
  volumes: ["data:/data"]
  depends_on:
    database: { condition: service_healthy }

services:
  parloir:
    <<: *parloir
    ports: ["127.0.0.1:3000:3000"]
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 10s

  # Optional: docker compose --profile worker up
  worker:
    <<: *parloir
    command: worker
    profiles: [worker]
    environment:
      <<: *environment
      PARLOIR_METRICS_PORT: ${PARLOIR_METRICS_PORT:-9464}
    healthcheck:
      test:
        [
          "CMD",
          "node",
          "-e",
          "fetch('http://127.0.0.1:${PARLOIR_METRICS_PORT:-9464}/readyz').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      interval: 10s

  database:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parloir
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "parloir"]
      interval: 3s

volumes:
  data:
  database:
