package play

import (
	"context"
	"sync/atomic"
	"time"
)

// OtherNode stands for a second node, which may be missing, frozen or out of reach.
type OtherNode struct {
	alone
	// Host, if set, is its engine, which tells of its games.
	Host         *Engine
	MissingSince atomic.Pointer[time.Time]
	Unreachable  atomic.Bool
	frozenUntil  atomic.Pointer[time.Time]
	stall        atomic.Int64
}

func (e *Engine) WithOtherNode() *OtherNode {
	other := &OtherNode{alone: alone{e}}
	e.peers = other
	return other
}

func (o *OtherNode) Missing() time.Duration {
	if since := o.MissingSince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// Freeze has the node say nothing for a while, and then tell of its stall only when asked.
func (o *OtherNode) Freeze(length time.Duration) {
	o.frozenUntil.Store(new(time.Now().Add(length)))
	o.stall.Store(int64(newStall(length)))
}

// Tell is the wake-up in which the node tells of its stall.
func (o *OtherNode) Tell() { o.engine.clock.exclude(stall(o.stall.Load())) }

func (o *OtherNode) stalls(context.Context) ([]stall, error) {
	if o.Unreachable.Load() {
		return nil, context.DeadlineExceeded
	}
	if until := o.frozenUntil.Load(); until != nil {
		time.Sleep(time.Until(*until))
	}
	return []stall{stall(o.stall.Load())}, nil
}

func (o *OtherNode) progress(ctx context.Context, _ *Game, q progressQuery) (*progress, error) {
	if o.Host == nil {
		return nil, context.DeadlineExceeded
	}
	return o.Host.tellProgress(ctx, q), nil
}

func (e *Engine) FollowWatched(ctx context.Context) { e.startFollowing(ctx, e.live.all()) }

// ReadWatched is what a node does while another does not answer.
func (e *Engine) ReadWatched(ctx context.Context) error { return e.readWatched(ctx) }

func (e *Engine) RefundDowntime(lasted time.Duration) { e.refundDowntime(lasted) }

func (e *Engine) PromptAfter(ctx context.Context, id ID, wallet string, ago time.Duration) error {
	return e.promptAfter(ctx, lostMove{Game: id, Wallet: wallet, Ago: ago})
}
