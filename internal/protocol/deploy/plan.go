package deploy

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Plan is a deployment that has passed its checks, and for which nothing is sent or written until Run.
type Plan struct {
	Job
	Settings
	// TokenName is what an existing USDC calls itself.
	TokenName string
}

// Prepare plans a deployment whose file will be out, or the rest of one that was interrupted.
func Prepare(ctx context.Context, client *chain.Client, key *ecdsa.PrivateKey, settings Settings, out string) (*Plan, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	p := &Plan{Job: newJob("deploy", client, key, out), Settings: settings}
	if !p.MockUSDC && p.USDC == nobody {
		p.USDC = p.Network.USDC
	}
	maps.Copy(p.terms, p.flags())
	if err := p.unfinished(); err != nil {
		return nil, err
	}
	if err := p.loadProgress(ctx); err != nil {
		return nil, err
	}
	if err := p.check(ctx); err != nil {
		return nil, err
	}
	return p, p.estimate(ctx)
}

func (p *Plan) unfinished() error {
	if _, err := os.Lstat(p.out); err == nil {
		return fmt.Errorf("%s exists, and a deployment file is never overwritten: for another deployment, choose another --out", p.out)
	}
	return nil
}

func (p *Plan) estimate(ctx context.Context) error {
	var d protocol.Deployment
	var seeder common.Address
	if err := p.planContracts(ctx, func(create creator) { d, seeder = p.create(create) }); err != nil {
		return err
	}
	seeding, err := p.seeding(d, p.Deployer, seeder)
	if err != nil {
		return err
	}
	p.planCalls(seeding...)
	return p.price(ctx)
}

// Run sends what is still to be sent, waits until it is final, and writes the files. It tells of each step on report.
func (p *Plan) Run(ctx context.Context, report io.Writer, log *slog.Logger) (Record, error) {
	record := Record{
		Deployer: p.Deployer, Owner: p.Owner, Operator: p.Operator, Treasury: p.Treasury,
		TokenRecipient: p.TokenRecipient, Router: p.Router,
	}
	err := p.run(ctx, report, log, &record, p.unfinished, func(s *sending) error {
		var seeder common.Address
		contracts, block, err := s.createAll(ctx, func(create creator) { record.Deployment, seeder = p.create(create) })
		record.Contracts, record.ChainID, record.Block = contracts, p.client.ID, block
		if err != nil || !p.seeds() {
			return err
		}
		return p.sendSeed(ctx, s, &record, seeder)
	})
	return record, err
}

// sendSeed comes after the contracts are final, so that no USDC goes to a deployment that might yet change.
func (p *Plan) sendSeed(ctx context.Context, s *sending, record *Record, seeder common.Address) error {
	steps, err := p.seeding(record.Deployment, p.Deployer, seeder)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.report, "Seeding the pair.")
	var label string
	for _, step := range steps {
		if label, _, err = s.submit(ctx, step.name, &step.to, step.data); err != nil {
			return err
		}
		if _, err := s.sender.AwaitMined(ctx, label); err != nil {
			return err
		}
	}
	seeded, err := s.sender.AwaitFinal(ctx, label)
	if err != nil {
		return err
	}
	record.Pair, err = patiently(ctx, func() (common.Address, error) {
		return pairOf(ctx, p.client.Since(seeded.Block), p.Router, record.USDC, record.Chess)
	})
	if err == nil {
		fmt.Fprintf(s.report, "  %-20s %s\n", "USDC/CHESS pair", record.Pair)
	}
	return err
}
