package deploy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

const (
	playPoll = time.Second
	// agentsPerCall keeps a call that carries referral counts under 10 million gas.
	agentsPerCall = 200
)

// givingUp is the step after which an upgrade can only be finished.
const givingUp = "give up the old contract"

// The allowances of gas for the plan. Each call is estimated when it is sent.
const (
	callGas       = 120_000
	gasPerAccount = 45_000
	uriGas        = 300_000
)

// ErrInPlay says that an upgrade cannot begin yet, since the owner's key is also the one that runs the tournaments.
var ErrInPlay = errors.New("in play")

// handover takes first-generation contracts to new ones. It works each step out from the chain, so starting and
// resuming are the same code.
type handover struct {
	*survey
	// settings has the owner, the appeal window, and the operator that the new contracts are to have.
	settings Settings
	// keepOperator stores that operator, as the chain no longer names it once the owner has taken its role.
	keepOperator func(common.Address) error

	vigBps     uint16
	resultsURI string
}

// run returns the new contracts once the old ones have been handed over for good.
func (h *handover) run(ctx context.Context, s *sending) (d protocol.Deployment, contracts []Contract, err error) {
	if err := h.seal(ctx, s); err != nil {
		return d, nil, err
	}
	if _, err := patiently(ctx, func() (any, error) { return nil, h.readSettings(ctx) }); err != nil {
		return d, nil, err
	}
	// A contract that has read another count of tournaments is of no use, as when an owner gave the upgrade up for a while.
	s.scope = fmt.Sprint("after tournament ", h.count)
	contracts, block, err := s.createAll(ctx, func(create creator) { d = h.create(create) })
	if err != nil {
		return d, nil, err
	}
	d.Block = block
	if _, err := patiently(ctx, func() (any, error) { return nil, d.ReadGeneration(ctx, h.client.Since(block)) }); err != nil {
		return d, nil, err
	}
	return d, contracts, h.finish(ctx, s, d)
}

// finish readies the new contracts, and then names them in the old one and gives that up.
func (h *handover) finish(ctx context.Context, s *sending, d protocol.Deployment) error {
	operator, err := patiently(ctx, func() (common.Address, error) { return d.Operator().Read(ctx, h.client.Since(d.Block)) })
	if err != nil {
		return err
	}
	if operator != h.settings.Owner {
		// An earlier run carried the URI over and named the operator, who alone can change it now.
		h.resultsURI = ""
	}
	if _, err := s.callAll(ctx, h.carrying(d)...); err != nil {
		return err
	}
	if _, err := s.callAll(ctx, h.nameOperator(d)); err != nil {
		return err
	}
	if h.successor != d.Tournament {
		if _, err := s.asOf(h.block).callAll(ctx, h.nameSuccessor(d)); err != nil {
			return err
		}
	}
	_, err = s.callAll(ctx, h.giveUp())
	return err
}

// seal returns once every old tournament is over, and no other can be opened.
func (h *handover) seal(ctx context.Context, s *sending) error {
	// What an earlier run has signed must land before the chain is read.
	if err := wait.Poll(ctx, poll, func() (bool, error) {
		waiting, _, err := s.sender.Backlog(ctx, time.Now())
		return waiting == 0, err
	}); err != nil {
		return err
	}
	var awaited []int64
	for since := int64(0); ; {
		if err := h.look(ctx, since); err != nil {
			return err
		}
		if err := h.keepOperator(h.settings.Operator); err != nil {
			return err
		}
		steps := h.nextSealing()
		switch {
		case len(steps) > 0:
			var err error
			if since, err = s.asOf(h.block).callAll(ctx, steps...); err != nil {
				return err
			}
		case len(h.inPlay) == 0:
			return nil
		default:
			if !slices.Equal(awaited, h.inPlay) {
				fmt.Fprintf(s.report, "Waiting for the node to finish %s.\n", nameTournaments(h.inPlay))
			}
			awaited = h.inPlay
			if !wait.Sleep(ctx, playPoll, nil) {
				return context.Cause(ctx)
			}
		}
	}
}

// look reads the old contracts. An operator that the upgrade did not name itself is the one to keep.
func (h *handover) look(ctx context.Context, since int64) error {
	if err := h.update(ctx, since); err != nil {
		return err
	}
	if !h.sealed() && (h.operator != h.settings.Owner || h.settings.Operator == nobody) {
		h.settings.Operator = h.operator
	}
	if len(h.inPlay) > 0 && h.operator == h.settings.Owner && h.settings.Operator == h.settings.Owner {
		return fmt.Errorf("the node has %s %w, and uses this same key, which two programs cannot do at once: "+
			"let it finish, stop it, and run this again", nameTournaments(h.inPlay), ErrInPlay)
	}
	return nil
}

// nextSealing returns the calls that are due. The owner first takes the operator's role, and only then looks again, so
// it never cancels a tournament that the node has just begun.
func (h *handover) nextSealing() []callStep {
	switch {
	case len(h.inPlay) > 0 && h.operator != h.settings.Operator:
		return []callStep{setOperator("give the operator its role back", h.old, h.settings.Operator)}
	case len(h.inPlay) > 0, len(h.open) == 0 && h.sealed():
		return nil
	case h.operator != h.settings.Owner:
		return []callStep{h.takeRole()}
	}
	return h.closing()
}

func (h *handover) takeRole() callStep {
	return setOperator("take the old operator's role", h.old, h.settings.Owner)
}

// closing cancels what takes entries, and makes the old contract its own operator, so that no key can open more.
func (h *handover) closing() (steps []callStep) {
	for _, open := range h.open {
		call := h.old.CancelTournament(open.Id.Int64())
		steps = append(steps, callStep{fmt.Sprint("cancel tournament ", open.Id), callGas, call.To, call.Data})
	}
	return append(steps, setOperator("stop the old contract from opening more", h.old, h.old.Tournament))
}

func (h *handover) readSettings(ctx context.Context) error {
	bets, reads := bindings.NewChessBettingPool(), &protocol.Reads{Chain: h.client.Since(h.block)}
	h.settings.Treasury = h.old.Treasury().Get(ctx, reads)
	h.vigBps = protocol.NewView(h.old.Betting, bets.PackVigBps(), bets.UnpackVigBps).Get(ctx, reads)
	h.resultsURI = h.old.ResultsBaseURI().Get(ctx, reads)
	return reads.Err
}

// create lays the new contracts out. The owner is their operator at first, so no tournament opens until they are ready.
func (h *handover) create(create creator) protocol.Deployment {
	d, settings := h.old, h.settings
	d.FirstGeneration = false
	d.SetPrevious(h.old.Tournament, h.old.Betting, h.old.Block, h.count)
	settings.Operator = settings.Owner
	return settings.createTournaments(create, d)
}

// carrying returns the calls that settle what the old contracts owe, and carry over what the new ones cannot read.
func (h *handover) carrying(d protocol.Deployment) []callStep {
	t := bindings.NewChessBotsTournament()
	var carrying []callStep
	for _, id := range slices.Sorted(maps.Keys(h.owed)) {
		carrying = append(carrying, h.refund(id, h.owed[id]))
	}
	agents := slices.SortedFunc(maps.Keys(h.bonuses), common.Address.Cmp)
	for some := range slices.Chunk(agents, agentsPerCall) {
		used := make([]byte, len(some))
		for i, agent := range some {
			used[i] = h.bonuses[agent]
		}
		gas := callGas + gasPerAccount*uint64(len(some))
		carrying = append(carrying, callStep{"carry the referral counts", gas, d.Tournament, t.PackCarryReferrals(some, used)})
	}
	carrying = append(carrying, callStep{"keep the vig", callGas, d.Betting, bindings.NewChessBettingPool().PackSetVig(h.vigBps)})
	if h.resultsURI != "" {
		carrying = append(carrying, callStep{"keep the results URI", uriGas, d.Tournament, d.SetResultsBaseURI(h.resultsURI).Data})
	}
	return carrying
}

func (h *handover) nameOperator(d protocol.Deployment) callStep {
	return setOperator("name the operator", d, h.settings.Operator)
}

func (h *handover) nameSuccessor(d protocol.Deployment) callStep {
	return setOperator("name the successor", h.old, d.Tournament)
}

func (h *handover) giveUp() callStep {
	return callStep{givingUp, callGas, h.old.Tournament, bindings.NewChessBotsTournament().PackRenounceOwnership()}
}

func (h *handover) refund(id int64, owed []common.Address) callStep {
	call := h.old.ClaimRefundsFor(id, owed)
	return callStep{fmt.Sprint("refund tournament ", id), callGas + gasPerAccount*uint64(len(owed)), call.To, call.Data}
}

func setOperator(name string, of protocol.Deployment, operator common.Address) callStep {
	return callStep{name, callGas, of.Tournament, bindings.NewChessBotsTournament().PackSetOperator(operator)}
}

func nameTournaments(ids []int64) string {
	if len(ids) == 1 {
		return fmt.Sprint("tournament ", ids[0])
	}
	return fmt.Sprint("tournaments ", ids)
}
