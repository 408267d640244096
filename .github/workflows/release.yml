name: Release

# A tag publishes. A run by hand only builds the downloads.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  prepare:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ vars.LINKSLIDE_URL || (steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url)) }}
    steps:
      - uses: actions/checkout@v5
      - if: github.ref_type == 'tag'
        run: scripts/publish check "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        id: pages
        uses: actions/configure-pages@v5

  package:
    needs: prepare
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program built on Debian 12 runs there and on anything newer.
          - { system: linux, os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-latest }
          - { system: web, os: ubuntu-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      LINKSLIDE_URL: ${{ needs.prepare.outputs.address }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.system != 'linux'
        run: rustup default 1.95
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: packages/linkslide*
          if-no-files-found: error
      - if: matrix.system == 'linux'
        run: apt-get update && apt-get install -y ./packages/*.deb && scripts/test-installed /usr/bin/linkslide
      - if: matrix.system == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  # It goes first, because the downloads share links to it.
  pages:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish:
    needs: pages
    strategy:
      fail-fast: false
      matrix:
        place: [github, itch]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: packages
      - run: scripts/publish ${{ matrix.place }} "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          ITCH_GAME: ${{ vars.ITCH_GAME }}
