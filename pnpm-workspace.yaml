packages:
  - packages/*
  - examples/*
  - tests
# esbuild works without its install script.
ignoredBuiltDependencies:
  - esbuild
