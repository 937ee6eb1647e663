package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/rules"
)

// Why a round cannot be played. Neither mends itself: the tournament has to be cancelled.
var (
	ErrOtherPairings = errors.New("the stored games were played under other pairings than the chain shows")
	ErrLostRound     = errors.New("the round was under way before this database was created or restored, so some of its moves may be lost")
)

// Conduct sees that a round is being played, and returns its games once all are over.
// It starts the round only if mayStart. Calls for one tournament must not overlap.
func (e *Engine) Conduct(ctx context.Context, round *Round, mayStart bool) ([]*Game, error) {
	hash, err := e.storedPairingsHash(ctx, round)
	switch {
	case err != nil:
		return nil, err
	case hash == "" && !mayStart:
		return nil, ErrLostRound
	case hash == "":
		return nil, e.start(ctx, round)
	case hash != round.pairingsHash():
		return nil, ErrOtherPairings
	}
	for board := range round.Boards {
		if game := e.Live(round.Unplayed(board).ID); game != nil && game.Status == InProgress {
			return nil, nil
		}
	}
	games, err := e.loadGames(ctx, `id BETWEEN $1 AND $2`, round.Unplayed(0).ID.PoolID(), round.Unplayed(len(round.Boards)-1).ID.PoolID())
	if err != nil {
		return nil, err
	}
	if len(games) < len(round.Boards) {
		return nil, ErrLostRound
	}
	// Games that are stored but not running are left by a start that seemed to fail.
	if idle := slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Status != InProgress }); len(idle) > 0 {
		return nil, e.adopt(ctx, idle)
	}
	return games, nil
}

func (e *Engine) start(ctx context.Context, round *Round) error {
	startedAt := time.Now().Truncate(time.Millisecond)
	if err := e.saveRound(ctx, round, startedAt); err != nil {
		return err
	}
	for board := range round.Boards {
		t := e.newTable()
		t.board = rules.NewGame()
		game := round.Unplayed(board)
		game.Status, game.StartedAt, game.Legal = InProgress, startedAt, t.board.Legal()
		game.epoch, _ = e.pulse.read()
		t.show(game)
		e.seat(t)
	}
	return nil
}

// adopt takes up stored games: all of them, or none.
func (e *Engine) adopt(ctx context.Context, games []*Game) error {
	tables := make([]*table, len(games))
	for i, game := range games {
		tables[i] = e.newTable()
		if err := tables[i].restore(ctx, game); err != nil {
			return err
		}
	}
	for _, t := range tables {
		e.seat(t)
	}
	return nil
}

// seat gives a game its goroutine, and lists it for as long as that runs.
func (e *Engine) seat(t *table) {
	game := t.state.Load()
	wallets := []string{game.Player(White).Wallet, game.Player(Black).Wallet}
	e.mu.Lock()
	defer e.mu.Unlock()
	select {
	case <-e.stopping:
		return
	default:
	}
	e.tables[game.ID] = t
	for _, wallet := range wallets {
		e.byWallet[wallet] = append(e.byWallet[wallet], t)
	}
	e.running.Go(func() {
		t.run()
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.tables, game.ID)
		for _, wallet := range wallets {
			e.byWallet[wallet] = slices.DeleteFunc(e.byWallet[wallet], func(other *table) bool { return other == t })
			if len(e.byWallet[wallet]) == 0 {
				delete(e.byWallet, wallet)
			}
		}
	})
}
