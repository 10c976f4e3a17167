# Copy this to .github/workflows/ in your library's repository. Vibegate's docs/github.md has the steps to set it up.
name: Vibegate

on:
  schedule:
    # In UTC, and off the hour, when schedules are dropped most. Keep both on one date in the config's timeZone.
    - cron: '17 2 * * *'
    # The safety net: it finishes what the first left undone, and starts no agent if that is nothing.
    - cron: '43 6 * * *'
  workflow_dispatch:
    inputs:
      date:
        description: The night, as YYYY-MM-DD. The default is today.
        required: false

permissions: {}

concurrency:
  group: vibegate
  cancel-in-progress: false

env:
  # Installs the packages that the targets' nodeModules name, and the agent's program.
  INSTALL: npm ci && npm install --global @anthropic-ai/claude-code
  # With "preview" on, pages open in the Chromium of the runner's image. For another, install it above and name it here.
  # VIBEGATE_BROWSER: /path/to/chrome
  # What npm installs Vibegate from: a git URL, or the path of a tarball from this repository's root.
  VIBEGATE_SOURCE: ${{ vars.VIBEGATE_SOURCE }}
  # Puts `vibegate` on the PATH, apart from your own packages, and makes its sandbox work on Ubuntu's runners.
  SET_UP: |
    npm install --prefix "$RUNNER_TEMP/vibegate" --no-audit --no-fund "$VIBEGATE_SOURCE"
    mkdir "$RUNNER_TEMP/vibegate/bin"
    ln -s ../node_modules/.bin/vibegate "$RUNNER_TEMP/vibegate/bin/vibegate"
    echo "$RUNNER_TEMP/vibegate/bin" >> "$GITHUB_PATH"
    if ! command -v bwrap > /dev/null; then
      sudo apt-get update --quiet
      sudo apt-get install --yes --quiet bubblewrap
    fi
    # From 24.04 on, AppArmor keeps unprivileged programs from using namespaces.
    if ! bwrap --unshare-user --ro-bind / / true 2> /dev/null; then
      sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
    fi

defaults:
  run:
    shell: bash
    working-directory: library

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # It starts no agent and writes nothing. It has these so that it can check them before the shards spend.
    permissions:
      contents: write
      issues: write
      pull-requests: write
    outputs:
      date: ${{ steps.plan.outputs.date }}
      already-run: ${{ steps.plan.outputs.already-run }}
    steps:
      - name: Require the variable VIBEGATE_SOURCE
        if: env.VIBEGATE_SOURCE == ''
        working-directory: .
        run: |
          echo '::error::Set the Actions variable VIBEGATE_SOURCE to git+https://HOST/OWNER/NAME.git#COMMIT, or to ./PATH/vibegate-VERSION.tgz.'
          exit 1
      - uses: actions/checkout@v5
        with:
          path: library
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install
        run: |
          bash -ec "$SET_UP"
          bash -ec "$INSTALL"
      - name: Check the forge and the plan, and fix the date
        id: plan
        run: |
          vibegate run --dry-run --write --json ${DATE:+--date "$DATE"} | tee "$RUNNER_TEMP/plan.json"
          jq --raw-output '"date=\(.date)", "already-run=\(.alreadyRun)"' "$RUNNER_TEMP/plan.json" >> "$GITHUB_OUTPUT"
        env:
          DATE: ${{ inputs.date }}
          GITHUB_TOKEN: ${{ github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

  shard:
    needs: plan
    if: needs.plan.outputs.already-run == 'false'
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v5
        with:
          path: library
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install
        run: |
          bash -ec "$SET_UP"
          bash -ec "$INSTALL"
      - name: Run this shard's trials
        run: vibegate run --shard "$SHARD" --date "$DATE" --out "$RUNNER_TEMP/shards"
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          DATE: ${{ needs.plan.outputs.date }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shards
          overwrite: true
          retention-days: 7

  debug:
    needs: [plan, shard]
    # Also when the shards were skipped, or one failed: merge decides whether there is a night.
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    permissions:
      contents: write
      issues: write
      pull-requests: write
    env:
      DATE: ${{ needs.plan.outputs.date }}
    steps:
      - uses: actions/checkout@v5
        with:
          path: library
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install
        run: |
          bash -ec "$SET_UP"
          bash -ec "$INSTALL"
      - uses: actions/download-artifact@v5
        if: needs.plan.outputs.already-run == 'false'
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
      - name: Publish the shards as one night
        if: needs.plan.outputs.already-run == 'false'
        run: vibegate merge "$RUNNER_TEMP/shards" --date "$DATE" --write
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: File the issue, if an earlier run pushed the results and got no further
        if: needs.plan.outputs.already-run == 'true'
        run: vibegate run --date "$DATE" --write
        env:
          GITHUB_TOKEN: ${{ github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      # In Actions, Vibegate holds a token only if its agents are in the sandbox, where they cannot see it.
      - name: Debug the night
        run: vibegate debug --date "$DATE" --write
        env:
          GITHUB_TOKEN: ${{ github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      # Also after a failure. Each attempt has its own, since a later one may lack the screenshots.
      - name: Keep the night's report
        uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report-${{ needs.plan.outputs.date }}-${{ github.run_attempt }}
          # In the config's workFolder.
          path: library/.vibegate/reports
          include-hidden-files: true
          retention-days: 30
