package chain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
)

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
		answer, err = read(big.NewInt(max(s.block, int64(newest))))
		return answer, asLagging(err)
	})
}

// CallContract makes State an ethereum.ContractCaller. The block is the state's own.
func (s State) CallContract(ctx context.Context, call ethereum.CallMsg, _ *big.Int) ([]byte, error) {
	return readState(ctx, s, func(block *big.Int) ([]byte, error) { return s.client.CallContract(ctx, call, block) })
}

// EstimateGas returns the gas that a call would use.
func (s State) EstimateGas(ctx context.Context, call ethereum.CallMsg) (uint64, error) {
	return readState(ctx, s, func(block *big.Int) (uint64, error) {
		if block == nil {
			return s.client.EstimateGas(ctx, call)
		}
		return s.client.EstimateGasAtBlock(ctx, call, block)
	})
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
