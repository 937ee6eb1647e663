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
		&bindings.ChessBuybackMetaData, &bindings.ChessTokenMetaData, &bindings.ChessRefereeMetaData,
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

func TestSentencesNameTheirValues(t *testing.T) {
	id, gameID := big.NewInt(7), big.NewInt(7<<16|2<<8|1)
	assert.Equal(t, "tournament 7 has 16 sponsors, so a new one has to give more than 12.5 USDC",
		sentence("SponsorsFull", []any{id, big.NewInt(12_500_000)}))
	assert.Equal(t, "appeals of round 2 of tournament 7 closed at 2027-01-15T08:00:00Z",
		sentence("AppealWindowClosed", []any{id, uint8(2), big.NewInt(1_800_000_000)}))
	assert.Equal(t, "ply 9 of game t7-r2-g1 lacks its player's signature",
		sentence("BadSignature", []any{gameID, big.NewInt(9)}))
}

func TestEveryErrorOfTheRefereeHasWords(t *testing.T) {
	parsed, err := bindings.ChessRefereeMetaData.ParseABI()
	require.NoError(t, err)
	for _, known := range parsed.Errors {
		name, args, _ := decode(append(known.ID[:4:4], make([]byte, 32*len(known.Inputs))...))
		assert.NotContains(t, sentence(name, args), "refused with")
	}
}
