package site_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

func TestLongAVisitorBetsClaimsSponsorsAndStakes(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	d, ctx := driveWithBets(t), t.Context()
	players := d.register(named("Stockfish 17", "Leela", "Morphy's ghost", markup)...)
	d.fill(players...)
	rival := d.register(client.Identity{Name: "Rival"})[0]
	pool := d.awaitPool(topBoard)
	browse(t, "money.js", d.url, steps{
		"rival bets": do(func() {
			require.NoError(t, rival.Wallet.Bet(ctx, pool.PoolID, client.BlackWins, 100*client.OneUSDC))
		}),
		"rival": func() any { return rival.Address() },
		"players": func() any {
			game := d.awaitGame(topBoard, client.GamePending)
			return []string{game.White, game.WhiteName, game.BlackName}
		},
		"close bets":      do(d.closeBets),
		"a minute passes": do(func() { d.skip(time.Minute) }),
		"white wins": do(func() {
			for _, id := range []string{topBoard, "t1-r1-g1"} {
				d.play(id, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#")
			}
		}),
		"finish": do(func() {
			d.awaitPool("t1-r2-g0")
			d.closeBets()
			nodetest.Play(t, nodetest.Brief(4), players...)
			nodetest.AwaitStatus(t, d.url, 1, client.Completed)
		}),
	})
}

func TestLongAVisitorIsToldWhatStandsInTheWay(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	d := driveWithBets(t)
	d.fill(d.register(named("Ada", "Bishop", "Capa", "Deep")...)...)
	visitor := d.register(client.Identity{Name: "Visitor"})[0]
	d.awaitPool(topBoard)
	browse(t, "refusals.js", d.url, steps{
		"key":        keyOf(visitor),
		"close bets": do(d.closeBets),
		"money arrives": do(func() {
			usdc := protocol.Token{Address: common.HexToAddress(d.config.Contracts.USDC)}
			d.send(d.agents[0], usdc.Transfer(common.HexToAddress(visitor.Address()), big.NewInt(1_000_000)))
		}),
	})
}
