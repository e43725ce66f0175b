version: "2"
run:
  build-tags: [slow]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - exhaustive
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocyclo:
      min-complexity: 20
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: internal/catalog/
        text: 'exported method \w+\.ID should have comment' # Message says what they are for
      - path: _test\.go
        linters: [gocyclo] # a table of checks is long, but flat
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [mazebot]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
