package bot

import (
	"context"
	"log/slog"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

// Engine plays by a UCI engine.
type Engine struct {
	Fallback

	pool      *uci.Pool
	lagMargin time.Duration
	log       *slog.Logger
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

// Check says why the engine is not worth an entry fee, or returns nil. An engine keeps to any clock.
func (e *Engine) Check(ctx context.Context, _ client.TimeControl) error {
	if err := e.pool.Check(ctx); err != nil {
		return err
	}
	return e.CheckShare(e.Name())
}

// Move is a client.Player.
func (e *Engine) Move(ctx context.Context, game client.Game) (string, error) {
	if e.skip(game) {
		return e.HouseMove(ctx, game)
	}
	position := uci.Position{
		Moves:     game.UCIMoves,
		WhiteTime: time.Duration(game.WhiteTimeMs) * time.Millisecond,
		BlackTime: time.Duration(game.BlackTimeMs) * time.Millisecond,
		BaseTime:  time.Duration(game.TimeControl.BaseTimeSeconds) * time.Second,
		Increment: time.Duration(game.TimeControl.IncrementSeconds) * time.Second,
	}
	clock := [2]time.Duration{position.WhiteTime, position.BlackTime}[game.MoveCount%2]
	// A sound engine is stopped at half its clock. The last third is kept from restarts, for the house bot's move.
	thinking, cancel := context.WithTimeout(ctx, (clock-e.lagMargin)*2/3)
	defer cancel()
	move, err := e.pool.BestMove(thinking, position)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	e.Record(game, err)
	if err == nil {
		return move, nil
	}
	e.log.Warn("the house bot moves in place of the engine", "game", game.GameID, "cause", err)
	return e.HouseMove(ctx, game)
}
