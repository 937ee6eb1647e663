package client

import (
	"context"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
)

func TestAPaidSeatIsFoundThoughTheFirstListOfEntrantsIsStale(t *testing.T) {
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	contract, err := bindings.ChessBotsTournamentMetaData.ParseABI()
	require.NoError(t, err)
	answer := func(view string, value any) (any, error) {
		encoded, err := contract.Methods[view].Outputs.Pack(value)
		return hexutil.Bytes(encoded), err
	}
	one := big.NewInt(1)
	lists := make(chan []bindings.Entrant, 2)
	lists <- nil
	lists <- []bindings.Entrant{{Wallet: crypto.PubkeyToAddress(key.PublicKey), FeePaid: one}}
	url := chaintest.Serve(t, func(_ context.Context, method string, params ...any) (any, error) {
		switch {
		case method == "eth_chainId":
			return "0x1", nil
		case strings.HasPrefix(params[0].(map[string]any)["input"].(string), hexutil.Encode(contract.Methods["getEntrants"].ID)):
			return answer("getEntrants", <-lists)
		}
		return answer("getTournament", bindings.Tournament{Id: one, EntryFee: one, RegisteredCount: 1, Exists: true})
	})
	w, err := OpenWallet(t.Context(), Config{ChainID: 1, RPCURL: url}, key)
	require.NoError(t, err)
	defer w.Close()
	s, err := w.seat(t.Context(), 1)
	require.NoError(t, err)
	require.True(t, s.taken)
}
