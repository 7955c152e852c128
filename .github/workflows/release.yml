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
        include:
          - { runner: ubuntu-24.04, arch: x86_64 }
          - { runner: ubuntu-24.04-arm, arch: aarch64 }
    runs-on: ${{ matrix.runner }}
    # Built on the runner itself, the binary would need that runner's newer glibc.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked --no-default-features
      - run: cargo build --release --locked
      - name: Check that the binary needs no newer glibc than docs/hosting.md promises
        shell: bash
        env:
          PROMISED: GLIBC_2.35
        run: |
          needed=$(readelf --version-info target/release/outflank | grep -o 'GLIBC_[0-9][0-9.]*' | sort -V | tail -n 1)
          echo "It needs $needed."
          printf '%s\n' "$needed" "$PROMISED" | sort -V --check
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

  image:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Unpack each binary where the Dockerfile looks for it
        run: |
          mkdir -p dist/amd64 dist/arm64
          tar xzf outflank-x86_64-linux.tar.gz -C dist/amd64 outflank
          tar xzf outflank-aarch64-linux.tar.gz -C dist/arm64 outflank
      # Nothing is compiled here. The emulator only adds the ARM image's user and tries its binary.
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Check that the binary starts in each image
        run: |
          for arch in amd64 arm64; do
            docker buildx build --target prebuilt --platform "linux/$arch" --tag "trial:$arch" --load .
            docker run --rm --platform "linux/$arch" "trial:$arch" --version
          done
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      # The tag v1.2.3 gives the image the tags 1.2.3 and latest. A pre-release does not become latest.
      - id: metadata
        uses: docker/metadata-action@v5
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=semver,pattern={{version}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          target: prebuilt
          platforms: linux/amd64,linux/arm64
          tags: ${{ steps.metadata.outputs.tags }}
          labels: ${{ steps.metadata.outputs.labels }}
          push: true
