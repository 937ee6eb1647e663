package node

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// silenceLimit is how long the chain may fail to answer, and stallLimit how long a real one may go without a
	// new final block, before the node calls itself unhealthy and tries another endpoint.
	silenceLimit = 15 * time.Second
	stallLimit   = time.Minute
	stuckAfter   = 2 * time.Minute
	// The database is looked at each second. The operator's gas and the chain's head cost RPC calls, so they wait longer.
	watchInterval = time.Second
	gasInterval   = 15 * time.Second
)

// vitals is what the watch last saw, so that neither the health route nor the metrics cause any work.
type vitals struct {
	advancedAt, gasAt, switchedAt time.Time
	block                         int64
	gas, gasNeeded                *big.Int
	waiting, stuck, unfinished    int
	appeals                       int
}

func (n *node) watch(ctx context.Context) {
	for v := *n.vitals.Load(); ; {
		if block := n.index.Status().Cursor.Number; block != v.block {
			v.block, v.advancedAt = block, time.Now()
		}
		if waiting, stuck, err := n.sender.Backlog(ctx, time.Now().Add(-stuckAfter)); err == nil {
			v.waiting, v.stuck = waiting, stuck
		}
		if ids, err := n.index.Unfinished(ctx); err == nil {
			v.unfinished = len(ids)
		}
		if count, err := n.index.OpenAppeals(ctx); err == nil {
			v.appeals = count
		}
		if time.Since(v.gasAt) >= gasInterval {
			v.gasAt = time.Now()
			// The index reports a chain that does not answer.
			_ = n.index.ReadHead(ctx)
			if gas, needed, err := n.gas(ctx); err == nil {
				v.gas, v.gasNeeded = gas, needed
			}
		}
		n.vitals.Store(new(v))
		// An endpoint can answer every request and still be of no use, which the transport cannot tell.
		if (n.chainTrouble() != nil || v.stuck > 0) && time.Since(v.switchedAt) >= silenceLimit {
			v.switchedAt = time.Now()
			n.chain.Switch()
		}
		if !wait.Sleep(ctx, watchInterval, nil) {
			return
		}
	}
}

func (n *node) openAppeals() int { return n.vitals.Load().appeals }

func (n *node) chainTrouble() error {
	status, still := n.index.Status(), time.Since(n.vitals.Load().advancedAt)
	if status.Err != nil && time.Since(status.FailingSince) > silenceLimit {
		return fmt.Errorf("the chain cannot be indexed: %w", status.Err)
	}
	if n.cfg.Real != nil && still > stallLimit {
		return fmt.Errorf("the chain has shown no new final block for %s", still.Round(time.Second))
	}
	return nil
}

// health returns the first thing that needs the operator's attention, causes before their effects.
func (n *node) health() error {
	status, v := n.index.Status(), n.vitals.Load()
	if !n.engine.Steady() {
		return errors.New("the database takes no writes, so games are paused")
	}
	if err := n.chainTrouble(); err != nil {
		return err
	}
	if !status.CaughtUp {
		return fmt.Errorf("the index is catching up with the chain, and is at block %d", status.Cursor.Number)
	}
	if v.gas != nil && v.gas.Cmp(v.gasNeeded) < 0 {
		return lowGas(n.sender.Address(), v.gas, v.gasNeeded)
	}
	if err := n.sender.Problem(); err != nil {
		return fmt.Errorf("the operator's transactions are not getting through: %w", err)
	}
	if v.stuck > 0 {
		return fmt.Errorf("%d of the operator's transactions have waited more than %s", v.stuck, stuckAfter)
	}
	if problems := n.orchestrator.Problems(); len(problems) > 0 {
		first := slices.Min(slices.Collect(maps.Keys(problems)))
		return fmt.Errorf("tournament %d cannot go on: %s", first, problems[first])
	}
	if err := n.scheduleErr.Load(); err != nil && *err != nil {
		return fmt.Errorf("a scheduled tournament cannot be opened: %w", *err)
	}
	return nil
}
