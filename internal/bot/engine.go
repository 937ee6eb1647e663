package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

// maxSkippedMoves is the most moves in a row for which a failing engine is not asked.
const maxSkippedMoves = 32

// Engine plays by a UCI engine. Where that gives no move the house bot moves instead, as a weak move is better
// than a lost game.
type Engine struct {
	pool      *uci.Pool
	lagMargin time.Duration
	log       *slog.Logger

	mu sync.Mutex
	// An engine that hangs costs clock each time that it is asked, so it skips more moves after each failure in a row.
	skipsLeft, nextSkips int
	// housePlies has, by tournament, the plies that the house bot chose. Practice games are under 0.
	housePlies map[int64]map[gamePly]bool
	// These count the moves since the engine last passed a check.
	engineMoves, houseMoves int
}

type gamePly struct {
	gameID string
	ply    int
}

// OpenEngine starts an engine. The config's Log may not be nil.
func OpenEngine(ctx context.Context, config uci.Config) (*Engine, error) {
	pool, err := uci.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Engine{pool: pool, lagMargin: config.LagMargin, log: config.Log, housePlies: map[int64]map[gamePly]bool{}}, nil
}

// Name is what the engine calls itself.
func (e *Engine) Name() string { return e.pool.Name() }

// Close ends the engine's processes.
func (e *Engine) Close() { e.pool.Close() }

// Check says why the engine is not worth an entry fee, or returns nil. A search has to work now, and the engine
// has to have made most of its moves since the last check, since some fail only in real positions.
func (e *Engine) Check(ctx context.Context) error {
	if err := e.pool.Check(ctx); err != nil {
		return err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.houseMoves > e.engineMoves {
		return fmt.Errorf("the house bot had to make %d of the last %d moves for %s",
			e.houseMoves, e.houseMoves+e.engineMoves, e.Name())
	}
	e.engineMoves, e.houseMoves = 0, 0
	e.skipsLeft, e.nextSkips = 0, 0
	return nil
}

// HouseMovesInGame returns how many moves of a finished game were the house bot's.
func (e *Engine) HouseMovesInGame(game client.Game) (count int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	chosen := e.housePlies[game.TournamentID]
	// The game may have ended before the last choice was played.
	delete(chosen, gamePly{game.GameID, game.MoveCount})
	for ply := range game.MoveCount {
		if chosen[gamePly{game.GameID, ply}] {
			count++
		}
	}
	return count
}

// TakeHouseMoves returns how many moves of a finished tournament were the house bot's, and forgets them.
func (e *Engine) TakeHouseMoves(tournamentID int64) int {
	e.mu.Lock()
	defer e.mu.Unlock()
	count := len(e.housePlies[tournamentID])
	delete(e.housePlies, tournamentID)
	return count
}

// Move is a client.Player.
func (e *Engine) Move(ctx context.Context, game client.Game) (string, error) {
	if e.skip() {
		return e.houseMove(ctx, game)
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
	e.record(err)
	if err == nil {
		return move, nil
	}
	e.log.Warn("the house bot moves in place of the engine", "game", game.GameID, "cause", err)
	return e.houseMove(ctx, game)
}

func (e *Engine) houseMove(ctx context.Context, game client.Game) (string, error) {
	e.mu.Lock()
	if e.housePlies[game.TournamentID] == nil {
		e.housePlies[game.TournamentID] = map[gamePly]bool{}
	}
	e.housePlies[game.TournamentID][gamePly{game.GameID, game.MoveCount}] = true
	e.houseMoves++
	e.mu.Unlock()
	return House(ctx, game)
}

// skip reports whether the engine is left out of this move.
func (e *Engine) skip() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.skipsLeft == 0 {
		return false
	}
	e.skipsLeft--
	return true
}

func (e *Engine) record(failure error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if failure == nil {
		e.engineMoves++
		e.skipsLeft, e.nextSkips = 0, 0
		return
	}
	e.skipsLeft = e.nextSkips
	e.nextSkips = min(max(2*e.nextSkips, 2), maxSkippedMoves)
}
