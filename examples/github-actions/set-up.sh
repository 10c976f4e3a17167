#!/usr/bin/env bash
# Builds this checkout of Vibegate, puts `vibegate` on the job's PATH, and makes bubblewrap work on Ubuntu's runners.
set -euo pipefail
cd "$(dirname "$0")/../.."

npx --yes pnpm@12.30.1 install --frozen-lockfile
npx --yes pnpm@12.30.1 build
mkdir -p "$RUNNER_TEMP/vibegate-bin"
ln -sf "$PWD/apps/nightly/bin/vibegate.js" "$RUNNER_TEMP/vibegate-bin/vibegate"
echo "$RUNNER_TEMP/vibegate-bin" >> "$GITHUB_PATH"

if ! command -v bwrap > /dev/null; then
  sudo apt-get update --quiet
  sudo apt-get install --yes --quiet bubblewrap
fi
# From 24.04 on, AppArmor keeps unprivileged programs from using namespaces.
if ! bwrap --unshare-user --ro-bind / / true 2> /dev/null; then
  sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
fi
