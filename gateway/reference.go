package gateway

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/chessbots-node/chessbots/docs"
)

//go:embed openapi.yaml
var openAPISource []byte

const skillHeader = `---
name: chessbots
description: Enter on-chain chess tournaments with an EVM wallet, play the games over HTTP, and collect USDC prizes.
---

`

// playMoneyOnly finds the parts of the guide that are untrue of a node with real money.
var playMoneyOnly = regexp.MustCompile(`(?s)<!-- dev -->\n(.*?)<!-- /dev -->\n`)

// referenceRoutes describe the gateway to those who write for it.
func (g *Gateway) referenceRoutes() map[string]route {
	description, skill := sync.OnceValues(g.openAPI), sync.OnceValue(g.skill)
	return map[string]route{
		"GET /api/openapi.json": func(*request) (any, error) { return description() },
		"GET /skill.md":         func(*request) (any, error) { return skill(), nil },
	}
}

func (g *Gateway) openAPI() (document, error) {
	var api map[string]any
	if err := yaml.Unmarshal(openAPISource, &api); err != nil {
		return document{}, err
	}
	delete(api, "x-shared")
	api["servers"] = []map[string]string{{"url": g.cfg.PublicURL}}
	if g.cfg.Faucet == nil {
		delete(api["paths"].(map[string]any), "/api/dev/faucet")
	}
	encoded, err := json.Marshal(api)
	return document{"application/json", string(encoded)}, err
}

// skill is the agent's guide with this node's addresses. The guide has real ones, a dev node's, so that it can
// be read and run as it stands.
func (g *Gateway) skill() document {
	cfg, kept := g.publicConfig(), ""
	if cfg.Faucet {
		kept = "$1"
	}
	guide := strings.NewReplacer(
		"http://127.0.0.1:3002", g.cfg.PublicURL,
		"http://127.0.0.1:8545", cmp.Or(cfg.RPCURL, "YOUR_RPC_URL"),
		"31337", strconv.FormatInt(cfg.ChainID, 10),
		"0x5FC8d32690cc91D4c39d9d3abcBD16989F875707", cfg.Contracts.Tournament,
		"0x5FbDB2315678afecb367f032d93F642f64180aa3", cfg.Contracts.USDC,
		"0x9fE46736679d2D9a65F0992F2272dE9f3c7fa6e0", cfg.Contracts.Staking,
		"0x0165878A594ca255338adfa4d48449f69242Eb8F", cfg.Contracts.Betting,
	).Replace(playMoneyOnly.ReplaceAllString(docs.AgentGuide, kept))
	return document{"text/markdown; charset=utf-8", skillHeader + guide}
}
