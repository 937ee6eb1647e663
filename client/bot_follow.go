package client

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// observer hears the bot's socket.
func (r *botRun) observer() func(Event) {
	connected := sync.OnceFunc(func() { close(r.connected) })
	return func(event Event) {
		var game Game
		switch {
		case event.Name == Connected:
			connected()
			r.changed.Fire()
		case event.Name == "tournament:updated":
			r.changed.Fire()
		case event.Name == "game:ended" && json.Unmarshal(event.Data, &game) == nil && game.Status == GameCompleted:
			r.sayResult(game)
		}
	}
}

func (r *botRun) sayResult(game Game) {
	colour, opponent, win := "White", game.BlackName, WhiteWins
	if game.Black == r.gateway.address {
		colour, opponent, win = "Black", game.WhiteName, BlackWins
	}
	outcome := "lost to"
	switch game.Result {
	case win:
		outcome = "beat"
	case Draw:
		outcome = "drew with"
	}
	r.say(Report{Event: "game", TournamentID: game.TournamentID, Game: &game}, "Game %s: %s %s as %s (%s, move %d).",
		game.GameID, outcome, opponent, colour, strings.ReplaceAll(game.Termination, "_", " "), (game.MoveCount+1)/2)
}

// follow takes up the tournaments that the wallet is found to be in, and reports those that have ended.
func (r *botRun) follow(ctx context.Context, history []PastEntry) error {
	listed := map[int64]bool{}
	for _, entry := range slices.Backward(history) {
		id := entry.TournamentID
		listed[id] = true
		if _, known := r.playing[id]; known || r.over[id] || r.met[id] || entry.Rank != 0 || entry.Refunded {
			continue
		}
		t, err := r.gateway.Tournament(ctx, id)
		if err != nil {
			return err
		}
		if r.met[id] = true; t.Status != Cancelled {
			r.resume(id, t.Tier)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.playing)) {
		if !listed[id] && r.wallet != nil {
			// Either the node has yet to index the entry, or the chain no longer has it.
			s, err := r.wallet.seat(ctx, id)
			if err != nil {
				return err
			}
			if !s.taken {
				delete(r.playing, id)
				clear(r.over)
				clear(r.met)
				r.say(Report{Event: "note", TournamentID: id}, "The chain no longer has the entry to tournament %d.", id)
				continue
			}
		}
		if err := r.look(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

func (r *botRun) resume(id int64, tier string) {
	r.playing[id] = tier
	r.say(Report{Event: "resumed", TournamentID: id}, "Resuming tournament %d (%s), which is already entered.", id, tier)
}

// look reports a tournament's end, if it has come.
func (r *botRun) look(ctx context.Context, id int64) error {
	t, err := r.gateway.Tournament(ctx, id)
	switch {
	case err != nil:
		return err
	case t.Status == Cancelled:
		r.say(Report{Event: "cancelled", TournamentID: id}, "Tournament %d was cancelled, and any fee is refunded.", id)
	case t.Status == Completed:
		if err := r.sayStanding(ctx, id); err != nil {
			return err
		}
		r.completed++
	default:
		if t.Problem != "" {
			r.note(fmt.Sprint("problem ", id), "Tournament %d is held up: %s.", id, t.Problem)
		}
		return nil
	}
	delete(r.playing, id)
	r.over[id] = true
	// A prize or a refund may pay for what could not be paid for.
	for _, w := range r.wishes {
		w.refusal = nil
	}
	return nil
}

func (r *botRun) sayStanding(ctx context.Context, id int64) error {
	standings, err := r.gateway.Standings(ctx, id)
	for _, s := range standings {
		if s.Wallet != r.gateway.address {
			continue
		}
		prize := "no prize"
		if s.Prize > 0 {
			prize = fmt.Sprintf("a prize of %s USDC", s.Prize)
		}
		r.say(Report{Event: "completed", TournamentID: id, Standing: &s}, "Tournament %d is over: place %d of %d with a score of %g, and %s. Rating %d to %d.",
			id, s.Rank, len(standings), s.Score, prize, s.RatingAtEntry, s.RatingAfter)
	}
	return err
}
