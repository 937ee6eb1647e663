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
	testenv.Slow(t)
	t.Parallel()
	engine := testenv.Program(t, "stockfish")
	d := drive(t, nodetest.Start(t, func(cfg *node.Config) {
		cfg.Casual.Off, cfg.AnalysisEngine, cfg.Dev.ForegroundAnalysis = true, engine, true
	}).URL)
	d.fill(d.register(named(markup, markup, markup, markup)...)...)
	d.play(topBoard, "e4", "d5")
	browse(t, "watch.js", d.url, steps{
		"name": func() any { return markup },
		"wallet ends": func() any {
			game := d.awaitGame(topBoard, client.GameInProgress)
			return []string{game.Black[38:], game.White[38:]}
		},
		// These moves have an en passant capture, a promotion, both castlings and a check.
		"play": do(func() {
			d.play(topBoard, strings.Fields("e5 f5 exf6 Nc6 fxg7 Be6 gxh8=Q Qd6 Nf3 O-O-O Bb5 a6 O-O Qxh2+")...)
		}),
		"move": do(func() { d.play(topBoard, "Kxh2") }),
		"resign": do(func() {
			_, err := d.agent(d.awaitGame(topBoard, client.GameInProgress).Black).Resign(t.Context(), topBoard)
			require.NoError(t, err)
		}),
	})
}

func TestLongPagesRecoverAfterANodeRestart(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--bare", "--betting-window", "0", "--move-interval", "0")
	d := drive(t, n.URL)
	d.fill(d.register(named("Ada", "Bishop", "Capa", "Deep")...)...)
	d.play(topBoard, "e4")
	browse(t, "restart.js", d.url, steps{
		"kill": do(func() { n.Kill() }),
		"restart": do(func() {
			n.Restart()
			d.play(topBoard, "c5", "Nf3")
		}),
		"move": do(func() { d.play(topBoard, "d6") }),
	})
}

// It is not parallel, so that the frame times that it logs mean something.
func TestLongAllThirtyTwoBoardsOfARoundAreLive(t *testing.T) {
	testenv.Long(t)
	d := drive(t, nodetest.Start(t, func(cfg *node.Config) { cfg.MoveInterval = time.Second }).URL)
	var names []string
	// The last two make a second page of boards and of standings.
	for i := range 66 {
		names = append(names, fmt.Sprint([]string{"Stockfish", "Leela", "House bot", "A rather long-winded engine"}[i%4], " ", i))
	}
	field := d.create(client.NewTournament{MaxPlayers: new(len(names)), BaseTimeSeconds: new(900)})
	nodetest.Enter(t, field, d.register(named(names...)...)...)
	d.awaitGame("t1-r1-g31", client.GameInProgress)
	var resigning atomic.Bool
	browse(t, "round.js", d.url, steps{
		"play": do(func() {
			random := randomPlayer(func(game client.Game) bool { return resigning.Load() && game.Round == 1 })
			nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
				// The games of round 2 stay live.
				if game.Round == 2 && game.MoveCount == 2 {
					<-ctx.Done()
					return "", ctx.Err()
				}
				return random(ctx, game)
			}, d.agents...)
		}),
		"resign": do(func() { resigning.Store(true) }),
	})
}

func TestLongEveryPageFitsEmptyAndBusy(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	d, ctx := drive(t, nodetest.Start(t, nodetest.Appealable).URL), t.Context()
	browse(t, "tour.js", d.url, steps{"fill": func() any {
		identities := named(markup, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "\u202eشطرنج", " ", "Leela")
		identities[0].MetadataURI = "javascript:alert(1)"
		agents := d.register(identities...)
		nodetest.Play(t, randomPlayer(func(game client.Game) bool { return game.MoveCount >= 20+rand.IntN(8) }), agents...)
		// The tournament with the lowest id is the last to be played.
		first := nodetest.Create(t, d.url, "legends", len(agents))
		for range 2 {
			nodetest.AwaitStatus(t, d.url, d.fill(agents...), client.Completed)
		}
		nodetest.Enter(t, first, agents...)
		nodetest.AwaitStatus(t, d.url, first.ID, client.Completed)
		open, cancelled := nodetest.Create(t, d.url, "bronze", 8), nodetest.Create(t, d.url, "free", 8)
		nodetest.Enter(t, open, agents[:4]...)
		d.runCommandOn("/tournaments/4", agents[4])
		require.NoError(t, agents[0].Wallet.Sponsor(ctx, open.ID, 250*client.OneUSDC, markup, "javascript:alert(1)"))
		_, err := nodetest.Admin(d.url).CancelTournament(ctx, cancelled.ID)
		require.NoError(t, err)
		return agents[0].Address()
	}})
}
