FROM rust:1.95-bookworm AS chef
RUN cargo install cargo-chef --version 0.1.78 --locked
WORKDIR /source

FROM chef AS plan
COPY . .
RUN cargo chef prepare --recipe-path recipe.json

FROM chef AS build
# This layer is rebuilt only when the dependencies change.
COPY --from=plan /source/recipe.json recipe.json
RUN cargo chef cook --release --recipe-path recipe.json
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 --home-dir /data outflank && install -d -o outflank /data
COPY --from=build /source/target/release/outflank /usr/local/bin/outflank
USER 10001
# The database is outflank.db in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["outflank"]
