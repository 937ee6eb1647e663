package eval

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/model"
)

var errLate = errors.New("the turn limit ran out")

// Local plays a model in this process, with no node.
type Local struct {
	Player model.Chatter
	// House plays the other seats in a game of words. It may be nil.
	House     model.Chatter
	TurnLimit time.Duration
}

// Run plays the plan's matches, and reports each as it ends. A server that fails ends the run, since to count its
// failures as the model's losses would give a wrong result.
func (l Local) Run(ctx context.Context, plan Plan, report func(Transcript) error) error {
	for number := range plan.Matches {
		transcript, err := l.play(ctx, plan, number)
		if err != nil {
			return err
		}
		if err := report(transcript); err != nil {
			return err
		}
	}
	return nil
}

func (l Local) play(ctx context.Context, plan Plan, number int) (Transcript, error) {
	g := plan.Game
	seed, own := g.Trial(plan.Seed, number)
	table := game.NewTable(g, g.MinPlayers, seed)
	t := Transcript{
		Match: number + 1, GameID: g.ID, GameVersion: g.Version, SecretSeed: hex.EncodeToString(seed[:]),
		NumPlayers: g.MinPlayers, PlayerID: own,
	}
	var log []game.Entry
	for !table.Over() && !table.Left(own) {
		player := table.Awaited()[0]
		entry, err := l.act(ctx, g, table, player, player == own)
		if err != nil {
			return t, err
		}
		t.Log, log = append(t.Log, entry), append(log, entry.Entry)
		table.Record(entry.Entry)
	}
	for player := range g.MinPlayers {
		if model.PlayedSeat(log, player) {
			t.ModelSeats++
		}
	}
	t.Winners = table.Winners()
	t.Result = resultOf(own, t.Winners, table.Left(own))
	return t, nil
}

// act prepares one entry. A model that is late or has no action misses its turn, or in a house seat leaves it to the script.
func (l Local) act(ctx context.Context, g *game.Game, table *game.Table, player int, own bool) (Entry, error) {
	chatter := l.Player
	if !own {
		chatter = l.House
	}
	if !own && (l.House == nil || !g.OfWords) {
		return Entry{Entry: table.House(player)}, ctx.Err()
	}
	asking, cancel := context.WithTimeoutCause(ctx, l.TurnLimit, fmt.Errorf("%w after %s", errLate, l.TurnLimit))
	defer cancel()
	answer, err := model.Play(asking, chatter, model.TurnAt(table, player))
	switch {
	case err == nil:
		entry, err := answer.Entry(table, player)
		// The mark is for the house's seats alone.
		entry.ByModel = !own
		return Entry{Entry: entry}, err
	case !errors.Is(err, model.ErrNoAction) && !errors.Is(err, errLate):
		return Entry{}, err
	case own:
		return Entry{Entry: table.Timeout(player), Error: err.Error()}, nil
	}
	return Entry{Entry: table.House(player), Error: err.Error()}, nil
}
