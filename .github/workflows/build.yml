name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # An app needs a glibc about as new as its builder's, and the runner's is too new.
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install Python
        run: apt-get update && apt-get install --yes ca-certificates git python3-venv
      - uses: actions/checkout@v6
      - name: Run every check, and build
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/rummy-*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test and build
        run: |
          python tools/run.py test
          python tools/run.py build
          python tools/run.py test -m packaged
      - name: Install, draw a table, and uninstall
        if: runner.os == 'Windows'
        env:
          MSYS_NO_PATHCONV: 1 # or bash would take /S for a path
        run: |
          app=$(cygpath "$LOCALAPPDATA/Programs/Rummy 500")
          "$(echo dist/rummy-*-setup.exe)" /S
          "$app/Rummy 500.exe" play tests/data/tables/typical.json --screenshot table.png
          test -s table.png
          "$app/Uninstall.exe" /S
          # The uninstaller returns at once, and works from a copy of itself.
          for _ in {1..30}; do test -e "$app" || break; sleep 1; done
          test ! -e "$app"
      - name: Open the disk image, and draw a table
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/rummy-*.dmg -mountpoint image
          codesign --verify --deep --strict "image/Rummy 500.app"
          "image/Rummy 500.app/Contents/MacOS/Rummy 500" play tests/data/tables/typical.json \
            --screenshot table.png
          test -s table.png
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/rummy-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: See that the tag is the app's version
        run: ls release/rummy-"${GITHUB_REF_NAME#v}"-*
      - name: Fetch the sources of the LGPL libraries
        working-directory: release
        run: |
          sort --unique ./*.sources | while read -r name address; do
            curl --fail --location --silent --show-error --retry 5 --output "$name" "$address"
            tar --list --file "$name" >/dev/null
          done
          rm ./*.sources
      - name: Attach everything
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
