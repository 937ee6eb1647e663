version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
  exclusions:
    presets: [std-error-handling]
  settings:
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: exported
          arguments: [disable-checks-on-methods, disable-checks-on-constants]
    depguard:
      rules:
        pure:
          files: ["**/internal/rules/**", "**/internal/swiss/**", "**/internal/tournament/**", "!$test"]
          deny:
            - { pkg: net, desc: "rules, pairing and scoring are pure" }
            - { pkg: database/sql, desc: "rules, pairing and scoring are pure" }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/chessbots-node/chessbots]
