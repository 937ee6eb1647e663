package gateway

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
)

const plainText = "text/plain; charset=utf-8"

//go:embed config.ts.tmpl
var configModuleSource string

var configModule = template.Must(template.New("config.ts").Parse(configModuleSource))

func (g *Gateway) health(*request) (any, error) {
	if err := g.cfg.Health(); err != nil {
		return nil, Unavailable(err.Error())
	}
	return map[string]string{"status": "ok"}, nil
}

func (g *Gateway) config(*request) (any, error) { return g.publicConfig(), nil }

func (g *Gateway) publicConfig() client.Config {
	d := g.cfg.Deployment
	return client.Config{
		ChainID: d.ChainID, RPCURL: g.cfg.PublicRPCURL, DeployedAtBlock: d.Block, Faucet: g.cfg.Faucet != nil,
		Contracts: client.Contracts{
			Tournament: d.Tournament.Hex(), USDC: d.USDC.Hex(), Chess: d.Chess.Hex(),
			Staking: d.Staking.Hex(), Betting: d.Betting.Hex(), Buyback: d.Buyback.Hex(),
		},
	}
}

// abis is keyed as the contracts are in /api/config.
func abis() map[string]string {
	return map[string]string{
		"tournament": bindings.ChessBotsTournamentMetaData.ABI, "usdc": bindings.MockUSDCMetaData.ABI,
		"chess": bindings.ChessTokenMetaData.ABI, "staking": bindings.ChessStakingMetaData.ABI,
		"betting": bindings.ChessBettingPoolMetaData.ABI, "buyback": bindings.ChessBuybackMetaData.ABI,
	}
}

func (g *Gateway) abi(r *request) (any, error) {
	abi, ok := abis()[strings.ToLower(r.PathValue("contract"))]
	if !ok {
		return nil, notFound("there is no contract %.40q: ask for one of %s", r.PathValue("contract"), strings.Join(slices.Sorted(maps.Keys(abis())), ", "))
	}
	return json.RawMessage(abi), nil
}

func (g *Gateway) configModule(*request) (any, error) {
	var module strings.Builder
	err := configModule.Execute(&module, map[string]any{"Config": g.publicConfig(), "Gateway": g.cfg.PublicURL, "ABI": abis()})
	return document{plainText, module.String()}, err
}
