#!/bin/sh
# Installs the published Astryx, and makes a git repository of it to stand in for the library's own.
set -eu
cd "$(dirname "$0")"

npm ci --no-audit --no-fund

repository=.vibegate/repository
if [ -d "$repository" ]; then
  echo "$repository is already there."
  exit 0
fi

draft=$repository.part
rm -rf "$draft"
mkdir -p "$draft/packages"
cp -R node_modules/@astryxdesign/core "$draft/packages/core"
cp -R environments "$draft/environments"
git -C "$draft" init --quiet --initial-branch=main
git -C "$draft" -c core.autocrlf=false add --all --force
git -C "$draft" -c user.name='Astryx example' -c user.email=example@example.com -c commit.gpgSign=false \
  commit --quiet --no-verify --message 'Import @astryxdesign/core 0.7.17'
# Loose objects would be compressed again for every clone.
git -C "$draft" repack --quiet -a -d
mv "$draft" "$repository"
echo "Made $repository."
