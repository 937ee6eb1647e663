package site_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const markup = `<img src=x onerror=alert(1)>"'&`

func TestMovesArriveWithoutAReloadAndCanBeReplayed(t *testing.T) {
	t.Parallel()
	h := hallAt(t, nodetest.Start(t, func(cfg *node.Config) { cfg.Casual.Off = true }).URL)
	h.fill(h.register(named(markup, markup, markup, markup)...)...)
	h.play(topBoard, "e4", "d5")
	browse(t, "watch.js", h.url, steps{
		"name": func() any { return markup },
		// En passant, a promotion, both castlings and a check.
		"play": do(func() {
			h.play(topBoard, strings.Fields("e5 f5 exf6 Nc6 fxg7 Be6 gxh8=Q Qd6 Nf3 O-O-O Bb5 a6 O-O Qxh2+")...)
		}),
		"move": do(func() { h.play(topBoard, "Kxh2") }),
		"resign": do(func() {
			_, err := h.agent(h.awaitGame(topBoard, client.GameInProgress).Black).Resign(t.Context(), topBoard)
			require.NoError(t, err)
		}),
	})
}

func TestLongPagesRecoverAfterANodeRestart(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--bare", "--betting-window", "0", "--move-interval", "0")
	h := hallAt(t, n.URL)
	h.fill(h.register(named("Ada", "Bishop", "Capa", "Deep")...)...)
	h.play(topBoard, "e4")
	browse(t, "restart.js", h.url, steps{
		"kill": do(func() { n.Kill() }),
		"restart": do(func() {
			n.Restart()
			h.play(topBoard, "c5", "Nf3")
		}),
		"move": do(func() { h.play(topBoard, "d6") }),
	})
}

// It is not parallel, so that the frame times that it logs mean something.
func TestLongAllThirtyTwoBoardsOfARoundAreLive(t *testing.T) {
	testenv.Long(t)
	h := hallAt(t, nodetest.Start(t, func(cfg *node.Config) { cfg.MoveInterval = time.Second }).URL)
	var names []string
	for i := range 64 {
		names = append(names, fmt.Sprint([]string{"Stockfish", "Leela", "House bot", "A rather long-winded engine"}[i%4], " ", i))
	}
	h.fill(h.register(named(names...)...)...)
	h.awaitGame("t1-r1-g31", client.GameInProgress)
	var resigning atomic.Bool
	browse(t, "round.js", h.url, steps{
		"play": do(func() {
			wander := wandering(func(game client.Game) bool { return resigning.Load() && game.Round == 1 })
			nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
				if game.Round == 2 && game.MoveCount == 2 { // These games stay live.
					<-ctx.Done()
					return "", ctx.Err()
				}
				return wander(ctx, game)
			}, h.agents...)
		}),
		"resign": do(func() { resigning.Store(true) }),
	})
}

func TestLongEveryPageFitsEmptyAndBusy(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	h, ctx := hallAt(t, nodetest.Start(t).URL), t.Context()
	browse(t, "tour.js", h.url, steps{"fill": func() any {
		identities := named(markup, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "\u202eشطرنج", " ", "Leela")
		identities[0].MetadataURI = "javascript:alert(1)"
		agents := h.register(identities...)
		nodetest.Play(t, wandering(func(game client.Game) bool { return game.MoveCount >= 20+rand.IntN(8) }), agents...)
		for range 3 {
			nodetest.AwaitStatus(t, h.url, h.fill(agents...), client.Completed)
		}
		open, cancelled := nodetest.Create(t, h.url, "bronze", 8), nodetest.Create(t, h.url, "free", 8)
		nodetest.Enter(t, open, agents...)
		require.NoError(t, agents[0].Wallet.Sponsor(ctx, open.ID, 250*client.OneUSDC, markup, "javascript:alert(1)"))
		_, err := nodetest.Admin(h.url).CancelTournament(ctx, cancelled.ID)
		require.NoError(t, err)
		return agents[0].Address()
	}})
}
