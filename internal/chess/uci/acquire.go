package uci

import (
	"context"
	"slices"
)

// A load is the start of one more process. It belongs to the pool and not to the move that called for it, so an
// engine that takes longer to load than that move can wait is still there for a later one.
type load struct {
	// err is set, under the pool's lock, if the start fails.
	err error
}

// acquire takes the first process to be free. Meanwhile it has another load, if there is room for one.
func (p *Pool) acquire(ctx context.Context, moves []string) (e *engine, err error) {
	var awaited *load
	interrupted := p.changed.Until(ctx, func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		switch {
		case p.open.Err() != nil:
			err = ErrClosed
		case ctx.Err() != nil:
			err = context.Cause(ctx)
		case len(p.idle) > 0:
			e = p.takeIdle(moves)
		case awaited != nil && awaited.err != nil:
			err = awaited.err
		case p.loading == nil && p.busy < p.config.MaxProcesses:
			p.startLoad()
		}
		awaited = p.loading
		return e != nil || err != nil
	})
	if interrupted != nil {
		return nil, interrupted
	}
	return e, err
}

// takeIdle prefers the process that last played this game, whose hash table still helps. It needs the lock.
func (p *Pool) takeIdle(moves []string) *engine {
	i := max(slices.IndexFunc(p.idle, func(e *engine) bool { return len(e.moves) > 0 && e.playing(moves) }), 0)
	e := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	p.busy++
	return e
}

// startLoad needs the lock. Only one process loads at a time, since several would slow each other.
func (p *Pool) startLoad() {
	p.loading = new(load)
	p.busy++
	go func() {
		e, err := startEngine(p.open, p.config)
		defer p.changed.Fire()
		p.mu.Lock()
		defer p.mu.Unlock()
		p.loading.err = err
		p.loading = nil
		p.busy--
		if err == nil {
			p.idle = append(p.idle, e)
		}
	}()
}

// release takes a process back, and kills it if its job failed.
func (p *Pool) release(e *engine, failure error) {
	if failure != nil {
		e.kill()
	}
	defer p.changed.Fire()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.busy--
	if failure == nil {
		p.idle = append(p.idle, e)
	}
}
