package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// A read that meets a lagging backend is made up to lagTries times, over about two seconds.
const (
	lagTries    = 10
	lagPause    = 20 * time.Millisecond
	maxLagPause = 400 * time.Millisecond
)

// ErrLagging marks an answer from a backend that does not have the block in question.
var ErrLagging = errors.New("the RPC endpoint lags")

// RetryLagging repeats a read that fails with ErrLagging. One URL usually stands for several backends, so the next
// request may well reach one that is ahead.
func RetryLagging[T any](ctx context.Context, read func() (T, error)) (T, error) {
	for try, pause := 1, lagPause; ; try, pause = try+1, min(2*pause, maxLagPause) {
		answer, err := read()
		if !errors.Is(err, ErrLagging) || try == lagTries || !wait.Sleep(ctx, pause, nil) {
			return answer, err
		}
	}
}

// Reverted reports whether an error is a contract's refusal of a call.
func Reverted(err error) bool {
	answer, answered := errors.AsType[rpc.Error](err)
	return answered && strings.Contains(strings.ToLower(answer.Error()), "revert")
}

// State reads accounts and contracts. "latest" means whatever the backend that answers has got to, so State names
// its block by number, which a backend that lags has to refuse.
type State struct {
	client *Client
	block  int64
	// orLater moves the reads on to the newest block, since providers keep little old state.
	orLater bool
}

// At returns the state after a block.
func (c *Client) At(block int64) State { return State{client: c, block: block} }

// Since returns the newest state, which is never older than a block. With 0, it is the backend's "latest".
func (c *Client) Since(block int64) State { return State{client: c, block: block, orLater: true} }

func readState[T any](ctx context.Context, s State, read func(block *big.Int) (T, error)) (T, error) {
	if s.orLater && s.block == 0 {
		return read(nil)
	}
	return RetryLagging(ctx, func() (answer T, err error) {
		var newest uint64
		if s.orLater {
			if newest, err = s.client.BlockNumber(ctx); err != nil {
				return answer, err
			}
		}
		block := max(s.block, int64(newest))
		answer, err = read(big.NewInt(block))
		// Providers word a missing block in too many ways to match.
		if _, refused := errors.AsType[rpc.Error](err); refused && !Reverted(err) {
			err = fmt.Errorf("%w, or refuses to read block %d: %w", ErrLagging, block, err)
		}
		return answer, err
	})
}

// CallContract makes State an ethereum.ContractCaller. The block is the state's own.
func (s State) CallContract(ctx context.Context, call ethereum.CallMsg, _ *big.Int) ([]byte, error) {
	return readState(ctx, s, func(block *big.Int) ([]byte, error) { return s.client.CallContract(ctx, call, block) })
}

// Nonce counts an account's mined transactions.
func (s State) Nonce(ctx context.Context, account common.Address) (uint64, error) {
	return readState(ctx, s, func(block *big.Int) (uint64, error) { return s.client.NonceAt(ctx, account, block) })
}

// Balance returns what an account holds of the chain's coin.
func (s State) Balance(ctx context.Context, account common.Address) (*big.Int, error) {
	return readState(ctx, s, func(block *big.Int) (*big.Int, error) { return s.client.BalanceAt(ctx, account, block) })
}

// Code returns an account's code.
func (s State) Code(ctx context.Context, account common.Address) ([]byte, error) {
	return readState(ctx, s, func(block *big.Int) ([]byte, error) { return s.client.CodeAt(ctx, account, block) })
}
