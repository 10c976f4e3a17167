# Keeps one pull request open that turns the changesets into versions and changelogs. It publishes nothing.
name: Changesets

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: changesets

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx --yes pnpm@12.30.1 install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: npx --yes pnpm@12.30.1 changeset version
          commit: Version the packages
          title: Version the packages
          commitMode: github-api
        env:
          GITHUB_TOKEN: ${{ github.token }}
