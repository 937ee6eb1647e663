package play

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// reopenedSeq puts the events of a reopened game after all those of its first life.
const reopenedSeq = 1 << 32

// Ruling is how the referee ended a game.
type Ruling struct {
	Moves  []RefereedMove
	Result rules.Result
	// Termination is empty where the board shows it.
	Termination rules.Termination
	Ground      string
	// KeepsPGN is set if the hash of the stored PGN is on chain.
	KeepsPGN bool
}

// Rule makes a game of the host's what a ruling says, whether it is in progress or over.
func (h *Host) Rule(ctx context.Context, id ID, ruling Ruling) error {
	ruled := false
	err := h.tell(ctx, id, func(r *runner) error {
		over, comments, err := h.engine.ruled(h.ctx, r.stoppedAt(time.Now()), ruling)
		if err != nil {
			return err
		}
		ruled = true
		return r.storeEnding(over, comments).err
	})
	if err != nil || ruled {
		return err
	}
	game, err := h.engine.loadGame(ctx, id)
	if err != nil || game == nil {
		return err
	}
	if game.Status == InProgress {
		return ErrUnavailable
	}
	over, comments, err := h.engine.ruled(ctx, game, ruling)
	if err != nil {
		return err
	}
	return h.engine.saveEnding(h.ctx, over, comments)
}

func (e *Engine) ruled(ctx context.Context, game *Game, ruling Ruling) (*Game, map[int]string, error) {
	states, comments, err := e.replayRefereed(ctx, game, ruling.Moves, ruling.KeepsPGN)
	if err != nil {
		return nil, nil, err
	}
	over := states[len(states)-1]
	if slices.Equal(over.UCI, game.UCI) {
		over.left, over.proof.LastMoves = game.left, game.proof.LastMoves
	}
	over.Status, over.Result, over.proof.Ruling = Completed, ruling.Result, ruling.Ground
	if ruling.Termination != "" {
		over.Termination = ruling.Termination
	}
	if over.Termination == rules.Timeout && over.Result == rules.WhiteWins {
		over.left[Black] = 0
	} else if over.Termination == rules.Timeout {
		over.left[White] = 0
	}
	if over.Result == game.Result && over.Termination == game.Termination {
		over.proof.Resignation = game.proof.Resignation
	}
	e.stampEnding(over)
	return over, comments, nil
}

// replayRefereed returns a game at its start and after each of the referee's moves. As far as those were played here
// too, they keep their clocks and comments.
func (e *Engine) replayRefereed(
	ctx context.Context, game *Game, moves []RefereedMove, keepsPGN bool,
) (states []*Game, comments map[int]string, err error) {
	recorded, err := e.recordedPlies(ctx, game)
	if err != nil {
		return nil, nil, err
	}
	next, board := e.setUp(game)
	if keepsPGN && game.PGNHash != "" {
		next.proof.KeptHash = game.PGNHash
	}
	states, comments = []*Game{next}, map[int]string{}
	shared := min(sharedPlies(game.UCI, moves), len(recorded))
	for ply := len(game.Opening); ply < len(moves); ply++ {
		refereed := moves[ply]
		move, err := board.Parse(refereed.UCI)
		if err != nil {
			return nil, nil, fmt.Errorf("replay the referee's moves in game %s: %w", game.Name, err)
		}
		if ply < shared {
			refereed.ClockMs, comments[ply] = recorded[ply].ClockMs, recorded[ply].Comment
			// That clock is older than the block, and a receipt with the block's time would give back the time between.
			refereed.AtMs = game.proof.StartedAtMs
		}
		next = next.afterRefereed(board, move, refereed)
		states = append(states, next)
	}
	return states, comments, nil
}

// recordedPlies returns the clocks and comments of a game. One that is over has them only in its PGN.
func (e *Engine) recordedPlies(ctx context.Context, game *Game) ([]rules.Ply, error) {
	if game.Status == InProgress {
		comments, err := e.loadComments(ctx, game.ID)
		return game.plies(comments), err
	}
	pgn, err := e.storedPGN(ctx, game.ID, game.Status)
	if err != nil {
		return nil, err
	}
	record, err := rules.ParsePGN([]byte(pgn))
	return record.Plies, err
}

// Reopen has a game that has ended here go on from the referee's moves, and prompts its mover. One that is in progress
// with other moves is only aborted, so that every node has let go of it by the time that it is reopened.
func (h *Host) Reopen(ctx context.Context, game *Game, moves []RefereedMove, keepsPGN bool) error {
	if game.Status == InProgress {
		_, err := h.engine.ask(ctx, request{Action: Action{Game: game.ID}, evenIfFlagged: true, serve: (*runner).abort})
		return err
	}
	states, comments, err := h.engine.replayRefereed(ctx, game, moves, keepsPGN)
	if err != nil {
		return err
	}
	reopened := states[0].proof
	reopened.Reopened = true
	err = h.engine.db.Write(h.ctx, func(tx *store.Tx) error {
		for _, state := range states[1:] {
			if err := h.engine.moves.InsertIn(tx, moveRow(state, comments[len(state.SAN)-1])); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`UPDATE games SET status = 'in_progress', result = 'undecided', pgn_hash = $2, proof = $3 WHERE id = $1`,
			game.ID, reopened.KeptHash, storedProof(game.Terms, reopened))
		return err
	})
	if err != nil {
		return err
	}
	return h.Adopt(ctx)
}

// openReopened lists a reopened game with no events for its old moves, which a simple bot would answer again.
func (e *Engine) openReopened(ctx context.Context, stored *Game) error {
	g, err := e.replayed(ctx, stored)
	game := *g.state.Load()
	if err != nil || game.Status != InProgress {
		return err
	}
	game.Seq += reopenedSeq
	g.state.Store(&game)
	g.mu.Lock()
	defer g.mu.Unlock()
	e.live.add(g)
	e.publish(Prompt, &game)
	return nil
}
