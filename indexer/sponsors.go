package indexer

import (
	"context"
	"errors"
	"slices"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// Sponsor is a wallet that has added to a tournament's prizes. Amount is before the platform's fee.
type Sponsor struct {
	TournamentID      int64 `db:"tournament_id"`
	Wallet, Name, URI string
	Amount            int64
	Refunded          bool
	// Slot is its index in the contract's list.
	Slot int
}

// readSponsors fills in a tournament's sponsors.
func readSponsors(ctx context.Context, r store.Reader, t *Tournament) error {
	if t.Sponsored == 0 {
		return nil
	}
	return r.SelectContext(ctx, &t.Sponsors, `SELECT * FROM sponsors WHERE tournament_id = $1 ORDER BY amount DESC, slot`, t.ID)
}

func (b *batch) tournamentSponsored(e *bindings.ChessBotsTournamentTournamentSponsored) error {
	id := e.Id.Int64()
	var taken []int
	err := b.tx.SelectContext(context.Background(), &taken, `SELECT slot FROM sponsors WHERE tournament_id = $1`, id)
	if err != nil {
		return err
	}
	slot := 0
	for slices.Contains(taken, slot) {
		slot++
	}
	return errors.Join(
		b.exec(`INSERT INTO sponsors (tournament_id, wallet, slot, name, uri, amount) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (tournament_id, wallet) DO UPDATE SET name = $4, uri = $5, amount = $6`,
			id, e.Sponsor.Hex(), slot, text(e.Name), text(e.Uri), e.Total.Int64()),
		b.update(id, `sponsored = sponsored + $2, escrow = escrow + $2`, e.Amount.Int64()))
}

func (b *batch) sponsorDisplaced(e *bindings.ChessBotsTournamentSponsorDisplaced) error {
	return errors.Join(
		b.exec(`DELETE FROM sponsors WHERE tournament_id = $1 AND wallet = $2`, e.Id.Int64(), e.Sponsor.Hex()),
		b.update(e.Id.Int64(), `sponsored = sponsored - $2, escrow = escrow - $2`, e.Refund.Int64()))
}
