package client

import (
	"context"
	"fmt"
	"maps"
	"slices"
)

// follow takes up the tournaments that the wallet is found to be in, and reports those that have ended.
func (r *botRun) follow(ctx context.Context, history []PastEntry) error {
	listed := map[int64]bool{}
	for _, entry := range slices.Backward(history) {
		id := entry.TournamentID
		listed[id] = true
		if _, known := r.playing[id]; known || r.over[id] || r.checked[id] || entry.Rank != 0 || entry.Refunded {
			continue
		}
		t, err := r.gateway.Tournament(ctx, id)
		if err != nil {
			return err
		}
		r.checked[id] = true
		if t.Status != Cancelled {
			r.resume(id, t.Tier)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.playing)) {
		if saved, unchecked := r.unchecked[id]; saved != nil || unchecked && r.wallet != nil || r.signer.watch(id) != nil {
			continue // Only the chain can end a tournament in which the wallet signs.
		}
		if !listed[id] && r.wallet != nil {
			// Either the node has yet to index the entry, or the chain no longer has it.
			s, err := r.wallet.seat(ctx, id)
			if err != nil {
				return err
			}
			if !s.taken {
				r.loseEntry(id, r.wallet.withdrew(ctx, id))
				continue
			}
		}
		if err := r.reportEnd(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// loseEntry forgets an entry that the chain no longer has. One that its owner withdrew is not made again in this run.
func (r *botRun) loseEntry(id int64, withdrawn bool) {
	if withdrawn {
		r.say(Report{Event: "note", TournamentID: id}, "The entry to tournament %d was withdrawn, and any fee refunded.", id)
		r.leave(id)
		return
	}
	delete(r.playing, id)
	clear(r.over)
	clear(r.checked)
	r.say(Report{Event: "note", TournamentID: id}, "The chain no longer has the entry to tournament %d.", id)
}

func (r *botRun) resume(id int64, tier string) {
	r.playing[id] = tier
	if _, saved := r.unchecked[id]; !saved && r.signer.watch(id) == nil {
		r.unchecked[id] = nil
	}
	r.say(Report{Event: "resumed", TournamentID: id}, "Resuming tournament %d (%s), which is already entered.", id, tier)
}

func (r *botRun) sayCancelled(id int64) {
	r.say(Report{Event: "cancelled", TournamentID: id}, "Tournament %d was cancelled, and any fee is refunded.", id)
}

// reportEnd reports a tournament's end, if it has come.
func (r *botRun) reportEnd(ctx context.Context, id int64) error {
	t, err := r.gateway.Tournament(ctx, id)
	switch {
	case err != nil:
		return err
	case t.Status == Cancelled:
		r.sayCancelled(id)
	case t.Status == Completed:
		if err := r.sayStanding(ctx, id, nil); err != nil {
			return err
		}
		r.completed++
	default:
		if t.Problem != "" {
			r.note(fmt.Sprint("problem ", id), "Tournament %d is held up: %s.", id, t.Problem)
		}
		return nil
	}
	r.leave(id)
	return nil
}

func (r *botRun) leave(id int64) {
	delete(r.playing, id)
	delete(r.unchecked, id)
	r.over[id] = true
	// A prize or a refund may pay for what could not be paid for.
	for _, target := range r.targets {
		target.refusal = nil
	}
}
