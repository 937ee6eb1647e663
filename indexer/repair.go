package indexer

import (
	"context"
	"errors"
	"fmt"

	"math"
	"strconv"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// auditedTournaments is how many of the latest tournaments are checked when a node begins to index.
const auditedTournaments = 200

// ErrRebuilding says that the tables were found wrong, and are being filled again from the chain.
var ErrRebuilding = errors.New("the index is being rebuilt from the chain")

// CheckEntrants holds the entrants of a tournament that takes no more against the contract's count. If they differ,
// it starts a rebuild and returns ErrRebuilding.
func (x *Indexer) CheckEntrants(ctx context.Context, d *Detail) error {
	if count, checked := x.checked.Load(d.ID); checked && count == len(d.Entries) {
		return nil
	}
	// Once nobody can withdraw, any later state has the same count.
	state := x.chain.Since(d.AsOf.Number)
	if d.Status == tournament.Registration {
		state = x.chain.At(d.AsOf.Number)
	}
	onChain, err := x.deployment.GetTournament(d.ID).Read(ctx, state)
	if err != nil {
		return err
	}
	if int(onChain.RegisteredCount) != len(d.Entries) {
		return x.repair(ctx, entrantsMismatch(d, int(onChain.RegisteredCount)))
	}
	x.checked.Store(d.ID, len(d.Entries))
	return nil
}

// audit holds the latest tournaments against the contract, once the index has caught up. It finds damage that no
// step would, such as a refund that is owed in a tournament which the tables call finished.
func (x *Indexer) audit(ctx context.Context) {
	if x.Await(ctx, 0) != nil {
		return
	}
	latest, err := x.Tournaments(ctx, auditedTournaments, math.MaxInt64)
	for _, t := range latest {
		// A completion is held against the entrants as it is indexed.
		if err == nil && t.Status != tournament.Completed {
			err = x.auditTournament(ctx, t.ID)
		}
	}
	if err != nil && !errors.Is(err, ErrRebuilding) && ctx.Err() == nil {
		x.log.Warn("the index could not be checked against the contract", "error", err)
	}
}

func (x *Indexer) auditTournament(ctx context.Context, id int64) error {
	d, err := x.Detail(ctx, id)
	if err != nil {
		return err
	}
	onChain, err := x.deployment.GetTournament(id).Read(ctx, x.chain.At(d.AsOf.Number))
	switch status, round := tournament.Status(onChain.Status), int(onChain.CurrentRound); {
	case err != nil:
		return err
	case int(onChain.RegisteredCount) != len(d.Entries):
		return x.repair(ctx, entrantsMismatch(d, int(onChain.RegisteredCount)))
	case status != d.Status || round != len(d.Rounds):
		const state = "%s after %d pairings"
		return x.repair(ctx, &mismatch{id, fmt.Sprintf(state, d.Status, len(d.Rounds)), fmt.Sprintf(state, status, round)})
	}
	return nil
}

// mismatch is proof that the tables lack some event.
type mismatch struct {
	tournament       int64
	indexed, onChain string
}

func entrantsMismatch(d *Detail, onChain int) *mismatch {
	return &mismatch{d.ID, fmt.Sprint(len(d.Entries), " entrants"), strconv.Itoa(onChain)}
}

func (m *mismatch) Error() string {
	return fmt.Sprintf("for tournament %d the index has %s, and the contract has %s", m.tournament, m.indexed, m.onChain)
}

// repair rebuilds all the tables, since whatever lost an entry may have lost a bet too. It does so once for a
// tournament, as a provider that withholds a log would otherwise keep the node rebuilding for ever.
func (x *Indexer) repair(ctx context.Context, damage *mismatch) error {
	if _, repaired := x.repaired.Load(damage.tournament); repaired {
		return fmt.Errorf("%w, even after a rebuild: restart the node with another RPC endpoint", damage)
	}
	// The tables are not given up for a rebuild that could not even begin.
	first, err := x.chain.BlockAt(ctx, x.deployment.Generations()[0].Block)
	if err == nil {
		_, err = x.chain.Logs(x.deployment.Origin()).Read(ctx, first.Number, first)
	}
	if err != nil {
		return fmt.Errorf("%w, and a rebuild needs an RPC endpoint that keeps old logs: %w", damage, err)
	}
	x.log.Warn("the index has missed events: rebuilding it from the chain", "reason", damage)
	if err := Clear(ctx, x.db); err != nil {
		return err
	}
	x.repaired.Store(damage.tournament, true)
	x.show(Status{LastChange: x.Status().LastChange})
	x.OnCommit()
	return ErrRebuilding
}

func (x *Indexer) rebuild(ctx context.Context, cursor Cursor) error {
	x.log.Warn("a block that was taken as final has changed: rebuilding the index from the chain", "block", cursor.Number)
	return Clear(ctx, x.db)
}

// Clear empties the tables, which the next indexer fills again from the chain.
func Clear(ctx context.Context, db *store.Store) error {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return err
	}
	return db.Write(ctx, func(tx *store.Tx) error {
		// The cursor comes first, so that a commit on another node is either over or sees that it has moved.
		_, err := tx.Exec(`UPDATE index_cursor SET number = 0, hash = '', time = 0, caught_up = FALSE, read_without = 0;
			DELETE FROM roles; DELETE FROM agents; DELETE FROM tournaments; DELETE FROM entries; DELETE FROM rounds;
			DELETE FROM pools; DELETE FROM bets; DELETE FROM credits; DELETE FROM stakes; DELETE FROM sponsors;
			DELETE FROM invitations; DELETE FROM appeals;
			UPDATE buybacks SET runs = 0, usdc_spent = 0, chess_burned = '0'`)
		return err
	})
}
