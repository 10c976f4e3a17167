#!/bin/sh
# Makes a git repository of the service, to stand in for a project's own.
set -eu
cd "$(dirname "$0")"

repository=.vibegate/repository
draft=$repository.part
rm -rf "$draft"
mkdir -p .vibegate
cp -R service "$draft"
git -C "$draft" init --quiet --initial-branch=main
# Recordings are keyed by the committed files, so no setting of the user's may change which or how.
git -C "$draft" -c core.autocrlf=input -c core.excludesFile=/dev/null -c core.fileMode=false add --all
git -C "$draft" -c user.name='Toolshed example' -c user.email=example@example.com -c commit.gpgSign=false \
  commit --quiet --no-verify --message 'Import Toolshed'
rm -rf "$repository"
mv "$draft" "$repository"
echo "Made $repository."
