version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # Close, Remove and printing to the terminal
    rules:
      - linters: [revive] # one comment may describe a group of types
        text: comment on exported type .* should be of the form

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
