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
    rules:
      # A closure's results are fixed by the type that it is passed as.
      - { linters: [unparam], text: '\$\d+ - result' }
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
          files: ["**/internal/chess/rules/**", "**/internal/tournament/format/swiss/**", "**/internal/tournament/pairing/**", "**/internal/tournament/**", "**/internal/tournament/schedule/**", "!$test"]
          deny:
            - { pkg: net, desc: this package is pure }
            - { pkg: database/sql, desc: this package is pure }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/store, desc: this package is pure }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/chain, desc: this package is pure }
        casual:
          files: ["**/casual/**", "!$test"]
          deny:
            - { pkg: github.com/ethereum, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/bindings, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/client, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/gateway, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/indexer, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/orchestrator, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/chain, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/internal/account/auth, desc: the casual modes know nothing of the chain }
            - { pkg: github.com/chessbots-node/chessbots/internal/play, desc: the casual modes know nothing of the chain }
        public:
          files: ["**/client/**", "**/internal/bot/**", "**/internal/bot/seats/**", "**/internal/bot/demo/**", "**/internal/verify/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/gateway, desc: use the public API and the contracts }
            - { pkg: github.com/chessbots-node/chessbots/indexer, desc: use the public API and the contracts }
            - { pkg: github.com/chessbots-node/chessbots/orchestrator, desc: use the public API and the contracts }
            - { pkg: github.com/chessbots-node/chessbots/internal/play, desc: use the public API and the contracts }
            - { pkg: github.com/chessbots-node/chessbots/internal/platform/store, desc: use the public API and the contracts }
        core:
          files: ["**/indexer/**", "**/orchestrator/**", "**/internal/play/**", "**/internal/platform/chain/**", "**/internal/platform/store/**", "**/internal/platform/cluster/**", "**/internal/account/auth/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/gateway, desc: imports run towards the store }
            - { pkg: github.com/chessbots-node/chessbots/client, desc: imports run towards the store }
            - { pkg: github.com/chessbots-node/chessbots/casual, desc: imports run towards the store }
        gateway:
          files: ["**/gateway/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/orchestrator, desc: the node supplies it through an interface }
            - { pkg: github.com/chessbots-node/chessbots/casual, desc: the node supplies it through an interface }
        site:
          files: ["**/internal/site/**", "!$test"]
          deny:
            - { pkg: github.com/ethereum/go-ethereum/ethclient, desc: a page never causes an RPC call }
            - { pkg: github.com/chessbots-node/chessbots/orchestrator, desc: the node supplies it through an interface }
            - { pkg: github.com/chessbots-node/chessbots/gateway, desc: the pages use its public routes and events }
        wiring:
          files: ["$all", "!**/cmd/**", "!**/internal/node/**", "!**/e2e/**", "!$test"]
          deny:
            - { pkg: github.com/chessbots-node/chessbots/internal/node, desc: only the command starts a node }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/chessbots-node/chessbots]
