package deploy

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gofrs/flock"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// Job is what a deployment and an upgrade have in common: priced transactions from one key, which end in a
// deployment file, and which are taken up again after an interruption.
type Job struct {
	Network  Network
	Deployer common.Address
	Steps    []Step
	// Cost is that of the steps not yet begun.
	Cost    Cost
	Notes   []string
	Resumes bool

	// command is "deploy" or "upgrade".
	command string
	client  *chain.Client
	key     *ecdsa.PrivateKey
	out     string
	// terms may not change from run to run.
	terms    map[string]string
	progress progress
}

// Step is one transaction.
type Step struct {
	Name string
	Gas  uint64
	// Begun means that an earlier run came as far as this.
	Begun bool
}

func newJob(command string, client *chain.Client, key *ecdsa.PrivateKey, out string) Job {
	deployer := crypto.PubkeyToAddress(key.PublicKey)
	return Job{
		Network: NetworkOf(client.ID), Deployer: deployer, command: command, client: client, key: key, out: out,
		terms: map[string]string{
			"chain id": fmt.Sprint(client.ID), "the key of": deployer.Hex(), "a release whose contracts hash to": codeHash().Hex(),
		},
	}
}

func (j *Job) note(text string) { j.Notes = append(j.Notes, text) }

func (j *Job) plan(name string, gas uint64) {
	j.Steps = append(j.Steps, Step{Name: name, Gas: gas, Begun: slices.Contains(j.progress.Begun, name)})
}

func (j *Job) planCalls(steps ...callStep) {
	for _, step := range steps {
		j.plan(step.name, step.gas)
	}
}

// planContracts estimates what layOut creates. No constructor calls another new contract, so any address will do for those.
func (j *Job) planContracts(ctx context.Context, layOut func(creator)) (err error) {
	layOut(func(contract artifact, arguments []byte) common.Address {
		if err != nil {
			return nobody
		}
		gas, failure := j.client.GasLimit(ctx, ethereum.CallMsg{From: j.Deployer, Data: contract.creation(arguments)}, 0)
		if failure != nil {
			err = fmt.Errorf("estimate the gas of %s: %w", contract.name, revert.Explain(failure))
		}
		j.plan(contract.name, gas)
		return common.MaxAddress
	})
	return err
}

func (j *Job) price(ctx context.Context) (err error) {
	var gas uint64
	for _, step := range j.Steps {
		if !step.Begun {
			gas += step.Gas
		}
	}
	j.Cost, err = price(ctx, j.client, j.Deployer, gas)
	return err
}

// run has send fill the record in, and then writes the files. It first calls unfinished, since another process may
// have begun, or finished, while this one was asking.
func (j *Job) run(
	ctx context.Context, report io.Writer, log *slog.Logger, record *Record, unfinished func() error, send func(*sending) error,
) error {
	if err := os.MkdirAll(j.dir(), 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(j.dir(), "lock"))
	if locked, err := lock.TryLock(); !locked {
		return errors.Join(fmt.Errorf("cannot lock %s: is another %s writing it?", j.out, j.command), err)
	}
	defer lock.Close()
	if err := unfinished(); err != nil {
		return err
	}
	if _, err := patiently(ctx, func() (any, error) { return nil, j.loadProgress(ctx) }); err != nil {
		return err
	}
	err := withSender(ctx, j.client, j.key, j.dir(), log, func(sender *outbox.Sender) error {
		return send(&sending{client: j.client, sender: sender, report: report, begin: j.begin})
	})
	if err == nil {
		err = record.write(j.out)
	}
	if err != nil {
		return fmt.Errorf("the %s is not finished, and the same command takes it up again: %w", j.command, err)
	}
	// Some systems cannot remove a file that is open.
	return errors.Join(lock.Close(), os.RemoveAll(j.dir()))
}
