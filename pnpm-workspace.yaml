packages:
  # Listed so that changesets gives the root, which is what users install, the same version as the rest.
  - .
  - apps/*
  - packages/*

allowBuilds:
  esbuild: false

overrides:
  # Version 3 asks for Node 22.
  '@octokit/request>content-type': ^2.1.0
