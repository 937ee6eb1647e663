package client

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// indexPatience is how long a node that answers has to catch up with a completion, before the chain's word is reported.
const indexPatience = 10 * time.Second

// followSigned is the part of a step that needs no gateway.
func (r *botRun) followSigned(ctx context.Context) (err error) {
	// The tournaments that only the gateway has named share one timeout, so that they cannot hold the bot's own up.
	prompted, cancel := context.WithTimeout(r.signer.prompted(ctx), attemptTimeout)
	defer cancel()
	for _, id := range slices.Sorted(maps.Keys(r.unchecked)) {
		if r.unchecked[id] != nil {
			err = cmp.Or(err, r.check(chain.WithBudget(ctx, nil), id))
		} else if prompted.Err() == nil {
			err = cmp.Or(err, r.check(prompted, id))
		}
	}
	for _, id := range r.signer.watched() {
		if _, known := r.playing[id]; !known && !r.over[id] {
			r.resume(id, r.signer.watch(id).tier.String())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.playing)) {
		if t := r.signer.watch(id); t != nil && t.end.Load() != nil {
			r.reportSignedEnd(ctx, t, t.end.Load())
		}
	}
	return err
}

// check asks the chain whether the wallet signs in a tournament, and has the signer play it if so.
func (r *botRun) check(ctx context.Context, id int64) (err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	var t *tournamentWatch
	switch saved := r.unchecked[id]; {
	case r.wallet != nil:
		t, err = r.signer.follow(ctx, r.wallet, id)
	case saved != nil:
		t, err = r.signer.followSaved(ctx, *saved, id)
	default:
		return nil
	}
	if transient(err) {
		return err
	}
	delete(r.unchecked, id)
	if err != nil {
		r.say(Report{Event: "note", TournamentID: id}, "Not signing in tournament %d: %v.", id, err)
	}
	if _, known := r.playing[id]; t != nil && !known {
		r.resume(id, t.tier.String())
	}
	return nil
}

// signs reports whether the next entry is to be signed, and refuses one that could not be appealed.
func (r *botRun) signs(ctx context.Context) (bool, error) {
	if r.Unsigned {
		return false, nil
	}
	hasReferee, err := r.wallet.checkWindow(ctx)
	endpoint := r.wallet.config.RPCURL
	switch {
	case err != nil:
	case !hasReferee:
		r.note("signing", "These contracts have no referee, so moves are not signed and the operator's results stand.")
	case r.Trust.RPCURL == "" && endpoint != deploy.NetworkOf(r.wallet.config.ChainID).RPC:
		r.note("signing", "Signing every move. The chain is read at %s, which is the gateway's choice: "+
			"only an RPC endpoint of your own choice protects against a dishonest gateway.", chain.Redact(endpoint))
	}
	return hasReferee, err
}

// reportSignedEnd prefers the gateway's standing, which has the score and the rating too.
func (r *botRun) reportSignedEnd(ctx context.Context, t *tournamentWatch, end *ending) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	switch end.status {
	case tournament.Registration:
		r.signer.forget(t)
		r.loseEntry(t.id, end.withdrawn)
		return
	case tournament.Cancelled:
		r.sayCancelled(t.id)
	default:
		indexed, err := r.gateway.Tournament(ctx, t.id)
		if err == nil && indexed.Status != Completed && time.Since(end.at) < indexPatience {
			return
		}
		if indexed.Status != Completed || r.sayStanding(ctx, t.id, end.standing) != nil {
			r.sayStandingOnChain(t.id, end)
		}
		r.completed++
	}
	r.leave(t.id)
}

func (r *botRun) sayStandingOnChain(id int64, end *ending) {
	report := Report{Event: "completed", TournamentID: id, Standing: end.standing}
	if end.standing == nil {
		r.say(report, "Tournament %d is over, and the contract has paid any prize.", id)
		return
	}
	r.say(report, "Tournament %d is over: place %d of %d, and %s.",
		id, end.standing.Rank, end.entrants, prizeInWords(end.standing.Prize))
}
