name: Test and publish

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: bash .ci/check-package

  slow:
    runs-on: ubuntu-latest
    # Debian packages Firefox itself; Ubuntu has it only as a snap.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/install-packages
      - run: npm run pretest
      - run: npm run test:slow

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [test, slow]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm ci
      - run: npm run build
      - run: node dist/cli.js site --url "https://$HOST$FOLDER" --out "$RUNNER_TEMP/site"
        env:
          HOST: ${{ steps.pages.outputs.host }}
          FOLDER: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v4
