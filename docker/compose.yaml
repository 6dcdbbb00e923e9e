# export GLEANER_API_KEYS=$(openssl rand -hex 24) GLEANER_S3_SECRET_KEY=$(openssl rand -hex 24)
# docker compose -f docker/compose.yaml up --build --scale worker=4
name: gleaner

x-gleaner: &gleaner
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  # Longer than a worker takes to drain.
  stop_grace_period: 20s
  depends_on:
    redis:
      condition: service_healthy
    s3:
      condition: service_healthy
  environment:
    GLEANER_REDIS_URL: redis://redis:6379
    GLEANER_S3_ENDPOINT: http://s3:9000
    GLEANER_S3_BUCKET: gleaner
    GLEANER_S3_ACCESS_KEY: gleaner
    GLEANER_S3_SECRET_KEY: ${GLEANER_S3_SECRET_KEY:?set it to a secret of at least 8 characters}
    GLEANER_API_KEYS: ${GLEANER_API_KEYS:?set it to one or more secret keys, comma-separated}
    # These pass through from the shell, if they are set there.
    GLEANER_ALLOW_NETWORKS:
    GLEANER_ALLOW_PUBLIC:
    GLEANER_BROWSER_SLOTS:
    GLEANER_HOST_LIMITS:
    GLEANER_LOG_LEVEL:
    GLEANER_PROXY_URL:
    GLEANER_RETENTION_DAYS:
    GLEANER_USER_AGENT:
    GLEANER_WEBHOOK_SECRET:
    GLEANER_WORKER_SLOTS:

services:
  api:
    <<: *gleaner
    command: [api]
    ports:
      - ${GLEANER_PUBLISH:-127.0.0.1:3000}:3000

  scheduler:
    <<: *gleaner
    command: [scheduler]

  worker:
    <<: *gleaner
    command: [worker]
    shm_size: 512m
    # Docker's own profile forbids the namespaces that Chromium's sandbox is made of.
    security_opt:
      - seccomp=./seccomp.json
      - no-new-privileges=true

  redis:
    image: redis:7.4-alpine
    command:
      [
        redis-server,
        --appendonly,
        'yes',
        --appendfsync,
        always,
        --maxmemory,
        '${REDIS_MAXMEMORY:-2gb}',
        --maxmemory-policy,
        noeviction,
      ]
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 30

  s3:
    # Silo is a maintained fork of MinIO, whose own images were withdrawn. It reads a MinIO volume as it is.
    image: pgsty/silo:RELEASE.2026-10-26T00-00-00Z
    command: [server, /data]
    restart: unless-stopped
    environment:
      MINIO_ROOT_USER: gleaner
      MINIO_ROOT_PASSWORD: ${GLEANER_S3_SECRET_KEY}
    volumes:
      - s3:/data
    healthcheck:
      test: [CMD, mc, ready, local]
      interval: 2s
      retries: 30

volumes:
  redis:
  s3:
