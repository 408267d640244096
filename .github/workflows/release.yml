name: Release builds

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
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, os: ubuntu-24.04, program: linkslide }
          - { name: windows, os: windows-latest, program: linkslide.exe }
          - { name: macos, os: macos-latest, program: linkslide }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: linkslide-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - if: matrix.name == 'linux'
        run: sudo apt-get update && sudo apt-get install -y pkg-config libasound2-dev libwayland-dev
      - run: cargo build --release --locked
      - name: Check that the commands print to a terminal
        run: |
          "$PROGRAM" slide solve "1 2/0 3" | grep optimal
      - name: Pack
        run: |
          mkdir -p "$FOLDER/completions"
          cp -r "$PROGRAM" README.md LICENSE-* docs assets/linkslide.desktop "$FOLDER"
          cp assets/art/app-icon.svg "$FOLDER/linkslide.svg"
          for shell in bash fish powershell zsh; do
            "$PROGRAM" completions "$shell" > "$FOLDER/completions/linkslide.$shell"
          done
          case $RUNNER_OS in
          Windows)
            # A terminal prefers .com to .exe, so typing linkslide still prints.
            mv "$FOLDER/linkslide.exe" "$FOLDER/linkslide.com"
            cargo build --release --locked --features no-console
            cp "$PROGRAM" "$FOLDER"
            ;;
          macOS)
            bundle=$FOLDER/Linkslide.app/Contents
            mkdir -p "$bundle/MacOS" "$bundle/Resources"
            mv "$FOLDER/linkslide" "$bundle/MacOS"
            ln -s Linkslide.app/Contents/MacOS/linkslide "$FOLDER/linkslide"
            cp assets/Info.plist "$bundle"
            sips -s format icns "$(find target/release/build -name icon-512.png | head -1)" --out "$bundle/Resources/linkslide.icns"
            codesign --force --sign - "$FOLDER/Linkslide.app"
            ;;
          esac
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: linkslide-web
          path: dist
