// Package uci runs a chess engine that speaks UCI, in as many processes as a bot has games to think about.
package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// defaultMaxProcesses is not tied to the cores: sharing a core weakens a search, but waiting for one burns a clock.
	defaultMaxProcesses = 8
	defaultLoadTime     = time.Minute
	// slowStart is when the user is told what the wait is for.
	slowStart = 5 * time.Second
	// maxRestarts is how many new processes one move may use up.
	maxRestarts = 2
)

// ErrClosed is the pool's error during and after Close.
var ErrClosed = errors.New("the engine has been shut down")

// Config says which engine to run, and how.
type Config struct {
	// Command is a path, or a name on PATH or in /usr/games. It gets Args as they are, with no shell.
	Command string
	Args    []string
	// Options are UCI options, named in any letter case.
	Options map[string]string
	Limits  Limits
	// LagMargin is taken off both clocks, for the move's way to the gateway.
	LagMargin time.Duration
	// LoadTime is how long each step of a process's start may take. It is a minute if 0.
	LoadTime time.Duration
	// MaxProcesses is 8 if 0. Processes start as they are needed.
	MaxProcesses int
	// Background is for an engine beside a server: it gets one thread, the lowest priority, and no variable but PATH.
	Background bool
	// Log hears of restarts. It may be nil.
	Log *slog.Logger
}

// Pool is safe for concurrent use.
type Pool struct {
	config Config
	name   string

	// open ends with Close.
	open     context.Context
	shutDown context.CancelFunc

	mu   sync.Mutex
	idle []*engine
	// busy counts the processes that are searching or loading.
	busy    int
	loading *load
	changed wait.Signal
}

// Open starts one process and has it search, so that a wrong command, option or file is reported now and not in
// the first game. The context bounds only that start, and the pool lasts until Close.
func Open(ctx context.Context, config Config) (*Pool, error) {
	shortest := min(config.Limits.MoveTime, config.LagMargin, config.LoadTime)
	if shortest < 0 || config.Limits.Nodes < 0 || config.Limits.Depth < 0 || config.MaxProcesses < 0 {
		return nil, errors.New("the engine's times, nodes, depth and number of processes cannot be negative")
	}
	config.MaxProcesses = cmp.Or(config.MaxProcesses, defaultMaxProcesses)
	config.LoadTime = cmp.Or(config.LoadTime, defaultLoadTime)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	var err error
	if config.Command, err = findProgram(config.Command); err != nil {
		return nil, err
	}
	notice := time.AfterFunc(slowStart, func() {
		config.Log.Warn("waiting for the engine to load", "engine", config.Command, "limit", config.LoadTime)
	})
	defer notice.Stop()
	first, err := startEngine(ctx, config)
	if err != nil {
		return nil, err
	}
	p := &Pool{config: config, name: first.name, idle: []*engine{first}}
	p.open, p.shutDown = context.WithCancel(context.Background())
	return p, nil
}

// Name is what the engine calls itself.
func (p *Pool) Name() string { return p.name }

// BestMove returns a legal move in UCI. The mover's clock is taken to be running from the moment of the call.
func (p *Pool) BestMove(ctx context.Context, position Position) (move string, err error) {
	r, err := newRequest(position, p.config.Limits, p.config.LagMargin)
	if err != nil {
		return "", err
	}
	err = p.retry(ctx, r.moves, func(ctx context.Context, e *engine) (err error) {
		move, err = e.search(ctx, r)
		return err
	})
	return move, err
}

// Check returns an error unless the engine can make a move now.
func (p *Pool) Check(ctx context.Context) error {
	return p.retry(ctx, nil, func(ctx context.Context, e *engine) error { return e.trialSearch(ctx) })
}

// retry gives a job to one process after another, for as long as they crash, hang or answer with illegal moves.
func (p *Pool) retry(ctx context.Context, moves []string, job func(context.Context, *engine) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(p.open, func() { cancel(ErrClosed) })()

	// Whatever killed one idle process may have killed them all, so each adds an attempt.
	p.mu.Lock()
	attempts := max(len(p.idle), 1) + maxRestarts
	p.mu.Unlock()
	for attempt := 1; ; attempt++ {
		e, err := p.acquire(ctx, moves)
		if err == nil {
			err = job(ctx, e)
			p.release(e, err)
		}
		switch {
		case p.open.Err() != nil:
			return ErrClosed
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err == nil:
			return nil
		case attempt == attempts:
			return fmt.Errorf("the engine gave no move in %d attempts: %w", attempts, err)
		}
		p.config.Log.Warn("restarting the engine", "engine", p.name, "cause", err)
	}
}

// Close stops every search, and returns once every process has ended.
func (p *Pool) Close() {
	p.shutDown()
	var idle []*engine
	// The wait fails only with its context.
	_ = p.changed.Until(context.Background(), func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		idle = append(idle, p.idle...)
		p.idle = nil
		return p.busy == 0
	})
	var quitting sync.WaitGroup
	for _, e := range idle {
		quitting.Go(e.quit)
	}
	quitting.Wait()
}
