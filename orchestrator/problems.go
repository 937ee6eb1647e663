package orchestrator

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// reportAfter is how long a step fails before that is reported, since a refusal often only means that someone else
// took the step, and the indexer has yet to say so.
const reportAfter = 5 * time.Second

// problemReport keeps the stored account of why a tournament cannot go on, for every node to show. No step depends on it.
type problemReport struct {
	*Orchestrator
	id           int64
	failingSince time.Time
	// stored is nil until the first write, as an earlier holder may have left something.
	stored *string
}

func (t *problemReport) note(ctx context.Context, err error) {
	if err == nil {
		t.failingSince = time.Time{}
		_ = t.store(ctx, "")
		return
	}
	if t.failingSince.IsZero() {
		t.failingSince = time.Now()
	}
	if halts(err) || alarms(err) || time.Since(t.failingSince) >= reportAfter {
		if t.stored == nil || *t.stored == "" {
			t.Log.Error("a tournament cannot go on", "tournament", t.id, "reason", problem(err))
		}
		// A store that takes no writes is reported by itself.
		_ = t.store(ctx, problem(err))
	}
}

func (t *problemReport) store(ctx context.Context, text string) (err error) {
	switch {
	case t.stored != nil && *t.stored == text:
		return nil
	case text == "":
		err = t.Store.Exec(ctx, `DELETE FROM problems WHERE tournament_id = $1`, t.id)
	default:
		err = t.Store.Exec(ctx, `INSERT INTO problems (tournament_id, text) VALUES ($1, $2)
			ON CONFLICT (tournament_id) DO UPDATE SET text = $2`, t.id, text)
	}
	if err != nil {
		return err
	}
	t.stored = &text
	return t.readProblems(ctx)
}

func (o *Orchestrator) readProblems(ctx context.Context) error {
	var rows []struct {
		ID   int64
		Text string
	}
	if err := o.Store.SelectContext(ctx, &rows, `SELECT tournament_id AS id, text FROM problems`); err != nil {
		return err
	}
	problems := map[int64]string{}
	for _, row := range rows {
		problems[row.ID] = row.Text
	}
	o.problems.Store(&problems)
	return nil
}

// Problems returns, by tournament, why those that cannot go on cannot. The caller must not change it.
func (o *Orchestrator) Problems() map[int64]string { return *o.problems.Load() }

func halts(err error) bool {
	return errors.Is(err, errLostRound) || errors.Is(err, errOtherPairings) || errors.Is(err, errOtherGames)
}

func alarms(err error) bool {
	return errors.Is(err, errUnknownReport) || errors.Is(err, errFalseFinish)
}

func problem(err error) string {
	switch {
	case halts(err):
		return "halted: " + err.Error() + "; the operator has to cancel the tournament, which refunds everyone"
	case alarms(err):
		return "alarm: " + err.Error()
	case revert.Is(err), errors.Is(err, outbox.ErrUnseen):
		return "refused: " + err.Error()
	}
	return "retrying: " + err.Error()
}
