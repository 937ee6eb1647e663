package engine

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Game returns a game that this node is playing or has played, or nil.
func (e *Engine) Game(ctx context.Context, id tournament.GameID) (*Game, error) {
	if game := e.Live(id); game != nil {
		return game, nil
	}
	stored, err := e.loadGame(ctx, id)
	if err != nil || stored == nil {
		return nil, err
	}
	return e.current(ctx, stored)
}

// Games returns the games of a tournament that this node is playing or has played, in order.
func (e *Engine) Games(ctx context.Context, tournamentID int64) ([]*Game, error) {
	first, last := idRange(tournamentID)
	stored, err := e.loadGames(ctx, `id BETWEEN $1 AND $2`, first, last)
	if err != nil {
		return nil, err
	}
	var games []*Game
	for _, game := range stored {
		if game, err = e.current(ctx, game); err != nil {
			return nil, err
		} else if game != nil {
			games = append(games, game)
		}
	}
	return games, nil
}

// current swaps a row that says "in progress" for the game as it is now: live, just ended, or not yet seated.
func (e *Engine) current(ctx context.Context, stored *Game) (*Game, error) {
	if stored.Status != InProgress {
		return stored, nil
	}
	if live := e.Live(stored.ID); live != nil {
		return live, nil
	}
	again, err := e.loadGame(ctx, stored.ID)
	if err != nil || again == nil || again.Status == InProgress {
		return nil, err
	}
	return again, nil
}

// PGN returns a game's PGN, which is final once the game is over. It is empty for a game not started here.
func (e *Engine) PGN(ctx context.Context, id tournament.GameID) (string, error) {
	if game := e.Live(id); game != nil && game.Status == InProgress {
		return string(game.pgn()), nil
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
