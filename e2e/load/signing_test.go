package load_test

import (
	"crypto/ecdsa"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// signing has the one move key that every player names.
type signing struct {
	key    *ecdsa.PrivateKey
	domain common.Hash
}

func launchForSigners(b testing.TB, flags ...string) *server {
	s := launch(b, flags...)
	cfg, err := client.New(s.url, nil).Config(b.Context())
	require.NoError(b, err)
	s.signing = &signing{newKey(b), signed.NewGame(cfg.ChainID, common.HexToAddress(cfg.Contracts.Tournament), 0).Domain}
	return s
}

// sign signs the move that has just been played on a game's board. The node refuses it if anything here has failed.
func (s *signing) sign(game *crowdGame, move rules.Move) string {
	id, _ := catalog.ParseID(game.id)
	game.movesHash = signed.HashMoves(game.movesHash, move.UCI)
	signature, _ := signed.Sign(s.key, signed.Game{Domain: s.domain, ID: int64(id)}.Move(game.board.Ply(), game.movesHash))
	return hexutil.Encode(signature)
}
