package pages

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
)

// board is a game as a page shows it.
type board struct {
	*play.Game
	Pool *indexer.Pool
}

func (b board) White() play.Entrant { return b.Player(play.White) }
func (b board) Black() play.Entrant { return b.Player(play.Black) }

// Glance is the state that a script starts from, in the fields of the socket's events.
func (b board) Glance() (string, error) { return b.state(map[string]any{}) }

// Whole adds every move.
func (b board) Whole() (string, error) {
	return b.state(map[string]any{"moves": append([]string{}, b.SAN...), "uciMoves": append([]string{}, b.UCI...)})
}

func (b board) state(state map[string]any) (string, error) {
	now, plies := time.Now(), len(b.SAN)
	state["gameId"], state["status"], state["result"] = b.ID.String(), b.Status, b.Result
	state["fen"], state["moveCount"] = b.FEN, plies
	state["whiteTimeMs"], state["blackTimeMs"] = b.Clock(play.White, now).Milliseconds(), b.Clock(play.Black, now).Milliseconds()
	if plies > 0 {
		state["move"], state["uci"] = b.SAN[plies-1], b.UCI[plies-1]
	}
	text, err := json.Marshal(state)
	return string(text), err
}

// round is one round of a tournament.
type round struct {
	indexer.Round
	Boards []board
	// Resting has the bye, if anyone does.
	Resting *indexer.Entry
}

// Pending reports whether its games have yet to start.
func (r round) Pending() bool {
	return slices.ContainsFunc(r.Boards, func(b board) bool { return b.Status == play.Pending })
}

// Betting reports whether any of its pools takes bets.
func (r round) Betting() bool {
	return slices.ContainsFunc(r.Boards, func(b board) bool { return b.Pool != nil && b.Pool.Open })
}

// rounds returns a tournament's rounds, with each game as it was played or else as the chain has it.
func (p *pages) rounds(ctx context.Context, d *indexer.Detail) ([]round, error) {
	played, err := p.Games.Games(ctx, d.ID)
	if err != nil {
		return nil, err
	}
	rounds := make([]round, len(d.Rounds))
	for i := range rounds {
		rounds[i] = p.round(d, i+1, played...)
	}
	return rounds, nil
}

func (p *pages) round(d *indexer.Detail, number int, played ...*play.Game) round {
	r := round{Round: d.Rounds[number-1]}
	if r.Bye >= 0 {
		r.Resting = &d.Entries[r.Bye]
	}
	for _, game := range d.GamesOnChain(p.Deployment, number) {
		b := board{Game: game}
		if i := slices.IndexFunc(played, func(g *play.Game) bool { return g != nil && g.ID == game.ID }); i >= 0 {
			b.Game = played[i]
		}
		if i := slices.IndexFunc(d.Pools, func(pool indexer.Pool) bool { return pool.ID == game.ID.PoolID() }); i >= 0 {
			b.Pool = new(d.Judged(d.Pools[i]))
		}
		r.Boards = append(r.Boards, b)
	}
	return r
}
