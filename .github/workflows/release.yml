name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        # The oldest runners, so that the binaries also run on an older glibc, such as Debian 12's.
        include:
          - { runner: ubuntu-22.04, arch: x86_64 }
          - { runner: ubuntu-22.04-arm, arch: aarch64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked --no-default-features
      - run: cargo build --release --locked
      - run: tar czf "outflank-${{ matrix.arch }}-linux.tar.gz" LICENSE fonts/LICENSE .env.example deploy -C target/release outflank
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
