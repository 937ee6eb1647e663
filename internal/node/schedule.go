package node

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
)

const (
	maxOpenTournaments = 10_000
	scheduleRetry      = 10 * time.Second
)

// keepSchedule opens the schedule's tournaments as they fall due.
func (n *node) keepSchedule(ctx context.Context) {
	defer n.scheduleErr.Store(nil)
	for ctx.Err() == nil {
		advanced := n.index.Advanced()
		_, err := n.openScheduled(ctx)
		n.scheduleErr.Store(&err)
		if err != nil && ctx.Err() == nil {
			n.cfg.Log.Warn("a scheduled tournament could not be opened", "error", err)
			advanced = nil
		}
		wait.Sleep(ctx, scheduleRetry, advanced)
	}
}

// openScheduled proposes what the schedule misses, and reports whether nothing was missing.
func (n *node) openScheduled(ctx context.Context) (complete bool, err error) {
	// The cursor is read before the list, so a tournament that the list lacks was mined after it, or not yet.
	status := n.index.Status()
	if !status.CaughtUp {
		return false, nil
	}
	rows, err := n.index.Tournaments(ctx, maxOpenTournaments, math.MaxInt64, tournament.Registration)
	if err != nil {
		return false, err
	}
	// An organiser's own event does not stand in for a scheduled one, which anyone may enter.
	rows = slices.DeleteFunc(rows, func(t indexer.Tournament) bool { return !t.Options.IsDefault() })
	open := make([]schedule.Open, len(rows))
	for i, t := range rows {
		open[i] = schedule.Open{
			Field: schedule.Field{Tier: t.Tier, Players: t.MaxPlayers}, Registered: t.Registered, StartTime: t.StartTime,
			Deadline: t.RegistrationDeadline,
		}
	}
	missing := n.cfg.Schedule.Missing(open, time.Unix(status.Cursor.Time, 0))
	for _, opening := range missing {
		asOf := status.Cursor.Number
		if opening.Once {
			asOf = 0
		}
		// An upgrade has cancelled what the old contract opened under the same label.
		if d := n.info.Deployment; d.Previous != nil {
			opening.Label += "/" + d.Tournament.Hex()
		}
		err = errors.Join(err, n.orchestrator.Propose(ctx, opening.Label, asOf, opening.Terms))
	}
	return len(missing) == 0, err
}
