package play

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (e *Engine) saveRound(ctx context.Context, round *Round, startedAt time.Time) error {
	terms, err := json.Marshal(round)
	if err != nil {
		return err
	}
	return e.db.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO played_rounds (tournament_id, round, pairings_hash, terms, started_at_ms) VALUES ($1, $2, $3, $4, $5)`,
			round.Tournament, round.Number, round.pairingsHash(), string(terms), startedAt.UnixMilli())
		for board := 0; err == nil && board < len(round.Boards); board++ {
			_, err = tx.Exec(`INSERT INTO games (id, status) VALUES ($1, 'in_progress')`, round.Unplayed(board).ID.PoolID())
		}
		return err
	})
}

func (e *Engine) saveMove(ctx context.Context, game *Game) error {
	ply := len(game.SAN) - 1
	return e.insertMove(ctx, game.ID.PoolID(), ply, game.SAN[ply], game.clocksMs[ply])
}

func (e *Engine) savePrompt(ctx context.Context, id tournament.GameID) error {
	return e.db.Exec(ctx, `UPDATE games SET prompts = prompts + 1 WHERE id = $1`, id.PoolID())
}

// saveEnding fixes the game's PGN for good, and sets the hash of a game that has a result.
func (e *Engine) saveEnding(ctx context.Context, game *Game) error {
	pgn := game.pgn()
	if game.Status == Completed {
		game.PGNHash = crypto.Keccak256Hash(pgn).Hex()
	}
	clocks, err := json.Marshal(game.clocksMs)
	if err != nil {
		return err
	}
	return e.db.Write(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`UPDATE games SET status = $2, result = $3, termination = $4, fen = $5, white_ms = $6, black_ms = $7,
				ended_at_ms = $8, pgn_hash = $9, san = $10, uci = $11, pgn = $12, clocks_ms = $13 WHERE id = $1`,
			game.ID.PoolID(), game.Status, game.Result, game.Termination, game.FEN, game.left[White].Milliseconds(), game.left[Black].Milliseconds(),
			game.EndedAt.UnixMilli(), game.PGNHash, strings.Join(game.SAN, " "), strings.Join(game.UCI, " "), string(pgn), string(clocks)); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM moves WHERE game_id = $1`, game.ID.PoolID())
		return err
	})
}

// ForgetLiveGames drops the unfinished games from a copy of a database. They may have gone on after the copy was
// made, so they must not be taken up again from it. Their rounds can then only halt.
func ForgetLiveGames(ctx context.Context, db *store.Store) error {
	if err := db.Migrate(ctx, "engine", migrations); err != nil {
		return err
	}
	return db.Exec(ctx, `DELETE FROM games WHERE status = 'in_progress'; DELETE FROM moves; DELETE FROM heartbeats`)
}

// storedPairingsHash returns "" for a round that has not been started.
func (e *Engine) storedPairingsHash(ctx context.Context, round *Round) (string, error) {
	var hash string
	err := e.db.GetContext(ctx, &hash, `SELECT pairings_hash FROM played_rounds WHERE tournament_id = $1 AND round = $2`, round.Tournament, round.Number)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return hash, err
}

func (e *Engine) loadRoundGames(ctx context.Context, first tournament.GameID) ([]*Game, error) {
	next := tournament.GameID{Tournament: first.Tournament, Round: first.Round + 1}
	return e.loadGames(ctx, `id >= $1 AND id < $2`, first.PoolID(), next.PoolID())
}

func (e *Engine) loadGame(ctx context.Context, id tournament.GameID) (*Game, error) {
	games, err := e.loadGames(ctx, `id = $1`, id.PoolID())
	if err != nil || len(games) == 0 {
		return nil, err
	}
	return games[0], nil
}

// loadGames reads stored games in order. One that is in progress comes without its moves.
func (e *Engine) loadGames(ctx context.Context, where string, args ...any) ([]*Game, error) {
	var rows []struct {
		ID            int64
		Status        Status
		Result        rules.Result
		Termination   rules.Termination
		FEN, SAN, UCI string
		WhiteMs       int64  `db:"white_ms"`
		BlackMs       int64  `db:"black_ms"`
		EndedAtMs     int64  `db:"ended_at_ms"`
		PGNHash       string `db:"pgn_hash"`
	}
	if err := e.db.SelectContext(ctx, &rows, `SELECT id, status, result, termination, fen, san, uci, white_ms, black_ms, ended_at_ms, pgn_hash
			FROM games WHERE `+where+` ORDER BY id`, args...); err != nil {
		return nil, fmt.Errorf("read games: %w", err)
	}
	games := make([]*Game, len(rows))
	var round *Round
	var startedAt time.Time
	for i, row := range rows {
		id := tournament.GameOfPool(row.ID)
		if round == nil || round.Tournament != id.Tournament || round.Number != id.Round {
			var err error
			if round, startedAt, err = e.loadRound(ctx, id); err != nil {
				return nil, err
			}
		}
		game := round.Unplayed(id.Index)
		game.Status, game.StartedAt = row.Status, startedAt
		if row.Status != InProgress {
			game.Result, game.Termination, game.FEN, game.PGNHash = row.Result, row.Termination, row.FEN, row.PGNHash
			game.SAN, game.UCI, game.EndedAt = strings.Fields(row.SAN), strings.Fields(row.UCI), time.UnixMilli(row.EndedAtMs)
			game.left = [2]time.Duration{time.Duration(row.WhiteMs) * time.Millisecond, time.Duration(row.BlackMs) * time.Millisecond}
		}
		games[i] = game
	}
	return games, nil
}

func (e *Engine) loadRound(ctx context.Context, id tournament.GameID) (*Round, time.Time, error) {
	var row struct {
		Terms       []byte
		StartedAtMs int64 `db:"started_at_ms"`
	}
	round := new(Round)
	err := e.db.GetContext(ctx, &row, `SELECT terms, started_at_ms FROM played_rounds WHERE tournament_id = $1 AND round = $2`, id.Tournament, id.Round)
	if err == nil {
		err = json.Unmarshal(row.Terms, round)
	}
	if err != nil {
		return nil, time.Time{}, fmt.Errorf("read the round of game %s: %w", id, err)
	}
	return round, time.UnixMilli(row.StartedAtMs), nil
}
