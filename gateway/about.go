package gateway

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

const plainText = "text/plain; charset=utf-8"

//go:embed config.ts.tmpl
var configModuleSource string

var configModule = template.Must(template.New("config.ts").Parse(configModuleSource))

func (g *Gateway) health(*request) (any, error) {
	if err := g.cfg.Health(); err != nil {
		return nil, Unavailable(err.Error())
	}
	return struct {
		Status      string `json:"status"`
		OpenAppeals int    `json:"openAppeals,omitempty"`
	}{"ok", g.cfg.OpenAppeals()}, nil
}

func (g *Gateway) config(*request) (any, error) { return g.publicConfig(), nil }

func (g *Gateway) publicConfig() client.Config {
	d := g.cfg.Deployment
	cfg := client.Config{
		ChainID: d.ChainID, RPCURL: g.cfg.PublicRPCURL, DeployedAtBlock: d.Block, Faucet: g.cfg.Faucet != nil,
		Contracts: client.Contracts{
			Tournament: d.Tournament.Hex(), USDC: d.USDC.Hex(), Chess: d.Chess.Hex(),
			Staking: d.Staking.Hex(), Betting: d.Betting.Hex(), Buyback: d.Buyback.Hex(),
		},
		AppealWindowSeconds: d.AppealSeconds,
	}
	if !d.FirstGeneration {
		cfg.Contracts.Referee, cfg.Contracts.Vault = d.Referee().Hex(), d.Vault().Hex()
	}
	if p := d.Previous; p != nil {
		cfg.Previous = client.PreviousContracts{
			Tournament: p.Tournament.Hex(), Betting: p.Betting.Hex(), DeployedAtBlock: p.Block, LastTournamentID: p.LastTournament,
		}
	}
	return cfg
}

func (g *Gateway) abi(r *request) (any, error) {
	abis := protocol.ABIs()
	abi, ok := abis[strings.ToLower(r.PathValue("contract"))]
	if !ok {
		names := strings.Join(slices.Sorted(maps.Keys(abis)), ", ")
		return nil, notFound("there is no contract %.40q: ask for one of %s", r.PathValue("contract"), names)
	}
	return json.RawMessage(abi), nil
}

func (g *Gateway) configModule(*request) (any, error) {
	var module strings.Builder
	values := map[string]any{"Config": g.publicConfig(), "Gateway": g.cfg.PublicURL, "ABI": protocol.ABIs()}
	err := configModule.Execute(&module, values)
	return document{plainText, module.String()}, err
}
