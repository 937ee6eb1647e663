package indexer

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum"
)

// ErrRebuilding says that the tables were found wrong, and are being filled again from the chain.
var ErrRebuilding = errors.New("the index is being rebuilt from the chain")

// CheckEntrants holds the entrants of a tournament that takes no more against the contract's count. If they differ,
// it starts a rebuild and returns ErrRebuilding.
func (x *Indexer) CheckEntrants(ctx context.Context, d *Detail) error {
	if count, checked := x.checked.Load(d.ID); checked && count == len(d.Entries) {
		return nil
	}
	err := x.compareEntrants(ctx, d, x.chain.Since(d.AsOf.Number))
	if err == nil {
		x.checked.Store(d.ID, len(d.Entries))
	}
	return err
}

func (x *Indexer) compareEntrants(ctx context.Context, d *Detail, state ethereum.ContractCaller) error {
	onChain, err := x.deployment.GetTournament(d.ID).Read(ctx, state)
	if err != nil || int(onChain.RegisteredCount) == len(d.Entries) {
		return err
	}
	return x.repair(ctx, &missingEntries{d.ID, len(d.Entries), int(onChain.RegisteredCount)})
}

// missingEntries is proof that the tables lack some event.
type missingEntries struct {
	tournament       int64
	indexed, onChain int
}

func (m *missingEntries) Error() string {
	return fmt.Sprintf("the index has %d entrants of tournament %d, and the contract has %d", m.indexed, m.tournament, m.onChain)
}

// repair rebuilds all the tables, since whatever lost an entry may have lost a bet too. It does so once for a
// tournament, as a provider that withholds a log would otherwise keep the node rebuilding for ever.
func (x *Indexer) repair(ctx context.Context, damage *missingEntries) error {
	if _, repaired := x.repaired.Load(damage.tournament); repaired {
		return fmt.Errorf("%w, even after a rebuild: restart the node with another RPC endpoint", damage)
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
