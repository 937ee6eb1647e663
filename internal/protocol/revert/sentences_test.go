package revert

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
)

// A sentence takes its values by place and type, so a changed contract could garble one or make it panic.
func TestEveryErrorOfTheContractsCanBeWorded(t *testing.T) {
	for _, contract := range []*bind.MetaData{
		&bindings.ChessBotsTournamentMetaData, &bindings.ChessBettingPoolMetaData, &bindings.ChessStakingMetaData,
		&bindings.ChessBuybackMetaData, &bindings.ChessTokenMetaData,
	} {
		parsed, err := contract.ParseABI()
		require.NoError(t, err)
		for _, known := range parsed.Errors {
			name, args, ok := decode(append(known.ID[:4:4], make([]byte, 32*len(known.Inputs))...))
			require.True(t, ok, known.Sig)
			assert.NotContains(t, sentence(name, args), "%!", known.Sig)
		}
	}
}

func TestAnErrorWithoutWordsIsShownByName(t *testing.T) {
	require.Equal(t, "the contract refused with VigTooHigh(1001)", sentence("VigTooHigh", []any{big.NewInt(1001)}))
}
