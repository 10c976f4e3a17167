packages:
  - apps/*
  - packages/*

allowBuilds:
  esbuild: false

overrides:
  # Version 3 asks for Node 22.
  '@octokit/request>content-type': ^2.1.0
