package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// pursue enters the tournament wished for or, of a tier, the oldest that has room.
func (r *botRun) pursue(ctx context.Context, w *wish, history []PastEntry) error {
	if w.id != 0 {
		return r.enter(ctx, w, w.id, history)
	}
	open, err := r.gateway.Tournaments(ctx, TournamentQuery{Status: Registration, Limit: 200})
	if err != nil {
		return err
	}
	waiting := fmt.Sprintf("No %s tournament is open, so waiting for one.", w.tier)
	var tooDear error
	for _, t := range slices.Backward(open) {
		if t.Tier != w.tier.String() {
			continue
		}
		switch err := r.enter(ctx, w, t.ID, history); {
		case closedTo(err):
			waiting = fmt.Sprintf("Waiting for the next %s tournament: %v.", w.tier, err)
		case errors.Is(err, ErrBudget):
			tooDear = err // Legends' fees differ.
		default:
			r.note("waiting "+w.tier.String(), "")
			return err
		}
	}
	if tooDear != nil {
		return tooDear
	}
	fee, err := r.wallet.lowestFee(ctx, w.tier)
	if err == nil {
		err = r.withinBudget(ctx, fmt.Sprintf("a %s tournament", w.tier), 0, fee, history)
	}
	if err == nil {
		r.note("waiting "+w.tier.String(), "%s", waiting)
	}
	return err
}

// enter sends nothing, and does not go to the faucet, until every check has passed.
func (r *botRun) enter(ctx context.Context, w *wish, id int64, history []PastEntry) error {
	s, err := r.wallet.seat(ctx, id)
	tier := tournament.Tier(s.Tier)
	switch {
	case err != nil:
		return err
	case s.taken:
		r.resume(id, tier.String())
		r.changed.Fire()
		return nil
	case s.Exists && w.id == 0 && tier != w.tier:
		return refusef("the gateway calls tournament %d %s, and on the chain it is %s", id, w.tier, tier)
	}
	fee, err := r.wallet.EntryFee(ctx, id)
	if err != nil {
		return err
	}
	entry := r.wallet.entry(id, fee)
	if entry.registration, err = r.wallet.registration(ctx, r.Identity); err != nil {
		return err
	}
	err = r.prepare(ctx, id, entry, history)
	if err == nil {
		err = r.wallet.spend(ctx, entry)
	}
	if revert.Named(err, "AlreadyEntered") { // By a transaction from before a restart.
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
	if fee > 0 {
		price = fmt.Sprintf("%s USDC, which leaves %s of the budget", fee, r.Budget-fee-r.ledger.spentBesides(id))
	}
	r.say(Report{Event: "entered", TournamentID: id}, "Entered tournament %d (%s) for %s.", id, tier, price)
	return nil
}

// prepare checks an entry, and writes its fee down.
func (r *botRun) prepare(ctx context.Context, id int64, entry payment, history []PastEntry) error {
	if err := r.wallet.acceptable(ctx, entry); err != nil {
		return err
	}
	fee := USDC(entry.units.Int64())
	if err := r.withinBudget(ctx, fmt.Sprint("tournament ", id), id, fee, history); err != nil {
		return err
	}
	select {
	case <-r.connected:
	case <-time.After(socketTimeout):
		return fmt.Errorf("no WebSocket opens at %s, so the games could not be played", r.gateway.url)
	case <-ctx.Done():
		return ctx.Err()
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
	if err := r.ledger.reconcile(ctx, r.wallet, history); err != nil {
		return err
	}
	switch spent := r.ledger.spentBesides(id); {
	case spent+fee <= r.Budget:
		return nil
	case spent > 0:
		return because(ErrBudget, "%s costs %s USDC, and this wallet's entry fees already come to %s of a budget of %s", what, fee, spent, r.Budget)
	}
	return because(ErrBudget, "%s costs %s USDC, and the budget is %s", what, fee, r.Budget)
}
