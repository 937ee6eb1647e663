package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// join enters the tournament named or, of a tier, the oldest that has room.
func (r *botRun) join(ctx context.Context, want *target, history []PastEntry) error {
	if want.id != 0 {
		return r.enter(ctx, want, want.id, history)
	}
	open, err := r.gateway.Tournaments(ctx, TournamentQuery{Status: Registration, Limit: 200})
	if err != nil {
		return err
	}
	waiting := fmt.Sprintf("No %s tournament is open, so waiting for one.", want.tier)
	var overBudget error
	for _, t := range slices.Backward(open) {
		if t.Tier != want.tier.String() || r.over[t.ID] {
			continue
		}
		err := r.enter(ctx, want, t.ID, history)
		switch {
		case closedTo(err):
			waiting = fmt.Sprintf("Waiting for the next %s tournament: %v.", want.tier, err)
		case errors.Is(err, ErrBudget):
			overBudget = err // Another may be cheaper, as the fees of Legends differ.
		default:
			r.note("waiting "+want.tier.String(), "")
			return err
		}
	}
	if overBudget != nil {
		return overBudget
	}
	fee, err := r.wallet.lowestFee(ctx, want.tier)
	if err == nil {
		err = r.withinBudget(ctx, fmt.Sprintf("a %s tournament", want.tier), 0, fee, history)
	}
	if err == nil {
		r.note("waiting "+want.tier.String(), "%s", waiting)
	}
	return err
}

// enter sends nothing, and does not go to the faucet, until every check has passed.
func (r *botRun) enter(ctx context.Context, want *target, id int64, history []PastEntry) error {
	s, err := r.wallet.seat(ctx, id)
	tier := tournament.Tier(s.Tier)
	switch {
	case err != nil:
		return err
	case s.taken:
		r.resume(id, tier.String())
		r.changed.Fire()
		return nil
	case s.Exists && want.id == 0 && tier != want.tier:
		return refusef("the gateway calls tournament %d %s, and on the chain it is %s", id, want.tier, tier)
	}
	fee, err := r.wallet.EntryFee(ctx, id)
	if err != nil {
		return err
	}
	signs, err := r.signs(ctx)
	if err != nil {
		return err
	}
	entry := r.wallet.entry(id, fee, signs)
	if entry.registration, err = r.wallet.registration(ctx, r.Identity); err != nil {
		return err
	}
	clock := TimeControl{BaseTimeSeconds: int(s.BaseTimeSeconds), IncrementSeconds: int(s.IncrementSeconds)}
	err = r.prepare(ctx, id, clock, entry, history)
	if err == nil {
		// Sending takes locks that an appeal needs too, so neither it nor the start of the watch waits for a budget.
		ctx = chain.WithBudget(ctx, nil)
		err = r.send(ctx, id, entry, signs)
	}
	if revert.Named(err, "AlreadyEntered") { // A transaction from before a restart has done it.
		r.resume(id, tier.String())
		return nil
	}
	if err != nil {
		return r.wallet.explainEntry(ctx, id, err)
	}
	if entry.registration != nil {
		r.say(Report{Event: "registered"}, "Registered as %s.", r.Identity.Name)
	}
	r.playing[id] = tier.String()
	r.changed.Fire()
	price := "free"
	if fee > 0 && r.paysByMaxFee(id) {
		price = fmt.Sprintf("%s USDC", fee)
	} else if fee > 0 {
		price = fmt.Sprintf("%s USDC, which leaves %s of the budget", fee, r.Budget-fee-r.ledger.spentBesides(id))
	}
	r.say(Report{Event: "entered", TournamentID: id}, "Entered tournament %d (%s) for %s.", id, tier, price)
	return cmp.Or(r.ledger.markMined(id), r.check(ctx, id))
}

// send has a signed entry looked for on chain, even if its sending fails.
func (r *botRun) send(ctx context.Context, id int64, entry payment, signs bool) error {
	if signs {
		r.unchecked[id] = &r.wallet.config
	}
	return r.wallet.sendEntry(ctx, id, entry, signs)
}

// prepare checks an entry, and writes its fee down.
func (r *botRun) prepare(ctx context.Context, id int64, clock TimeControl, entry payment, history []PastEntry) error {
	if err := r.wallet.acceptable(ctx, entry); err != nil {
		return err
	}
	fee := USDC(entry.units.Int64())
	if err := r.withinBudget(ctx, fmt.Sprint("tournament ", id), id, fee, history); err != nil {
		return err
	}
	if err := r.awaitSocket(ctx); err != nil {
		return err
	}
	if r.BeforeEntry != nil {
		if err := r.BeforeEntry(ctx, clock); err != nil {
			return because(err, "nothing was paid for tournament %d, as the player failed its check: %v", id, err)
		}
	}
	err := r.wallet.affordable(ctx, entry)
	if errors.Is(err, ErrFunds) && r.faucet {
		var drip Drip
		if drip, err = r.gateway.Faucet(ctx); err == nil {
			r.say(Report{Event: "note"}, "The faucet sent gas money and %s USDC of play money.", drip.USDC)
			err = r.wallet.affordable(ctx, entry)
		}
	}
	if err != nil || fee == 0 {
		return err
	}
	return r.ledger.reserve(id, fee)
}

func (r *botRun) withinBudget(ctx context.Context, what string, id int64, fee USDC, history []PastEntry) error {
	if fee == 0 {
		return nil
	}
	if r.paysByMaxFee(id) {
		if fee > r.MaxFee {
			return refusef("%s costs %s USDC, more than the %s allowed", what, fee, r.MaxFee)
		}
		return nil
	}
	if err := r.ledger.reconcile(ctx, r.wallet, history); err != nil {
		return err
	}
	switch spent := r.ledger.spentBesides(id); {
	case spent+fee <= r.Budget:
		return nil
	case spent > 0:
		return because(ErrBudget, "%s costs %s USDC, and this wallet's entry fees already come to %s of a budget of %s",
			what, fee, spent, r.Budget)
	}
	return because(ErrBudget, "%s costs %s USDC, and the budget is %s", what, fee, r.Budget)
}

// paysByMaxFee holds for a tournament that was asked for by id. It can be paid for only once, so it needs no budget.
func (r *botRun) paysByMaxFee(id int64) bool {
	return r.MaxFee > 0 && id != 0 && slices.ContainsFunc(r.targets, func(t *target) bool { return t.id == id })
}
