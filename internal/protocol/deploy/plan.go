package deploy

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// Plan is a deployment that has passed its checks, and for which nothing is sent or written until Run.
type Plan struct {
	Settings
	Network  Network
	Deployer common.Address
	// TokenName is what an existing USDC calls itself.
	TokenName string
	Steps     []Step
	// Cost is that of the steps not yet begun.
	Cost    Cost
	Notes   []string
	Resumes bool

	client   *chain.Client
	key      *ecdsa.PrivateKey
	out      string
	progress progress
}

// Step is one transaction.
type Step struct {
	Name string
	Gas  uint64
	// Begun means that an earlier run came as far as this.
	Begun bool
}

// Prepare plans a deployment whose file will be out, or the rest of one that was interrupted.
func Prepare(ctx context.Context, client *chain.Client, key *ecdsa.PrivateKey, settings Settings, out string) (*Plan, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	p := &Plan{
		Settings: settings, Network: NetworkOf(client.ID), Deployer: crypto.PubkeyToAddress(key.PublicKey),
		client: client, key: key, out: out,
	}
	if !p.MockUSDC && p.USDC == nobody {
		p.USDC = p.Network.USDC
	}
	if err := p.loadProgress(ctx); err != nil {
		return nil, err
	}
	if err := p.check(ctx); err != nil {
		return nil, err
	}
	return p, p.estimate(ctx)
}

func (p *Plan) estimate(ctx context.Context) (err error) {
	var total uint64
	add := func(name string, gas uint64) {
		step := Step{Name: name, Gas: gas, Begun: slices.Contains(p.progress.Begun, name)}
		p.Steps = append(p.Steps, step)
		if !step.Begun {
			total += gas
		}
	}
	// No constructor calls another contract, so any address will do for those that do not exist yet.
	d, seeder := p.create(func(contract artifact, arguments []byte) common.Address {
		if err != nil {
			return nobody
		}
		gas, failure := p.client.GasLimit(ctx, ethereum.CallMsg{From: p.Deployer, Data: contract.creation(arguments)}, 0)
		if failure != nil {
			err = fmt.Errorf("estimate the gas of %s: %w", contract.name, revert.Explain(failure))
		}
		add(contract.name, gas)
		return common.MaxAddress
	})
	if err != nil {
		return err
	}
	seeding, err := p.seeding(d, p.Deployer, seeder)
	if err != nil {
		return err
	}
	for _, step := range seeding {
		add(step.name, step.gas)
	}
	p.Cost, err = price(ctx, p.client, p.Deployer, total)
	return err
}
