// Package view reads contracts through their bindings.
package view

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// Call calls a view function at the latest block.
func Call[T any](ctx context.Context, chain ethereum.ContractCaller, contract common.Address, data []byte, unpack func([]byte) (T, error)) (value T, err error) {
	answer, err := chain.CallContract(ctx, ethereum.CallMsg{To: &contract, Data: data}, nil)
	if err != nil {
		return value, revert.Explain(err)
	}
	if len(answer) == 0 {
		return value, fmt.Errorf("there is no contract at %s on this chain", contract)
	}
	return unpack(answer)
}
