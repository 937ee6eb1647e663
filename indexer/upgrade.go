package indexer

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

var errUpgraded = errors.New("another node has the upgraded contracts: restart this one with the new deployment file")

// allHandlers adds those of the contracts that a deployment took over from, which still log refunds, claims and agents.
func allHandlers(d protocol.Deployment) map[topic]handler {
	if d.Previous == nil {
		return handlers(d)
	}
	all := handlers(*d.Previous)
	t, s := bindings.NewChessBotsTournament(), source{d.Previous.Tournament, &bindings.ChessBotsTournamentMetaData, all}
	// The roles that count are the new contract's.
	on(s, t.UnpackOwnershipTransferredEvent, ignore)
	on(s, t.UnpackOperatorChangedEvent, ignore)
	on(s, t.UnpackAgentRegisteredEvent, (*batch).previousAgentRegistered)
	on(s, t.UnpackReferralCreditedEvent, func(b *batch, e *bindings.ChessBotsTournamentReferralCredited) error {
		return errors.Join(b.referralCredited(e), b.addPreviousReferrals(e.Referrer, e.Amount.Int64()))
	})
	on(s, t.UnpackReferralClaimedEvent, func(b *batch, e *bindings.ChessBotsTournamentReferralClaimed) error {
		return errors.Join(b.referralClaimed(e), b.addPreviousReferrals(e.Referrer, -e.Amount.Int64()))
	})
	maps.Copy(all, handlers(d))
	s.address = d.Tournament
	on(s, t.UnpackAgentRegisteredEvent, func(b *batch, e *bindings.ChessBotsTournamentAgentRegistered) error {
		// The wallet may have registered with the old contract since, in a block that was indexed without the new one.
		return errors.Join(b.exec(`DELETE FROM agents WHERE wallet = $1`, e.Wallet.Hex()), b.agentRegistered(e))
	})
	return all
}

func ignore[E any](*batch, *E) error { return nil }

// previousAgentRegistered keeps the record of a wallet that has the new contract's, of which the old one knows nothing.
func (b *batch) previousAgentRegistered(e *bindings.ChessBotsTournamentAgentRegistered) error {
	var known int
	err := b.tx.Get(&known, `SELECT COUNT(*) FROM agents WHERE wallet = $1`, e.Wallet.Hex())
	if err != nil || known > 0 {
		return err
	}
	return b.agentRegistered(e)
}

func (b *batch) addPreviousReferrals(referrer common.Address, change int64) error {
	return b.exec(`UPDATE agents SET previous_referral_earnings = previous_referral_earnings + $2 WHERE wallet = $1`,
		referrer.Hex(), change)
}

// contractsOf lists the contracts whose events are handled.
func contractsOf(handlers map[topic]handler) []common.Address {
	contracts := map[common.Address]bool{}
	for topic := range handlers {
		contracts[topic.contract] = true
	}
	return slices.SortedFunc(maps.Keys(contracts), common.Address.Cmp)
}

func successorOf(d protocol.Deployment) string {
	if d.Previous == nil {
		return ""
	}
	return d.Tournament.Hex()
}

// adoptSuccessor takes the cursor back to the upgrade, once, since a node that ran through it has passed the new
// contracts' first logs. A whole rebuild could take days, and an endpoint that keeps old logs.
func adoptSuccessor(ctx context.Context, db *store.Store, d protocol.Deployment) error {
	if d.Previous == nil {
		return nil
	}
	return db.Write(ctx, func(tx *store.Tx) error {
		adopted, err := tx.Exec(`UPDATE index_cursor SET successor = $1, read_without = number WHERE successor = ''`, successorOf(d))
		if err != nil {
			return err
		}
		if rows, err := adopted.RowsAffected(); err != nil || rows == 0 {
			return err
		}
		b := batch{tx: tx}
		return errors.Join(
			b.exec(`UPDATE index_cursor SET number = $1, hash = '', caught_up = FALSE WHERE number > $1`, d.Block-1),
			b.exec(`UPDATE agents SET previous_referral_earnings = referral_earnings`))
	})
}

// unread leaves out the logs that were indexed before the successor was adopted. Call it with the cursor's row locked.
func (b *batch) unread(logs []types.Log) ([]types.Log, error) {
	var cursor struct {
		Successor   string
		ReadWithout uint64 `db:"read_without"`
	}
	if err := b.tx.Get(&cursor, `SELECT successor, read_without FROM index_cursor`); err != nil {
		return nil, err
	}
	d := b.deployment
	if cursor.Successor != successorOf(d) {
		return nil, errUpgraded
	}
	return slices.DeleteFunc(slices.Clone(logs), func(log types.Log) bool {
		isNew := log.Address == d.Tournament || log.Address == d.Betting || log.Address == d.Referee()
		return log.BlockNumber <= cursor.ReadWithout && !isNew
	}), nil
}

// ReferralsIn splits what an agent has earned by the tournament contract that holds it.
func (a Agent) ReferralsIn(d protocol.Deployment) []Credit {
	held := []Credit{
		{d.Origin().Hex(), a.PreviousReferralEarnings}, {d.Tournament.Hex(), a.ReferralEarnings - a.PreviousReferralEarnings},
	}
	return slices.DeleteFunc(held, func(c Credit) bool { return c.Amount == 0 })
}
