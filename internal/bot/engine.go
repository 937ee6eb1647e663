package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

// maxRestMoves is the most moves for which a failing engine is left alone.
const maxRestMoves = 32

// Engine plays by a UCI engine. Where that gives no move the house bot moves instead, as a weak move is better
// than a lost game.
type Engine struct {
	pool      *uci.Pool
	lagMargin time.Duration
	log       *slog.Logger

	mu sync.Mutex
	// An engine that hangs costs clock each time that it is asked, so each failure in a row earns a longer rest.
	restLeft, nextRest int
}

// OpenEngine starts an engine. The config's Log may not be nil.
func OpenEngine(ctx context.Context, config uci.Config) (*Engine, error) {
	pool, err := uci.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Engine{pool: pool, lagMargin: config.LagMargin, log: config.Log}, nil
}

// Name is what the engine calls itself.
func (e *Engine) Name() string { return e.pool.Name() }

// Close ends the engine's processes.
func (e *Engine) Close() { e.pool.Close() }

// Move is a client.Player.
func (e *Engine) Move(ctx context.Context, game client.Game) (string, error) {
	if e.resting() {
		return House(ctx, game)
	}
	position := uci.Position{
		Moves: game.UCIMoves, Increment: time.Duration(game.TimeControl.IncrementSeconds) * time.Second,
		WhiteTime: time.Duration(game.WhiteTimeMs) * time.Millisecond, BlackTime: time.Duration(game.BlackTimeMs) * time.Millisecond,
	}
	clock := [2]time.Duration{position.WhiteTime, position.BlackTime}[game.MoveCount%2]
	// A sound engine is stopped at half its clock. The last third is kept from restarts, for the house bot's move.
	thinking, cancel := context.WithTimeout(ctx, (clock-e.lagMargin)*2/3)
	defer cancel()
	move, err := e.pool.BestMove(thinking, position)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	e.record(err)
	if err == nil {
		return move, nil
	}
	e.log.Warn("the house bot moves in place of the engine", "game", game.GameID, "cause", err)
	return House(ctx, game)
}

func (e *Engine) resting() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.restLeft == 0 {
		return false
	}
	e.restLeft--
	return true
}

func (e *Engine) record(failure error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if failure == nil {
		e.restLeft, e.nextRest = 0, 0
		return
	}
	e.restLeft, e.nextRest = e.nextRest, min(max(2*e.nextRest, 2), maxRestMoves)
}
