# Untried: this file passes actionlint, but has never run on GitHub, nor the tests on Windows.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the app and the API pages to GitHub Pages
        type: boolean
        default: true

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install Safari's engine
        if: runner.os == 'Linux'
        run: sudo apt-get update -q && sudo apt-get install -qy libjavascriptcoregtk-4.0-bin
      - uses: actions/setup-python@v5
        if: runner.os == 'Linux'
        with:
          python-version: "3.12"
      - name: Install Gymnasium
        if: runner.os == 'Linux'
        run: python3 -m pip install gymnasium setuptools
      # Both images come with Chrome, Firefox and Python.
      - run: npm test

  # Publishing is asked for by hand, since it fails until Pages is turned on for the repository.
  pages:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run build
      - run: npm run docs -- --out dist/app/api
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app
      - id: deploy
        uses: actions/deploy-pages@v4
