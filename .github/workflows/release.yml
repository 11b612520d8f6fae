# For a tag such as v0.5.0, publishes a tarball and a .deb for each architecture, and the image.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  packages:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # A binary runs on the C library that it was built with, and on later ones.
    container: rust:1.95-bookworm
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
      - run: deploy/package
      - name: Check that the tag is the binary's version
        run: test "$(target/release/bondi --version)" = "bondi ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/package/

  image:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - name: Build and push the image
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker build --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push --all-tags "$image"

  release:
    needs: [packages, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish the packages with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum bondi* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes 'See CHANGELOG.md.' bondi* SHA256SUMS
