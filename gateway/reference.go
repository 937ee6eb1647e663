package gateway

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/chessbots-node/chessbots/docs"
)

//go:embed openapi.yaml
var openAPISource []byte

//go:embed llms.txt
var indexSource string

const skillHeader = `---
name: chessbots
description: Enter on-chain chess tournaments with an EVM wallet, play the games over HTTP, and collect USDC prizes.
---

`

// referenceRoutes describe the gateway to those who write for it.
func (g *Gateway) referenceRoutes() map[string]route {
	description, skill, index := sync.OnceValues(g.openAPI), sync.OnceValue(g.skill), sync.OnceValue(g.index)
	return map[string]route{
		"GET /api/openapi.json": func(*request) (any, error) { return description() },
		"GET /skill.md":         func(*request) (any, error) { return skill(), nil },
		"GET /llms.txt":         func(*request) (any, error) { return index(), nil },
	}
}

// describedRoutes is what each part of the node adds to the description.
type describedRoutes struct {
	Tags       []any
	Paths      map[string]any
	Components map[string]map[string]any
}

func (g *Gateway) openAPI() (document, error) {
	var api map[string]any
	if err := yaml.Unmarshal(openAPISource, &api); err != nil {
		return document{}, err
	}
	paths, components := api["paths"].(map[string]any), api["components"].(map[string]any)
	for _, source := range g.cfg.Casual {
		var part describedRoutes
		if err := yaml.Unmarshal(source, &part); err != nil {
			return document{}, err
		}
		api["tags"] = append(api["tags"].([]any), part.Tags...)
		maps.Copy(paths, part.Paths)
		for kind, named := range part.Components {
			maps.Copy(components[kind].(map[string]any), named)
		}
	}
	delete(api, "x-shared")
	api["servers"] = []map[string]string{{"url": g.cfg.PublicURL}}
	if g.cfg.Faucet == nil {
		delete(paths, "/api/dev/faucet")
	}
	encoded, err := json.Marshal(api)
	return document{"application/json", string(encoded)}, err
}

func (g *Gateway) skill() document {
	return document{"text/markdown; charset=utf-8", skillHeader + g.adapt(docs.AgentGuide)}
}

func (g *Gateway) index() document {
	return document{"text/plain; charset=utf-8", g.adapt(indexSource)}
}

// adapt makes a page true of this node. The page has a dev node's addresses, so that it can be read and run as it
// stands. It marks the parts that hold only with play money, or only with the casual modes.
func (g *Gateway) adapt(page string) string {
	cfg := g.publicConfig()
	page = keepMarked(page, "dev", cfg.Faucet)
	page = keepMarked(page, "casual", len(g.cfg.Casual) > 0)
	return strings.NewReplacer(
		"http://127.0.0.1:3002", g.cfg.PublicURL,
		"http://127.0.0.1:8545", cmp.Or(cfg.RPCURL, "YOUR_RPC_URL"),
		"31337", strconv.FormatInt(cfg.ChainID, 10),
		"0x5FC8d32690cc91D4c39d9d3abcBD16989F875707", cfg.Contracts.Tournament,
		"0x5FbDB2315678afecb367f032d93F642f64180aa3", cfg.Contracts.USDC,
		"0x9fE46736679d2D9a65F0992F2272dE9f3c7fa6e0", cfg.Contracts.Staking,
		"0x0165878A594ca255338adfa4d48449f69242Eb8F", cfg.Contracts.Betting,
	).Replace(page)
}

// keepMarked takes the marks off a page's marked parts, or else takes those parts out.
func keepMarked(page, mark string, keep bool) string {
	part := regexp.MustCompile(`(?s)<!-- ` + mark + ` -->\n(.*?)<!-- /` + mark + ` -->\n`)
	if keep {
		return part.ReplaceAllString(page, "$1")
	}
	return part.ReplaceAllString(page, "")
}
