package deploy

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// ErrUpToDate says that a deployment file names this release's contracts already.
var ErrUpToDate = errors.New("the deployment has this release's contracts already")

// Upgrade is a handover to new contracts that has passed its checks, and for which nothing is sent or written until Run.
type Upgrade struct {
	Job
	// Old is the content of the file.
	Old Record
	// Roles are those that the new contracts get.
	Roles        Roles
	AppealWindow time.Duration

	handover handover
}

// PrepareUpgrade plans the upgrade of the deployment whose file is at path, or the rest of one that was interrupted.
func PrepareUpgrade(
	ctx context.Context, client *chain.Client, key *ecdsa.PrivateKey, path string, appealWindow time.Duration,
) (*Upgrade, error) {
	u := &Upgrade{Job: newJob("upgrade", client, key, path), AppealWindow: appealWindow}
	u.terms["--appeal-window"] = appealWindow.String()
	if err := errors.Join(u.unfinished(), checkAppealWindow(appealWindow, u.Network)); err != nil {
		return nil, err
	}
	if err := u.loadProgress(ctx); err != nil {
		return nil, err
	}
	u.handover = handover{
		survey: newSurvey(client, u.Old.Deployment), keepOperator: u.keepOperator,
		settings: Settings{Owner: u.Deployer, Operator: u.progress.Operator, AppealWindow: appealWindow},
	}
	if err := u.check(ctx); err != nil {
		return nil, err
	}
	return u, u.estimate(ctx)
}

func (u *Upgrade) unfinished() error {
	text, d, err := readFile(u.out)
	if err != nil {
		return err
	}
	if !d.FirstGeneration {
		// A kill just after the file was written leaves this behind.
		return errors.Join(ErrUpToDate, os.RemoveAll(u.dir()))
	}
	if err := json.Unmarshal(text, &u.Old); err != nil {
		return fmt.Errorf("%s is not a usable deployment file: %w", u.out, err)
	}
	u.Old.Deployment = d
	return nil
}

func (u *Upgrade) check(ctx context.Context) (err error) {
	h, old := &u.handover, u.Old.Deployment
	if u.Roles, err = ReadRoles(ctx, u.client, old); err != nil {
		return err
	}
	successor, err := old.Successor(ctx, u.client)
	switch owner := u.Roles.Owner; {
	case err != nil:
		return err
	case owner == nobody && successor == nobody:
		return errors.New("these contracts have no owner, so nobody can upgrade them")
	case owner == nobody && !u.Resumes:
		return fmt.Errorf("the owner has handed over to %s already: use the deployment file that the upgrade wrote", successor)
	case owner != nobody && owner != u.Deployer:
		return fmt.Errorf("only the owner, %s, can upgrade, and the key is that of %s: a multisig or a hardware wallet "+
			"first passes the ownership to a key, with `chessbots owner transfer --calldata`", owner, u.Deployer)
	}
	if err := h.look(ctx, 0); err != nil {
		return err
	}
	if h.settings.Operator == nobody {
		return errors.New("an upgrade was begun, and its .progress directory, which names the operator, is gone: " +
			"name the operator again with `chessbots owner set-operator`, and then upgrade")
	}
	u.Roles.Owner, u.Roles.Operator = u.Deployer, h.settings.Operator
	u.addNotes()
	return h.readSettings(ctx)
}

func (u *Upgrade) addNotes() {
	if inPlay := u.handover.inPlay; len(inPlay) > 0 {
		u.note("Nothing is sent until the node has finished " + nameTournaments(inPlay) + ", and whatever else begins " +
			"meanwhile. Restart it with this release first, so that it opens no more.")
	}
	if u.Roles.Operator == u.Deployer {
		u.note(SameKeyNote)
	}
	if heir := u.Roles.PendingOwner; heir != nobody {
		u.note(fmt.Sprintf("The offer of the ownership to %s is not carried over: make it again afterwards.", heir))
	}
}

func (u *Upgrade) estimate(ctx context.Context) error {
	h := &u.handover
	if !h.sealed() && h.operator != u.Deployer {
		u.planCalls(h.takeRole())
	}
	if !h.sealed() {
		u.planCalls(h.closing()...)
	}
	var d protocol.Deployment
	if err := u.planContracts(ctx, func(create creator) { d = h.create(create) }); err != nil {
		return err
	}
	for _, open := range h.open {
		if open.EntryFee.Sign() > 0 && open.RegisteredCount > 0 {
			u.planCalls(h.refund(open.Id.Int64(), make([]common.Address, open.RegisteredCount)))
		}
	}
	u.planCalls(h.carrying(d)...)
	u.planCalls(h.nameOperator(d), h.nameSuccessor(d), h.giveUp())
	return u.price(ctx)
}

// Run waits for the tournaments in play, hands over, and replaces the deployment file. It tells of each step on report.
func (u *Upgrade) Run(ctx context.Context, report io.Writer, log *slog.Logger) (Record, error) {
	h := &u.handover
	record := Record{Deployer: u.Deployer, Owner: u.Deployer, Replaced: &u.Old}
	err := u.run(ctx, report, log, &record, u.unfinished, func(s *sending) (err error) {
		record.Deployment, record.Contracts, err = h.run(ctx, s)
		record.Operator, record.Treasury, u.Old.LastTournament = h.settings.Operator, h.settings.Treasury, h.count
		return err
	})
	return record, err
}
