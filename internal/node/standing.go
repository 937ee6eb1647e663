package node

import (
	"context"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/wait"
)

// keepTournamentsOpen keeps one Bronze and one Free tournament open, and returns once both are.
func (n *node) keepTournamentsOpen(ctx context.Context) error {
	tiers := []tournament.Tier{tournament.Bronze, tournament.Free}
	// Proposing both before waiting for either gives them ids 1 and 2 in one block.
	for _, tier := range tiers {
		if err := n.orchestrator.Propose(ctx, standingLabel(tier, 0), n.standingTerms(tier)); err != nil {
			return err
		}
	}
	for _, tier := range tiers {
		open, err := n.openTournament(ctx, tier, 0)
		if err != nil {
			return err
		}
		n.spawn(func(ctx context.Context) {
			for wait.Sleep(ctx, time.Minute, n.index.Advanced()) {
				var err error
				if open, err = n.openTournament(ctx, tier, open); err != nil && ctx.Err() == nil {
					n.cfg.Log.Warn("the next tournament could not be opened", "tier", tier, "error", err)
				}
			}
		})
	}
	return nil
}

// openTournament follows a line of tournaments from id until one is open, creating the last if need be.
// Each is created under the id of the one before it, so a restart finds the same line and adds no second.
func (n *node) openTournament(ctx context.Context, tier tournament.Tier, id int64) (int64, error) {
	for {
		if id != 0 {
			d, err := n.index.Detail(ctx, id)
			if err != nil || d.Status == tournament.Registration && d.Registered < d.MaxPlayers {
				return id, err
			}
		}
		next, err := n.orchestrator.Create(ctx, standingLabel(tier, id), n.standingTerms(tier))
		if err != nil {
			return id, err
		}
		id = next
	}
}

func standingLabel(tier tournament.Tier, after int64) string {
	return fmt.Sprintf("standing/%s/after-%d", tier, after)
}

// standingTerms start the smallest field when it is full, and keep entries open as long as the contract allows.
func (n *node) standingTerms(tier tournament.Tier) tournament.Terms {
	now := n.index.Status().Cursor.Time
	terms := tournament.DefaultTerms(tier)
	terms.MaxPlayers, terms.StartTime, terms.RegistrationDeadline = terms.MinPlayers, now, now+tournament.MaxLeadSeconds
	return terms
}
