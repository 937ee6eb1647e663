package deploy

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Network is what is known of a chain beforehand.
type Network struct {
	Name    string
	ChainID int64
	Coin    string
	RPC     string
	// USDC is Circle's, or zero if the user has to name one.
	USDC common.Address
	// RealMoney rules out mock USDC.
	RealMoney bool
}

// The ids and endpoints are from docs.monad.xyz, and the token from Monad's own token list.
var presets = []Network{
	{
		Name: "monad", ChainID: 143, Coin: "MON", RPC: "https://rpc.monad.xyz",
		USDC: common.HexToAddress("0x754704Bc059F8C67012fEd69BC8A327a5aafb603"), RealMoney: true,
	},
	{Name: "monad-testnet", ChainID: 10143, Coin: "MON", RPC: "https://testnet-rpc.monad.xyz"},
}

// NetworkOf returns a chain's preset, or else a network with nothing but its id.
func NetworkOf(chainID int64) Network {
	for _, preset := range presets {
		if preset.ChainID == chainID {
			return preset
		}
	}
	return Network{ChainID: chainID, Coin: "of the native coin"}
}

// Local reports whether the chain has one of the ids that development chains use.
func (n Network) Local() bool { return protocol.IsLocal(n.ChainID) }

// UnmarshalText reads a preset's name.
func (n *Network) UnmarshalText(text []byte) error {
	name := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(strings.TrimSpace(string(text))))
	for _, preset := range presets {
		if preset.Name == name {
			*n = preset
			return nil
		}
	}
	return fmt.Errorf("the presets are monad and monad-testnet, not %.40q: for any other chain, give --rpc alone", text)
}

func (n Network) String() string {
	if n.Name == "" {
		return fmt.Sprintf("chain %d", n.ChainID)
	}
	return fmt.Sprintf("%s (chain %d)", n.Name, n.ChainID)
}
