# Untried: it has never been run on GitHub. Under Settings, Pages, set the source to GitHub Actions.
name: Publish the site

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - name: Build
        run: python3 tools/run.py web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: pages
        uses: actions/deploy-pages@v4
