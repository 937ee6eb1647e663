package site_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestLongAVisitorBetsClaimsSponsorsAndStakes(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	h, ctx := bettingHall(t), t.Context()
	players := h.register(named("Stockfish 17", "Leela", "Morphy's ghost", markup)...)
	h.fill(players...)
	rival := h.register(client.Identity{Name: "Rival"})[0]
	pool := h.awaitPool(topBoard)
	browse(t, "money.js", h.url, steps{
		"rival bets":      do(func() { require.NoError(t, rival.Wallet.Bet(ctx, pool.PoolID, client.BlackWins, 100*client.OneUSDC)) }),
		"close bets":      do(h.closeBets),
		"a minute passes": do(func() { h.skip(time.Minute) }),
		"white wins": do(func() {
			for _, id := range []string{topBoard, "t1-r1-g1"} {
				h.play(id, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#")
			}
		}),
		"finish": do(func() {
			h.awaitPool("t1-r2-g0")
			h.closeBets()
			nodetest.Play(t, nodetest.Brief(4), players...)
			nodetest.AwaitStatus(t, h.url, 1, client.Completed)
		}),
	})
}

func TestLongAVisitorIsToldWhatStandsInTheWay(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	h := bettingHall(t)
	h.fill(h.register(named("Ada", "Bishop", "Capa", "Deep")...)...)
	visitor := h.register(client.Identity{Name: "Visitor"})[0]
	h.awaitPool(topBoard)
	browse(t, "refusals.js", h.url, steps{
		"key":        func() any { return hexutil.Encode(crypto.FromECDSA(visitor.Key)) },
		"close bets": do(h.closeBets),
	})
}
