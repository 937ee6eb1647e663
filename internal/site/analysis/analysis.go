// Package analysis has an engine evaluate finished games for spectators. However many ask, it uses one process, at
// the lowest priority, for at most half of the time.
package analysis

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// The search of a position ends at the first of these.
	depth    = 12
	moveTime = 250 * time.Millisecond

	maxQueued = 16
	// maxKept games take 20 MB if all are of the greatest length.
	maxKept = 1000
	// retryAfter is how long a game that the engine failed on is left alone.
	retryAfter = time.Minute
)

// Analyst is safe for concurrent use.
type Analyst struct {
	engine *uci.Pool
	log    *slog.Logger
	queue  chan []string

	mu sync.Mutex
	// reports are kept by the game's moves. A game that is waiting has an empty one.
	reports lru.BasicLRU[string, report]
}

type report struct {
	scores   []uci.Score
	failedAt time.Time
}

// Engine names the program that evaluates games.
type Engine struct {
	Command string
	// Foreground runs it as any other engine. Otherwise it has the lowest priority, and a busy machine may starve it.
	Foreground bool
}

// Open starts an engine, which Close stops.
func Open(ctx context.Context, program Engine, log *slog.Logger) (*Analyst, error) {
	engine, err := uci.Open(ctx, uci.Config{
		Command: program.Command, Background: !program.Foreground,
		Limits: uci.Limits{Depth: depth, MoveTime: moveTime}, MaxProcesses: 1, Log: log,
	})
	if err != nil {
		return nil, err
	}
	return &Analyst{
		engine: engine, log: log, queue: make(chan []string, maxQueued), reports: lru.NewBasicLRU[string, report](maxKept),
	}, nil
}

// Close stops the engine.
func (a *Analyst) Close() { a.engine.Close() }

// Engine returns the engine's name.
func (a *Analyst) Engine() string { return a.engine.Name() }

// Scores returns a score for each of a game's positions, from the initial one. If it has none yet, it queues the
// game where there is room, and the caller asks again later.
func (a *Analyst) Scores(moves []string) (scores []uci.Score, failed bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r, known := a.reports.Get(keyOf(moves))
	failed = !r.failedAt.IsZero()
	if known && (!failed || time.Since(r.failedAt) < retryAfter) {
		return r.scores, failed
	}
	select {
	case a.queue <- moves:
		a.reports.Add(keyOf(moves), report{})
	default:
	}
	return nil, false
}

func keyOf(moves []string) string { return strings.Join(moves, " ") }

// Run evaluates the queued games until the context ends.
func (a *Analyst) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case moves := <-a.queue:
			r := a.evaluate(ctx, moves)
			a.mu.Lock()
			a.reports.Add(keyOf(moves), r)
			a.mu.Unlock()
		}
	}
}

func (a *Analyst) evaluate(ctx context.Context, moves []string) report {
	scores := make([]uci.Score, len(moves)+1)
	for ply := range scores {
		began := time.Now()
		score, err := a.engine.Evaluate(ctx, moves[:ply])
		// Resting for as long as the search took keeps the engine to half a core.
		running := wait.Sleep(ctx, time.Since(began), nil)
		if err != nil && running {
			a.log.Warn("a game could not be evaluated", "engine", a.Engine(), "error", err)
		}
		if err != nil {
			return report{failedAt: time.Now()}
		}
		scores[ply] = score
	}
	return report{scores: scores}
}
