package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// sending sends the transactions of a deployment or an upgrade. Run again, it sends only what is missing.
type sending struct {
	client *chain.Client
	sender *outbox.Sender
	report io.Writer
	// begin is told of each step before it is sent.
	begin func(step string) error
	// scope tells a step from an earlier one with the same content, which it is meant to repeat.
	scope string
}

// asOf is for steps that a block shows to be due, which are taken even if an earlier run took them.
func (s sending) asOf(block int64) *sending {
	s.scope = fmt.Sprint("as of block ", block)
	return &s
}

// submit labels a step by its content. If a contract has to be sent again and lands at another address, the steps
// that name it are therefore taken again too, and no others.
func (s *sending) submit(
	ctx context.Context, name string, to *common.Address, data []byte,
) (label string, nonce uint64, err error) {
	if err := s.begin(name); err != nil {
		return "", 0, err
	}
	label = fmt.Sprintf("%s (%x)", name, crypto.Keccak256(fmt.Append([]byte(s.scope), to), data)[:8])
	nonce, err = patiently(ctx, func() (uint64, error) {
		return s.sender.Submit(ctx, outbox.Call{Label: label, To: to, Data: data})
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", name, revert.Explain(err))
	}
	return label, nonce, err
}

// createAll sends the contracts that layOut creates, waits until they are final, and returns the block of the first.
func (s *sending) createAll(ctx context.Context, layOut func(creator)) (contracts []Contract, first int64, err error) {
	var labels []string
	layOut(func(contract artifact, arguments []byte) common.Address {
		if err != nil {
			return nobody
		}
		var label string
		var nonce uint64
		label, nonce, err = s.submit(ctx, contract.name, nil, contract.creation(arguments))
		address := crypto.CreateAddress(s.sender.Address(), nonce)
		labels = append(labels, label)
		contracts = append(contracts, contract.at(address, arguments))
		return address
	})
	if err != nil {
		return nil, 0, err
	}
	fmt.Fprintln(s.report, "The contracts are sent.", waitingLine(s.client.ID))
	var blocks []int64
	for i, label := range labels {
		mined, err := s.sender.AwaitFinal(ctx, label)
		if err != nil {
			return nil, 0, err
		}
		contracts[i].Transaction = mined.Hash
		blocks = append(blocks, mined.Block)
		_, name, _ := strings.Cut(contracts[i].Name, ":")
		fmt.Fprintf(s.report, "  %-20s %s\n", name, contracts[i].Address)
	}
	return contracts, slices.Min(blocks), s.checkCode(ctx, contracts, slices.Max(blocks))
}

// checkCode finds out if the outbox is of a chain that has since gone back, as anvil does at a word.
func (s *sending) checkCode(ctx context.Context, contracts []Contract, block int64) error {
	for _, contract := range contracts {
		code, err := patiently(ctx, func() ([]byte, error) { return s.client.Since(block).Code(ctx, contract.Address) })
		if err != nil && !errors.Is(err, chain.ErrLagging) {
			return err
		}
		if len(code) == 0 {
			return fmt.Errorf("%s was final at %s, and this endpoint does not have it: "+
				"if the chain has lost it, delete the .progress directory", contract.Name, contract.Address)
		}
	}
	return nil
}

// callStep is a transaction that cannot be estimated until earlier ones are mined, and so has an allowance of gas.
type callStep struct {
	name string
	gas  uint64
	to   common.Address
	data []byte
}

// callAll sends calls that do not depend on each other, waits until they are final, and returns the block of the last.
func (s *sending) callAll(ctx context.Context, steps ...callStep) (last int64, err error) {
	labels := make([]string, len(steps))
	for i, step := range steps {
		if labels[i], _, err = s.submit(ctx, step.name, &step.to, step.data); err != nil {
			return 0, err
		}
	}
	for i, label := range labels {
		mined, err := s.sender.AwaitFinal(ctx, label)
		if err != nil {
			return 0, err
		}
		last = max(last, mined.Block)
		fmt.Fprintf(s.report, "Done: %s\n", steps[i].name)
	}
	return last, nil
}

func waitingLine(chainID int64) string {
	if NetworkOf(chainID).Local() {
		return "Waiting for finality (a chain that mines only on demand needs --finality 0)."
	}
	return "Waiting for finality."
}
