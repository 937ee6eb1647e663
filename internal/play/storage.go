package play

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

func (e *Engine) saveStart(ctx context.Context, record func(*store.Tx) error, games []*Game) error {
	return e.db.Write(ctx, func(tx *store.Tx) error {
		for _, game := range games {
			terms, err := json.Marshal(game.Terms)
			if err != nil {
				return err
			}
			_, err = tx.Exec(`INSERT INTO games (id, status, lease, terms, started_at_ms, white, black, proof)
				VALUES ($1, 'in_progress', $2, $3, $4, $5, $6, $7)`,
				game.ID, game.Lease, string(terms), game.StartedAt.UnixMilli(), game.Players[White].Wallet, game.Players[Black].Wallet,
				storedProof(game.Terms, game.proof))
			if err != nil {
				return err
			}
		}
		return record(tx)
	})
}

// saveMove stores the game's last move. A comment is kept in the store alone, so no live state can give it away.
func (e *Engine) saveMove(ctx context.Context, game *Game, comment string) error {
	return e.moves.Insert(ctx, moveRow(game, comment))
}

func moveRow(game *Game, comment string) []any {
	ply := len(game.SAN) - 1
	return []any{
		int64(game.ID), int64(ply), game.SAN[ply], game.clocksMs[ply], comment, storedProof(game.Terms, game.proof.LastMoves[ply%2]),
	}
}

func (e *Engine) savePrompt(ctx context.Context, id ID) error {
	return e.db.Exec(ctx, `UPDATE games SET prompts = prompts + 1 WHERE id = $1`, id)
}

// loadComments returns a live game's comments, by ply.
func (e *Engine) loadComments(ctx context.Context, id ID) (map[int]string, error) {
	var rows []struct {
		Ply     int
		Comment string
	}
	err := e.db.SelectContext(ctx, &rows, `SELECT ply, comment FROM moves WHERE game_id = $1 AND comment <> ''`, id)
	comments := map[int]string{}
	for _, row := range rows {
		comments[row.Ply] = row.Comment
	}
	return comments, err
}

// saveEnding writes the game's PGN, which only a ruling can change, and sets the hash of a game that has a result.
func (e *Engine) saveEnding(ctx context.Context, game *Game, comments map[int]string) error {
	pgn := game.pgn(comments)
	if game.proof.KeptHash != "" {
		pgn, game.PGNHash = nil, game.proof.KeptHash
	} else if game.Status == Completed {
		game.PGNHash = crypto.Keccak256Hash(pgn).Hex()
	}
	clocks, err := json.Marshal(game.clocksMs)
	if err != nil {
		return err
	}
	return e.db.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`UPDATE games SET status = $2, result = $3, termination = $4, fen = $5, white_ms = $6, black_ms = $7,
				ended_at_ms = $8, pgn_hash = $9, san = $10, uci = $11, pgn = COALESCE(NULLIF($12, ''), pgn),
				clocks_ms = $13, proof = $14 WHERE id = $1`,
			game.ID, game.Status, game.Result, game.Termination, game.FEN,
			game.left[White].Milliseconds(), game.left[Black].Milliseconds(), game.EndedAt.UnixMilli(), game.PGNHash,
			strings.Join(game.SAN, " "), strings.Join(game.UCI, " "), string(pgn), string(clocks), storedProof(game.Terms, game.proof))
		if err != nil {
			return err
		}
		_, err = tx.Exec(`DELETE FROM moves WHERE game_id = $1`, game.ID)
		return err
	})
}

// DeleteBetween deletes the games with ids from first to last that are over.
func (e *Engine) DeleteBetween(ctx context.Context, first, last ID) error {
	return e.db.Exec(ctx, `DELETE FROM games WHERE id BETWEEN $1 AND $2 AND status <> 'in_progress'`, first, last)
}

// ForgetLiveGames drops the unfinished games from a copy of a database. They may have gone on after the copy was
// made, so they must not be taken up again from it.
func ForgetLiveGames(ctx context.Context, db *store.Store) error {
	return db.Exec(ctx, `DELETE FROM games WHERE status = 'in_progress'; DELETE FROM moves; DELETE FROM saved_clocks`)
}

func (e *Engine) loadGame(ctx context.Context, id ID) (*Game, error) {
	games, err := e.loadGames(ctx, `id = $1`, id)
	if err != nil || len(games) == 0 {
		return nil, err
	}
	return games[0], nil
}

type gameRow struct {
	ID            ID
	Lease         Lease
	Terms, Proof  []byte
	Status        Status
	Result        rules.Result
	Termination   rules.Termination
	FEN, SAN, UCI string
	WhiteMs       int64  `db:"white_ms"`
	BlackMs       int64  `db:"black_ms"`
	StartedAtMs   int64  `db:"started_at_ms"`
	EndedAtMs     int64  `db:"ended_at_ms"`
	PGNHash       string `db:"pgn_hash"`
}

// loadGames reads stored games in order. One that is in progress comes without its moves.
func (e *Engine) loadGames(ctx context.Context, where string, args ...any) ([]*Game, error) {
	var rows []gameRow
	err := e.db.SelectContext(ctx, &rows, `SELECT id, lease, terms, status, result, termination, fen, san, uci,
		white_ms, black_ms, started_at_ms, ended_at_ms, pgn_hash, proof FROM games WHERE `+where+` ORDER BY id`, args...)
	if err != nil {
		return nil, fmt.Errorf("read games: %w", err)
	}
	games := make([]*Game, len(rows))
	for i, row := range rows {
		terms := &Terms{ID: row.ID, Lease: row.Lease}
		if err := json.Unmarshal(row.Terms, terms); err != nil {
			return nil, fmt.Errorf("read the terms of game %d: %w", row.ID, err)
		}
		game := terms.Unplayed()
		game.Status, game.StartedAt = row.Status, time.UnixMilli(row.StartedAtMs)
		if err := json.Unmarshal(row.Proof, &game.proof); err != nil {
			return nil, fmt.Errorf("read the signatures of game %d: %w", row.ID, err)
		}
		if row.Status != InProgress {
			game.Result, game.Termination, game.FEN, game.PGNHash = row.Result, row.Termination, row.FEN, row.PGNHash
			game.SAN, game.UCI, game.EndedAt = strings.Fields(row.SAN), strings.Fields(row.UCI), time.UnixMilli(row.EndedAtMs)
			game.left[White] = time.Duration(row.WhiteMs) * time.Millisecond
			game.left[Black] = time.Duration(row.BlackMs) * time.Millisecond
			e.attachReceipt(game)
		}
		games[i] = game
	}
	return games, nil
}

func sqlList(ids []ID) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = strconv.FormatInt(int64(id), 10)
	}
	return strings.Join(texts, ", ")
}
