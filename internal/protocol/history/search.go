package history

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

const (
	narrowestRange = 100
	maxRanges      = 20_000
	// patience outlasts a limit on requests a minute.
	patience = 75 * time.Second
)

var errSearchLimit = fmt.Errorf("the logs were not found in %d ranges: use an RPC endpoint that serves wider ones", maxRanges)

// persist repeats a call that the provider refuses or fails, since providers word their limits in too many ways to match.
func persist[T any](ctx context.Context, call func() (T, error)) (T, error) {
	return chain.RetryFor(ctx, patience, func(err error) bool {
		lacking := errors.Is(err, chain.ErrLagging) && !chain.Refused(err)
		return !lacking && !chain.Reverted(err)
	}, call)
}

// persistent is an ethereum.ContractCaller that waits refusals out.
type persistent struct{ chain.State }

func (p persistent) CallContract(ctx context.Context, call ethereum.CallMsg, block *big.Int) ([]byte, error) {
	return persist(ctx, func() ([]byte, error) { return p.State.CallContract(ctx, call, block) })
}

// search looks for a contract's logs through a provider that may ration requests and ranges.
type search struct {
	client *chain.Client
	logs   *chain.LogReader
	// slow is called after each range that was as narrow as they get.
	slow       func()
	rangesLeft int
}

// take is given the logs of each range, and says whether it has enough.
type take func([]types.Log) (enough bool, err error)

func (s *search) block(ctx context.Context, number int64) (chain.Block, error) {
	block, err := persist(ctx, func() (chain.Block, error) { return s.client.BlockAt(ctx, number) })
	if errors.Is(err, chain.ErrLagging) {
		err = fmt.Errorf("%w: try an endpoint that keeps old blocks", err)
	}
	return block, err
}

// blockNear returns a block within narrowestRange of the given time. It goes back by the chain's own pace
// and overshoots little, since a provider may have dropped blocks not much older.
func (s *search) blockNear(ctx context.Context, at int64, head chain.Block) (number int64, err error) {
	early, late := head, head
	for step := int64(narrowestRange); early.Time > at && early.Number > 0; {
		late = early
		if early, err = s.block(ctx, max(0, late.Number-step)); err != nil {
			return 0, err
		}
		covered := head.Number - early.Number
		ahead := float64(covered) * float64(early.Time-at) / float64(max(1, head.Time-early.Time))
		step = min(int64(ahead), 4*covered) + covered/50 + narrowestRange
	}
	for late.Number-early.Number > narrowestRange {
		middle, err := s.block(ctx, (early.Number+late.Number)/2)
		if err != nil {
			return 0, err
		}
		if middle.Time > at {
			late = middle
		} else {
			early = middle
		}
	}
	return early.Number, nil
}

// step reads one range of logs, and says how far it got.
func (s *search) step(ctx context.Context, read func() ([]types.Log, int64, error)) (logs []types.Log, reached int64, err error) {
	if s.rangesLeft == 0 {
		return nil, 0, errSearchLimit
	}
	s.rangesLeft--
	logs, err = persist(ctx, func() (logs []types.Log, err error) {
		logs, reached, err = read()
		return logs, err
	})
	if s.logs.Span() <= narrowestRange {
		s.slow()
	}
	return logs, reached, err
}

// forward goes from one block to another, until enough is taken.
func (s *search) forward(ctx context.Context, from int64, to chain.Block, take take) error {
	for from <= to.Number {
		logs, reached, err := s.step(ctx, func() ([]types.Log, int64, error) { return s.logs.Next(ctx, from, to) })
		if err != nil {
			return err
		}
		if enough, err := take(logs); enough || err != nil {
			return err
		}
		from = reached + 1
	}
	return nil
}

// back goes from a block into the past, until enough is taken or as far as the earliest time at which what is wanted
// can lie. It returns the block at which to go on.
func (s *search) back(ctx context.Context, from, earliest int64, take take) (next int64, err error) {
	for from >= 0 {
		last, err := s.block(ctx, from)
		if err != nil || last.Time < earliest {
			return from, err
		}
		logs, reached, err := s.step(ctx, func() ([]types.Log, int64, error) { return s.logs.Previous(ctx, last) })
		if err != nil {
			return from, err
		}
		from = reached - 1
		if enough, err := take(logs); enough || err != nil {
			return from, err
		}
	}
	return from, nil
}

// backFrom is back, but first skips the blocks after the latest time at which what is wanted can lie.
func (s *search) backFrom(ctx context.Context, from, earliest, latest int64, take take) (next int64, err error) {
	last, err := s.block(ctx, max(0, from))
	if err != nil {
		return from, err
	}
	near, err := s.blockNear(ctx, latest, last)
	if err != nil {
		return from, err
	}
	return s.back(ctx, min(from, near+narrowestRange-1), earliest, take)
}
