FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# The caches keep downloaded and compiled dependencies from one build to the next.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked && cp target/release/outflank /outflank

# This stage has everything but the binary.
FROM debian:bookworm-slim AS runtime
RUN useradd --uid 10001 --home-dir /data --no-create-home outflank && install -d -o outflank /data
COPY LICENSE /usr/share/doc/outflank/LICENSE
COPY fonts/LICENSE /usr/share/doc/outflank/fonts/LICENSE
USER 10001
# The database is outflank.db in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["outflank"]

# The release workflow publishes this stage, with the binaries that it has already built.
FROM runtime AS prebuilt
ARG TARGETARCH
COPY dist/${TARGETARCH}/outflank /usr/local/bin/outflank

# This stage comes last, so a plain `docker build` compiles the checkout.
FROM runtime
COPY --from=build /outflank /usr/local/bin/outflank
