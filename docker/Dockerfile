# One image for every role. Build it from the repository's root:
#   docker build -f docker/Dockerfile -t gleaner .

FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
# redis-server is for `serve` without GLEANER_REDIS_URL. tini reaps what Chromium leaves.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell redis-server tini \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global /packed/gleaner-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
COPY --chmod=755 docker/health-check /usr/local/bin/gleaner-health-check

USER node
WORKDIR /data
VOLUME /data
# Listening beyond loopback needs GLEANER_API_KEYS.
ENV GLEANER_DATA_DIR=/data GLEANER_HOST=0.0.0.0
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=15s --start-period=20s CMD ["gleaner-health-check"]
ENTRYPOINT ["tini", "--", "gleaner"]
CMD ["serve"]
