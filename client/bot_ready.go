package client

import "context"

// ready reports whether the player can take on one more tournament or practice game, and says why if it cannot.
func (r *botRun) ready() bool {
	if r.Ready == nil {
		return true
	}
	underWay := len(r.playing)
	if r.match != nil {
		underWay += len(r.match.live)
	}
	err := r.Ready(underWay)
	if err != nil {
		r.note("ready", "Waiting, as %v.", err)
	} else {
		r.note("ready", "")
	}
	return err == nil
}

// dropChallenge declines or withdraws a challenge. A refusal means that it has just been answered, which the next
// step finds.
func (r *botRun) dropChallenge(ctx context.Context, challenge GameChallenge) error {
	if _, err := r.gateway.DeclineChallenge(ctx, challenge.ID); transient(err) {
		return err
	}
	return nil
}
