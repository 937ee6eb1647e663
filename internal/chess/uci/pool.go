// Package uci runs a chess engine that speaks UCI, in as many processes as a bot has games to think about.
package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// DefaultMaxProcesses is not tied to the cores: sharing a core weakens a search, but waiting for one burns a clock.
	DefaultMaxProcesses = 8

	maxAttempts = 3
)

// ErrClosed is BestMove's error during and after Close.
var ErrClosed = errors.New("the engine has been shut down")

// Config says which engine to run, and how.
type Config struct {
	Command      string            // a path, or a name on PATH or in /usr/games
	Args         []string          // passed as they are, with no shell
	Options      map[string]string // UCI options, named in any letter case
	MoveTime     time.Duration     // 0 lets the engine manage its clock
	LagMargin    time.Duration     // taken off both clocks, for the move's way to the gateway
	MaxProcesses int               // 0 means DefaultMaxProcesses; they start as they are needed
	Log          *slog.Logger      // hears of restarts; may be nil
}

// Pool is safe for concurrent use.
type Pool struct {
	config Config
	name   string

	open     context.Context // ends with Close
	shutDown context.CancelFunc
	slots    *semaphore.Weighted // one is held for the whole of each search

	mu   sync.Mutex
	idle []*engine
}

// Open starts one process, so that a wrong command or option is reported now and not in the first game. ctx bounds
// only that start; the pool lasts until Close.
func Open(ctx context.Context, config Config) (*Pool, error) {
	if config.MoveTime < 0 || config.LagMargin < 0 || config.MaxProcesses < 0 {
		return nil, errors.New("the engine's move time, lag margin and number of processes cannot be negative")
	}
	config.MaxProcesses = cmp.Or(config.MaxProcesses, DefaultMaxProcesses)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	var err error
	if config.Command, err = findProgram(config.Command); err != nil {
		return nil, err
	}
	first, err := startEngine(ctx, config)
	if err != nil {
		return nil, err
	}
	p := &Pool{config: config, name: first.name, idle: []*engine{first}, slots: semaphore.NewWeighted(int64(config.MaxProcesses))}
	p.open, p.shutDown = context.WithCancel(context.Background())
	return p, nil
}

// Name is what the engine calls itself.
func (p *Pool) Name() string { return p.name }

// BestMove returns a legal move in UCI. An engine that crashes, hangs or answers with an illegal move is replaced and
// asked again, three times in all. The mover's clock is taken to be running from the moment of the call.
func (p *Pool) BestMove(ctx context.Context, position Position) (string, error) {
	q, err := newQuestion(position, p.config)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(p.open, func() { cancel(ErrClosed) })()

	if p.slots.Acquire(ctx, 1) != nil {
		return "", context.Cause(ctx)
	}
	defer p.slots.Release(1)
	if p.open.Err() != nil {
		return "", ErrClosed
	}

	for attempt := 1; ; attempt++ {
		move, err := p.ask(ctx, q, attempt == 1)
		switch {
		case ctx.Err() != nil:
			return "", context.Cause(ctx)
		case err == nil:
			return move, nil
		case attempt == maxAttempts:
			return "", fmt.Errorf("the engine gave no move in %d attempts: %w", maxAttempts, err)
		}
		p.config.Log.Warn("restarting the engine", "engine", p.name, "cause", err)
	}
}

// ask makes one attempt. A retry does not reuse a process: whatever killed one may have killed all the idle ones.
func (p *Pool) ask(ctx context.Context, q question, reuse bool) (string, error) {
	e := p.take(q.moves)
	if e != nil && !reuse {
		e.kill()
		e = nil
	}
	if e == nil {
		starting, cancel := context.WithTimeoutCause(ctx, q.startLimit(), errors.New("the engine was too slow to start"))
		defer cancel()
		var err error
		if e, err = startEngine(starting, p.config); err != nil {
			return "", err
		}
	}
	move, err := e.search(ctx, q)
	if err != nil {
		e.kill()
		return "", err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, e)
	return move, nil
}

// take returns an idle process or nil. It prefers the one that last played this game, whose hash table still helps.
func (p *Pool) take(moves []string) *engine {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	i := max(slices.IndexFunc(p.idle, func(e *engine) bool { return e.playing(moves) }), 0)
	e := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return e
}

// Close stops every search, and returns once every process has ended.
func (p *Pool) Close() {
	p.shutDown()
	all := int64(p.config.MaxProcesses)
	_ = p.slots.Acquire(context.Background(), all) // fails only with its context
	defer p.slots.Release(all)
	var quitting sync.WaitGroup
	for e := p.take(nil); e != nil; e = p.take(nil) {
		quitting.Go(e.quit)
	}
	quitting.Wait()
}
