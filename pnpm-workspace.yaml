packages:
  - apps/*
  - packages/*

allowBuilds:
  esbuild: false
