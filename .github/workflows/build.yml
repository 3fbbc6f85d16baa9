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
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs on systems as new as the one that built it, so the Linux is an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python tools/run.py test
          python tools/run.py build
      - name: See that the app draws a table, and has its expert compiled
        if: runner.os != 'Linux'
        run: |
          "dist/rummy/Rummy 500" play tests/data/tables/typical.json --screenshot table.png
          test -s table.png
          find dist/rummy -name 'all__mypyc*' | grep .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/rummy-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - name: See that the tag is the app's version
        run: ls archives/rummy-"${GITHUB_REF_NAME#v}"-*
      - name: Attach the archives
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
