package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const pollInterval = 200 * time.Millisecond

// watch follows the tournament as a spectator, and bets on each round's top board. It closes watching once it does.
func (d *demo) watch(ctx context.Context, watching chan<- struct{}) error {
	var bets sync.WaitGroup
	defer bets.Wait()
	connected := sync.OnceFunc(func() { close(watching) })
	return client.New(d.Gateway, nil).Listen(ctx, func(event client.Event) {
		var round client.Pairings
		var pool client.Pool
		var game client.Game
		switch {
		case event.Name == client.Connected:
			connected()
		case event.Name == "round:paired" && json.Unmarshal(event.Data, &round) == nil:
			d.say("\nRound %d", round.Round)
		case event.Name == "pool:opened" && json.Unmarshal(event.Data, &pool) == nil:
			if !strings.HasSuffix(pool.GameID, "-g0") {
				return
			}
			for i := range d.bettors {
				bets.Go(func() { d.bet(ctx, i, pool) })
			}
		case event.Name == "game:ended" && json.Unmarshal(event.Data, &game) == nil:
			score := map[string]string{client.WhiteWins: "1-0", client.BlackWins: "0-1", client.Draw: "½-½"}[game.Result]
			d.say("  %-9s %-6s %s %-6s  %s after %d moves", game.GameID, game.WhiteName, score, game.BlackName,
				strings.ReplaceAll(game.Termination, "_", " "), (game.MoveCount+1)/2)
		}
	}, d.tournament.ID)
}

// bet only reports a bet that fails, since a slow machine can miss the short window and the games go on regardless.
func (d *demo) bet(ctx context.Context, i int, pool client.Pool) {
	prediction := []string{client.WhiteWins, client.BlackWins, client.Draw}[i]
	stake := []client.USDC{20, 15, 5}[i] * client.OneUSDC
	if err := d.bettors[i].wallet.Bet(ctx, pool.PoolID, prediction, stake); err != nil {
		d.say("  %s could not bet: %v.", d.bettors[i].name, err)
		return
	}
	d.say("  %s stakes %s USDC on %s.", d.bettors[i].name, stake, pool.GameID)
}

func (d *demo) awaitCompletion(ctx context.Context) error {
	return wait.Poll(ctx, pollInterval, func() (bool, error) {
		t, err := d.sponsor.gateway.Tournament(ctx, d.tournament.ID)
		if err == nil && (t.Problem != "" || t.Status == client.Cancelled) {
			err = fmt.Errorf("the tournament stopped with status %s: %s", t.Status, t.Problem)
		}
		return t.Status == client.Completed, err
	})
}

// collect has everyone claim what they are owed once the node has settled their pools, and runs the buyback.
func (d *demo) collect(ctx context.Context) error {
	d.say("\nThe contract has paid the prizes.")
	all, ctx := errgroup.WithContext(ctx)
	for _, a := range append(slices.Clone(d.bettors), d.players[referrer]) {
		all.Go(func() error {
			var profile client.Profile
			if err := wait.Poll(ctx, pollInterval, func() (_ bool, err error) {
				profile, err = a.gateway.Profile(ctx, a.wallet.Address())
				return len(profile.OpenBets) == 0, err
			}); err != nil {
				return err
			}
			claims, err := a.wallet.Claim(ctx, profile)
			for _, claim := range claims {
				d.say("%s claims %s USDC: %s.", a.name, claim.Amount, claim.What)
			}
			return err
		})
	}
	all.Go(func() error {
		spent, err := d.sponsor.wallet.Buyback(ctx)
		if spent > 0 {
			d.say("The buyback spends %s USDC on CHESS, and burns it.", spent)
		}
		return err
	})
	return all.Wait()
}
