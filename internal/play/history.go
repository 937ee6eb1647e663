package play

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
)

// Game returns a game that has been started, or nil. It is no older than any event that any node has sent.
func (e *Engine) Game(ctx context.Context, id ID) (*Game, error) {
	if g := e.live.get(id); g != nil {
		return e.latest(ctx, g)
	}
	stored, err := e.loadGame(ctx, id)
	if err != nil || stored == nil {
		return nil, err
	}
	if stored.Status == InProgress {
		return e.replay(ctx, stored)
	}
	return stored, nil
}

func (e *Engine) latest(ctx context.Context, g *liveGame) (*Game, error) {
	game := g.state.Load()
	switch {
	case game.Status != InProgress:
	case !g.hosted():
		err := e.freshen(ctx, g)
		return g.state.Load(), err
	case !e.uptime.covers(game) && e.db.Shared():
		// This node may have been frozen, and its game have gone on elsewhere.
		if elsewhere, err := e.replay(ctx, game); err == nil && len(elsewhere.SAN) > len(game.SAN) {
			return elsewhere, nil
		}
	}
	return game, nil
}

// Playing returns the games that a wallet is playing, each as Game would.
func (e *Engine) Playing(ctx context.Context, wallet string) ([]*Game, error) {
	err := e.freshen(ctx, e.live.of(wallet)...)
	return e.LiveOf(wallet), err
}

// Between returns the games with ids from first to last that have been started, in the order of their ids.
func (e *Engine) Between(ctx context.Context, first, last ID) ([]*Game, error) {
	games, err := e.loadGames(ctx, `id BETWEEN $1 AND $2`, first, last)
	if err != nil {
		return nil, err
	}
	return e.Current(ctx, games)
}

// Current returns games as they are now, or were a moment ago, so that many readers of a list cost its hosts little.
func (e *Engine) Current(ctx context.Context, games []*Game) ([]*Game, error) {
	live := map[ID]*liveGame{}
	for _, game := range games {
		if g := e.live.get(game.ID); g != nil && game.Status == InProgress {
			live[game.ID] = g
		}
	}
	err := e.freshen(ctx, slices.DeleteFunc(slices.Collect(maps.Values(live)), (*liveGame).isRecent)...)
	games = slices.Clone(games)
	for i := 0; err == nil && i < len(games); i++ {
		if g := live[games[i].ID]; g != nil {
			games[i] = g.state.Load()
		} else if games[i].Status == InProgress {
			games[i], err = e.replay(ctx, games[i])
		}
	}
	return games, err
}

// replay reads a game from the store alone.
func (e *Engine) replay(ctx context.Context, game *Game) (*Game, error) {
	g, err := e.replayed(ctx, game)
	return g.state.Load(), err
}

func (e *Engine) replayed(ctx context.Context, game *Game) (*liveGame, error) {
	g := e.newLiveGame(game)
	read, err := e.loadProgress(ctx, []*liveGame{g})
	if err == nil && read[0] != nil {
		err = g.advance(read[0], publishNothing)
	}
	return g, err
}

// PGN returns a game's PGN, which is final once the game is over. It is empty for a game not started.
func (e *Engine) PGN(ctx context.Context, id ID) (string, error) {
	game, err := e.Game(ctx, id)
	if err != nil || game == nil {
		return "", err
	}
	if game.Status == InProgress {
		return string(game.pgn(nil)), nil
	}
	return e.storedPGN(ctx, id, game.Status)
}

// CompletedPGN returns the PGN of a game that has a result, and otherwise nothing.
func (e *Engine) CompletedPGN(ctx context.Context, id ID) (string, error) {
	return e.storedPGN(ctx, id, Completed)
}

func (e *Engine) storedPGN(ctx context.Context, id ID, status Status) (pgn string, err error) {
	err = e.db.GetContext(ctx, &pgn, `SELECT pgn FROM games WHERE id = $1 AND status = $2`, id, status)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return pgn, err
}

// Hashes returns the PGN hash of each started game with an id from first to last. It is empty for one with no result.
func (e *Engine) Hashes(ctx context.Context, first, last ID) (map[ID]string, error) {
	var rows []struct {
		ID   ID
		Hash string
	}
	err := e.db.SelectContext(ctx, &rows, `SELECT id, pgn_hash AS hash FROM games WHERE id BETWEEN $1 AND $2`, first, last)
	hashes := map[ID]string{}
	for _, row := range rows {
		hashes[row.ID] = row.Hash
	}
	return hashes, err
}
