FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# The caches keep downloaded and compiled dependencies from one build to the next.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked && cp target/release/outflank /outflank

FROM debian:bookworm-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home outflank && install -d -o outflank /data
COPY --from=build /outflank /usr/local/bin/outflank
USER 10001
# The database is outflank.db in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["outflank"]
