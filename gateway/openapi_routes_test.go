package gateway

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

func TestOpenAPIDescribesEveryRouteAndNoOther(t *testing.T) {
	faucet := func(context.Context, common.Address) (client.Drip, error) { return client.Drip{}, nil }
	for _, cfg := range []Config{{}, {Faucet: faucet}} {
		g := &Gateway{cfg: cfg}
		served, err := g.openAPI()
		require.NoError(t, err)
		var api struct{ Paths map[string]map[string]any }
		require.NoError(t, json.Unmarshal([]byte(served.body), &api))
		var described []string
		for path, operations := range api.Paths {
			for method := range operations {
				described = append(described, strings.ToUpper(method)+" "+path)
			}
		}
		assert.ElementsMatch(t, slices.Collect(maps.Keys(g.routes())), described)
	}
}

func TestTheSkillOfARealMoneyNodeHasNothingOfADevNode(t *testing.T) {
	deployment := protocol.Deployment{
		ChainID: 143, Tournament: common.Address{1}, USDC: common.Address{2}, Staking: common.Address{3}, Betting: common.Address{4},
	}
	g := &Gateway{
		cfg: Config{Deployment: deployment, PublicURL: "https://chess.example.org",
			PublicRPCURL: "https://rpc.example.org/?a=$1"},
	}
	skill := g.skill().body
	assert.True(t, strings.HasPrefix(skill, "---\nname: chessbots\n"))
	for _, line := range []string{
		"| Gateway | `https://chess.example.org` |", "| Chain | id `143`, at `https://rpc.example.org/?a=$1` |",
		"| Tournament contract | `" + deployment.Tournament.Hex(), "| USDC, 6 decimals | `" + deployment.USDC.Hex(),
		"| Staking contract | `" + deployment.Staking.Hex(), "| Betting contract | `" + deployment.Betting.Hex(),
	} {
		assert.Contains(t, skill, line)
	}
	// The signed example is the same on every node, and a relative link would lead nowhere.
	skill = regexp.MustCompile("(?s)```json.*?```").ReplaceAllString(skill, "")
	assert.NotRegexp(t, `(?i)127\.0\.0\.1|31337|faucet|play money|<!--|\]\(|0x([1-9a-f]|0[1-4][1-9a-f])`, skill)
}
