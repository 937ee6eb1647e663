// Package catalog finds games by the ids that users see. It is the one place that joins what the chain says of a
// tournament's game to the game as it was played.
package catalog

import (
	"context"
	"errors"
	"fmt"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// ErrNoGame begins the error for an id that no game has.
var ErrNoGame = errors.New("there is no game")

// Catalog reads games.
type Catalog struct {
	Deployment protocol.Deployment
	Index      *indexer.Indexer
	Engine     *play.Engine
}

// Game returns a game of a tournament or of practice.
func (c *Catalog) Game(ctx context.Context, id play.ID) (*play.Game, error) {
	played, err := c.Engine.Game(ctx, id)
	if err != nil || played != nil && played.Status == play.InProgress {
		return played, err
	}
	if place := Place(id); !IsPractice(id) {
		d, err := c.Index.Detail(ctx, place.Tournament)
		if err != nil && !errors.Is(err, indexer.ErrNotFound) {
			return nil, err
		}
		if err == nil && place.Round <= len(d.Rounds) && place.Index < len(d.Rounds[place.Round-1].Games) {
			return merge(c.OnChain(d, place.Round)[place.Index], played), nil
		}
	}
	if played == nil {
		return nil, fmt.Errorf("%w %s", ErrNoGame, Name(id))
	}
	return played, nil
}

// Rounds returns a tournament's games, by round and board.
func (c *Catalog) Rounds(ctx context.Context, d *indexer.Detail) ([][]*play.Game, error) {
	first, last := TournamentRange(d.ID)
	played, err := c.playedBetween(ctx, first, last)
	rounds := make([][]*play.Game, len(d.Rounds))
	for i := range rounds {
		rounds[i] = mergeAll(c.OnChain(d, i+1), played)
	}
	return rounds, err
}

// Round returns the games of one of a tournament's rounds, by board.
func (c *Catalog) Round(ctx context.Context, d *indexer.Detail, number int) ([]*play.Game, error) {
	games := c.OnChain(d, number)
	played, err := c.playedBetween(ctx, games[0].ID, games[len(games)-1].ID)
	return mergeAll(games, played), err
}

func (c *Catalog) playedBetween(ctx context.Context, first, last play.ID) (map[play.ID]*play.Game, error) {
	started, err := c.Engine.Between(ctx, first, last)
	if err != nil {
		return nil, err
	}
	played := map[play.ID]*play.Game{}
	for _, game := range started {
		played[game.ID] = game
	}
	return played, nil
}

func mergeAll(onChain []*play.Game, played map[play.ID]*play.Game) []*play.Game {
	for i, game := range onChain {
		onChain[i] = merge(game, played[game.ID])
	}
	return onChain
}

// OnChain returns a round's games without their moves, which the chain does not have.
func (c *Catalog) OnChain(d *indexer.Detail, number int) []*play.Game {
	round := d.Rounds[number-1]
	games := make([]*play.Game, len(round.Games))
	for i, terms := range RoundOf(c.Deployment, d, number).Terms() {
		games[i] = terms.Unplayed()
		if round.ResultsTx != "" {
			games[i].Status, games[i].PGNHash = play.Completed, round.PGNHashes[i]
			games[i].Result, games[i].Termination = pairing.Ending(round.Games[i].Result)
		} else if appeal := d.AppealOf(Place(terms.ID)); appeal != nil && appeal.Result != tournament.Undecided {
			games[i].Status = play.Completed
			games[i].Result, games[i].Termination = pairing.Ending(appeal.Result)
		} else if d.Status == tournament.Cancelled {
			games[i].Status = play.Aborted
		}
	}
	return games
}

// merge prefers the game as it was played, unless the chain holds the report of another and no ruling has replaced it.
func merge(onChain, played *play.Game) *play.Game {
	if played == nil || onChain.PGNHash != "" && onChain.PGNHash != played.PGNHash && played.Ruling() == "" {
		return onChain
	}
	return played
}
