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
    - lll
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
  exclusions:
    presets: [std-error-handling]
    rules:
      # A closure's results are fixed by the type that it is passed as.
      - { linters: [unparam], text: '\$\d+ - result' }
  settings:
    lll:
      line-length: 130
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
      # These rules hold the layers of docs/architecture.md. The longest matching prefix decides.
      rules:
        platform:
          list-mode: lax
          files: ["**/internal/platform/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: the platform knows nothing of chess }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
        pure:
          list-mode: lax
          files: ["**/internal/chess/**", "**/internal/tournament/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: import only from the layers below }
            - { pkg: net, desc: this layer is pure }
            - { pkg: database/sql, desc: this layer is pure }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/store, desc: this layer is pure }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/chain, desc: this layer is pure }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
        play:
          list-mode: lax
          files: ["**/internal/play/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: a game knows no round or pool or contract }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
        state:
          list-mode: lax
          files: ["**/indexer/**", "**/internal/account/**", "**/internal/protocol/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: import only from the layers below }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
            - github.com/chessbots-node/chessbots/bindings
            - github.com/chessbots-node/chessbots/internal/protocol
        catalog:
          list-mode: lax
          files: ["**/internal/catalog/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: import only from the layers below }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
            - github.com/chessbots-node/chessbots/indexer
            - github.com/chessbots-node/chessbots/internal/play
            - github.com/chessbots-node/chessbots/internal/protocol
        services:
          list-mode: lax
          files: ["**/gateway/**", "**/orchestrator/**", "**/internal/practice/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: the node supplies a neighbour through an interface }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
            - github.com/chessbots-node/chessbots/client
            - github.com/chessbots-node/chessbots/docs
            - github.com/chessbots-node/chessbots/indexer
            - github.com/chessbots-node/chessbots/internal/account
            - github.com/chessbots-node/chessbots/internal/catalog
            - github.com/chessbots-node/chessbots/internal/play
            - github.com/chessbots-node/chessbots/internal/protocol
        site:
          list-mode: lax
          files: ["**/internal/site/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: the node supplies a neighbour through an interface }
            - { pkg: github.com/ethereum/go-ethereum/ethclient, desc: a page never causes an RPC call }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
            - github.com/chessbots-node/chessbots/indexer
            - github.com/chessbots-node/chessbots/internal/catalog
            - github.com/chessbots-node/chessbots/internal/play
            - github.com/chessbots-node/chessbots/internal/protocol
            - github.com/chessbots-node/chessbots/internal/site
        casual:
          list-mode: lax
          files: ["**/casual/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: import only from the layers below }
            - { pkg: github.com/ethereum, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/chain, desc: the casual modes know nothing of the chain }
          allow:
            - github.com/chessbots-node/chessbots/casual
            - github.com/chessbots-node/chessbots/internal/account$
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/platform
        outsiders:
          list-mode: lax
          files: ["**/client/**", "**/internal/bot/**", "**/internal/verify/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/, desc: use the public API and the contracts }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/store, desc: use the public API and the contracts }
          allow:
            - github.com/chessbots-node/chessbots/internal/platform
            - github.com/chessbots-node/chessbots/internal/chess
            - github.com/chessbots-node/chessbots/internal/tournament
            - github.com/chessbots-node/chessbots/bindings
            - github.com/chessbots-node/chessbots/client
            - github.com/chessbots-node/chessbots/internal/bot
            - github.com/chessbots-node/chessbots/internal/protocol
        bindings:
          files: ["$all", "!**/client/**", "!**/indexer/**", "!**/internal/protocol/**", "!**/e2e/**", "!**/*test/*.go", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/bindings, desc: call the contracts through internal/protocol }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/chessbots-node/chessbots]
