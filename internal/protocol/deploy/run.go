package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gofrs/flock"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// Record is the content of a deployment file. The roles are those at the start.
type Record struct {
	Format int `json:"format"`
	protocol.Deployment
	Deployer       common.Address `json:"deployer"`
	Owner          common.Address `json:"owner"`
	Operator       common.Address `json:"operator"`
	Treasury       common.Address `json:"treasury"`
	TokenRecipient common.Address `json:"tokenRecipient"`
	Router         common.Address `json:"router,omitzero"`
	Pair           common.Address `json:"pair,omitzero"`
	Compiler       string         `json:"compiler"`
	// Sources names the compiler's standard JSON input, a file beside this one.
	Sources   string     `json:"sources"`
	Contracts []Contract `json:"contracts"`
}

// Contract is what an explorer asks of a contract, besides the compiler and its input.
type Contract struct {
	// Name is "file:contract".
	Name    string         `json:"name"`
	Address common.Address `json:"address"`
	// ConstructorArguments are in hex without 0x, as explorers take them.
	ConstructorArguments string `json:"constructorArguments"`
	Transaction          string `json:"transaction"`
}

// Run sends what is still to be sent, waits until it is final, and writes the files. It tells of each step on report.
func (p *Plan) Run(ctx context.Context, report io.Writer, log *slog.Logger) (Record, error) {
	if err := os.MkdirAll(p.dir(), 0o755); err != nil {
		return Record{}, err
	}
	lock := flock.New(filepath.Join(p.dir(), "lock"))
	if locked, err := lock.TryLock(); !locked {
		return Record{}, errors.Join(fmt.Errorf("cannot lock %s: is another deploy writing it?", p.out), err)
	}
	record, err := p.runLocked(ctx, report, log)
	if err := errors.Join(err, lock.Unlock()); err != nil {
		return Record{}, err
	}
	return record, os.RemoveAll(p.dir())
}

func (p *Plan) runLocked(ctx context.Context, report io.Writer, log *slog.Logger) (Record, error) {
	// Another process may have begun, or finished, while this one was asking.
	if _, err := patiently(ctx, func() (any, error) { return nil, p.loadProgress(ctx) }); err != nil {
		return Record{}, err
	}
	record := Record{
		Format: formatVersion, Deployer: p.Deployer, Owner: p.Owner, Operator: p.Operator,
		Treasury: p.Treasury, TokenRecipient: p.TokenRecipient,
		Router: p.Router, Compiler: compilerVersion, Sources: strings.TrimSuffix(filepath.Base(p.out), ".json") + ".sources.json",
	}
	err := withSender(ctx, p.client, p.key, p.dir(), log, func(sender *outbox.Sender) error {
		seeder, err := p.sendContracts(ctx, sender, &record, report)
		if err != nil || !p.seeds() {
			return err
		}
		return p.sendSeed(ctx, sender, &record, seeder, report)
	})
	if err == nil {
		err = writeWhole(filepath.Join(filepath.Dir(p.out), record.Sources), compilerInput)
	}
	if err == nil {
		err = writeJSON(p.out, record)
	}
	if err != nil {
		return Record{}, fmt.Errorf("the deployment is not finished, and the same command takes it up again: %w", err)
	}
	return record, nil
}

// submit labels a step by its content. If a contract has to be sent again and lands at another address, the steps
// that name it are therefore taken again too, and no others.
func (p *Plan) submit(
	ctx context.Context, sender *outbox.Sender, name string, to *common.Address, data []byte,
) (label string, nonce uint64, err error) {
	if err := p.begin(name); err != nil {
		return "", 0, err
	}
	label = fmt.Sprintf("%s (%x)", name, crypto.Keccak256(fmt.Append(nil, to), data)[:8])
	nonce, err = patiently(ctx, func() (uint64, error) { return sender.Submit(ctx, outbox.Call{Label: label, To: to, Data: data}) })
	if err != nil {
		err = fmt.Errorf("%s: %w", name, revert.Explain(err))
	}
	return label, nonce, err
}

func (p *Plan) sendContracts(
	ctx context.Context, sender *outbox.Sender, record *Record, report io.Writer,
) (seeder common.Address, err error) {
	var labels []string
	record.Deployment, seeder = p.create(func(contract artifact, arguments []byte) common.Address {
		if err != nil {
			return nobody
		}
		var label string
		var nonce uint64
		label, nonce, err = p.submit(ctx, sender, contract.name, nil, contract.creation(arguments))
		address := crypto.CreateAddress(p.Deployer, nonce)
		labels = append(labels, label)
		record.Contracts = append(record.Contracts, Contract{
			Name: contract.source + ":" + contract.name, Address: address, ConstructorArguments: common.Bytes2Hex(arguments),
		})
		return address
	})
	if err != nil {
		return nobody, err
	}
	fmt.Fprintln(report, "The contracts are sent.", waitingLine(p.client.ID))
	record.ChainID = p.client.ID
	var lastBlock int64
	for i, label := range labels {
		mined, err := sender.AwaitFinal(ctx, label)
		if err != nil {
			return nobody, err
		}
		record.Contracts[i].Transaction, lastBlock = mined.Hash, max(lastBlock, mined.Block)
		if i == 0 || mined.Block < record.Block {
			record.Block = mined.Block
		}
		fmt.Fprintf(report, "  %-20s %s\n", p.Steps[i].Name, record.Contracts[i].Address)
	}
	// The outbox could be of a chain that has since gone back, as anvil does at a word.
	for _, contract := range record.Contracts {
		code, err := patiently(ctx, func() ([]byte, error) { return p.client.Since(lastBlock).Code(ctx, contract.Address) })
		if err != nil && !errors.Is(err, chain.ErrLagging) {
			return nobody, err
		}
		if len(code) == 0 {
			return nobody, fmt.Errorf("%s was final at %s, and this endpoint does not have it: if the chain has lost it, delete %s",
				contract.Name, contract.Address, p.dir())
		}
	}
	return seeder, nil
}

// sendSeed comes after the contracts are final, so that no USDC goes to a deployment that might yet change.
func (p *Plan) sendSeed(
	ctx context.Context, sender *outbox.Sender, record *Record, seeder common.Address, report io.Writer,
) error {
	steps, err := p.seeding(record.Deployment, p.Deployer, seeder)
	if err != nil {
		return err
	}
	fmt.Fprintln(report, "Seeding the pair.")
	var label string
	for _, step := range steps {
		if label, _, err = p.submit(ctx, sender, step.name, &step.to, step.data); err != nil {
			return err
		}
		if _, err := sender.AwaitMined(ctx, label); err != nil {
			return err
		}
	}
	seeded, err := sender.AwaitFinal(ctx, label)
	if err != nil {
		return err
	}
	record.Pair, err = patiently(ctx, func() (common.Address, error) {
		return pairOf(ctx, p.client.Since(seeded.Block), p.Router, record.USDC, record.Chess)
	})
	if err == nil {
		fmt.Fprintf(report, "  %-20s %s\n", "USDC/CHESS pair", record.Pair)
	}
	return err
}

func waitingLine(chainID int64) string {
	if NetworkOf(chainID).Local() {
		return "Waiting for finality (a chain that mines only on demand needs --finality 0)."
	}
	return "Waiting for finality."
}
