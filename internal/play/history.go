package play

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Game returns a game that has been started, or nil. It is no older than any event that any node has sent.
func (e *Engine) Game(ctx context.Context, id tournament.GameID) (*Game, error) {
	if r := e.record(id); r != nil {
		return e.freshen(ctx, r)
	}
	stored, err := e.loadGame(ctx, id)
	if err != nil || stored == nil {
		return nil, err
	}
	return e.current(ctx, stored)
}

func (e *Engine) freshen(ctx context.Context, r *record) (*Game, error) {
	game := r.state.Load()
	switch {
	case game.Status != InProgress:
	case !r.hosted():
		err := e.refresh(ctx, []*record{r})
		return r.state.Load(), err
	case !e.pulse.covers(game) && e.db.Shared():
		// This node may have been frozen, and its game have gone on elsewhere.
		if elsewhere, err := e.replay(ctx, game); err == nil && len(elsewhere.SAN) > len(game.SAN) {
			return elsewhere, nil
		}
	}
	return game, nil
}

// Playing returns the games that a wallet is playing, each as Game would.
func (e *Engine) Playing(ctx context.Context, wallet string) ([]*Game, error) {
	e.mu.RLock()
	records := slices.Clone(e.byWallet[wallet])
	e.mu.RUnlock()
	err := e.refresh(ctx, records)
	return e.LiveOf(wallet), err
}

// Games returns the games of a tournament that have been started, in order.
func (e *Engine) Games(ctx context.Context, tournamentID int64) ([]*Game, error) {
	first, last := idRange(tournamentID)
	games, err := e.loadGames(ctx, `id BETWEEN $1 AND $2`, first, last)
	for i := 0; err == nil && i < len(games); i++ {
		games[i], err = e.current(ctx, games[i])
	}
	return games, err
}

// current swaps a row that says "in progress", and so has no moves, for the game as it is now.
func (e *Engine) current(ctx context.Context, stored *Game) (*Game, error) {
	if stored.Status != InProgress {
		return stored, nil
	}
	if live := e.Live(stored.ID); live != nil {
		return live, nil
	}
	return e.replay(ctx, stored)
}

// replay reads a game from the store alone.
func (e *Engine) replay(ctx context.Context, game *Game) (*Game, error) {
	r := e.newRecord(game.Round.Unplayed(game.ID.Index), game.StartedAt)
	read, err := e.loadProgress(ctx, []*record{r})
	if err == nil && read[0] != nil {
		err = r.advance(read[0], unheard)
	}
	return r.state.Load(), err
}

// PGN returns a game's PGN, which is final once the game is over. It is empty for a game not started.
func (e *Engine) PGN(ctx context.Context, id tournament.GameID) (string, error) {
	if r := e.record(id); r != nil {
		if game, err := e.freshen(ctx, r); err != nil {
			return "", err
		} else if game.Status == InProgress {
			return string(game.pgn()), nil
		}
	}
	var pgn string
	if err := e.db.GetContext(ctx, &pgn, `SELECT pgn FROM games WHERE id = $1`, id.PoolID()); !errors.Is(err, sql.ErrNoRows) {
		return pgn, err
	}
	return "", nil
}

// TournamentPGN joins the PGNs of a tournament's completed games.
func (e *Engine) TournamentPGN(ctx context.Context, tournamentID int64) (string, error) {
	first, last := idRange(tournamentID)
	var pgns []string
	err := e.db.SelectContext(ctx, &pgns, `SELECT pgn FROM games WHERE id BETWEEN $1 AND $2 AND status = 'completed' ORDER BY id`, first, last)
	return strings.Join(pgns, ""), err
}

func idRange(tournamentID int64) (first, last int64) {
	return tournament.GameID{Tournament: tournamentID}.PoolID(), tournament.GameID{Tournament: tournamentID + 1}.PoolID() - 1
}
