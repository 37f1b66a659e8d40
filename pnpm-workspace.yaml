packages:
  - packages/*
  - examples/*
  - tests
# esbuild works without its install script.
ignoredBuiltDependencies:
  - esbuild
# The Agent SDK's own copy of Claude Code is 312 MB. The examples run the owner's.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
