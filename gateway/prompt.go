package gateway

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// promptWithin is how long a node keeps trying to tell a host of a move that it could not bring.
const promptWithin = 30 * time.Second

// lostMove is a move that did not reach its game's host.
type lostMove struct {
	Game   tournament.GameID
	Wallet string
}

// promptRequest tells the host of a lost move.
type promptRequest struct {
	lostMove
	Ago time.Duration
}

func leaseOf(game tournament.GameID) string { return strconv.FormatInt(game.Tournament, 10) }

// exposePresence lets every node tell this one of its players' comings and goings.
func (g *Gateway) exposePresence() {
	g.attendAtHost = cluster.Expose(g.cfg.Cluster, g.cfg.TournamentLease, "attend", func(_ context.Context, _ *cluster.Lease, wallet string) (struct{}, error) {
		g.cfg.Games.Attend(wallet)
		return struct{}{}, nil
	})
	g.promptAtHost = cluster.Expose(g.cfg.Cluster, g.cfg.TournamentLease, "prompt", func(ctx context.Context, _ *cluster.Lease, p promptRequest) (struct{}, error) {
		return struct{}{}, g.cfg.Games.Prompt(ctx, p.Game, p.Wallet, p.Ago)
	})
}

// attend tells the hosts of a wallet's games that it is here. One that does not hear of it only waits for its move.
func (g *Gateway) attend(wallet string) {
	if g.cfg.Games.Attend(wallet); g.cfg.Cluster.Peers() == 0 {
		return
	}
	for _, game := range g.cfg.Games.LiveOf(wallet) {
		go func() {
			ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
			defer cancel()
			_, _ = g.attendAtHost(ctx, leaseOf(game.ID), wallet)
		}()
	}
}

// promptLater keeps the promise that a player whose move was refused for a fault is prompted again. The host may know
// of no fault, so it is told as soon as it can be reached.
func (g *Gateway) promptLater(lost lostMove) {
	game := g.cfg.Games.Live(lost.Game)
	if game == nil {
		return
	}
	if _, plays := game.SideOf(lost.Wallet); !plays {
		return
	}
	if _, already := g.lostMoves.Swap(lost, time.Now()); already {
		return
	}
	go func() {
		for wait.Sleep(g.open, 500*time.Millisecond, nil) {
			latest, _ := g.lostMoves.Load(lost)
			ago := time.Since(latest.(time.Time))
			ctx, cancel := context.WithTimeout(g.open, lookupTimeout)
			_, err := g.promptAtHost(ctx, leaseOf(lost.Game), promptRequest{lost, ago})
			cancel()
			if (err == nil || errors.Is(err, cluster.ErrNoLease) || ago > promptWithin) && g.lostMoves.CompareAndDelete(lost, latest) {
				return
			}
		}
	}()
}
