package indexer

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (b *batch) agentRegistered(e *bindings.ChessBotsTournamentAgentRegistered) error {
	referrer := ""
	if e.Referrer != (common.Address{}) {
		referrer = e.Referrer.Hex()
	}
	return b.exec(`INSERT INTO agents (wallet, name, metadata_uri, agent_type, referrer, rating) VALUES ($1, $2, $3, $4, $5, $6)`,
		e.Wallet.Hex(), text(e.Name), text(e.MetadataUri), e.AgentType, referrer, tournament.InitialRating)
}

func (b *batch) agentUpdated(e *bindings.ChessBotsTournamentAgentUpdated) error {
	return b.exec(`UPDATE agents SET name = $2, metadata_uri = $3 WHERE wallet = $1`,
		e.Wallet.Hex(), text(e.Name), text(e.MetadataUri))
}

func (b *batch) invited(e *bindings.ChessBotsTournamentInvited) error {
	for _, wallet := range e.Wallets {
		if err := b.exec(`INSERT INTO invitations (tournament_id, wallet) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
			e.Id.Int64(), wallet.Hex()); err != nil {
			return err
		}
	}
	b.noteUpdate(e.Id.Int64())
	return nil
}

func (b *batch) playerRegistered(e *bindings.ChessBotsTournamentPlayerRegistered) error {
	if err := b.exec(`INSERT INTO entries (tournament_id, entrant, wallet, fee_paid, rating, entered_at)
		VALUES ($1, $2, $3, $4, $5, $6)`,
		e.Id.Int64(), e.Index, e.Wallet.Hex(), e.FeePaid.Int64(), e.Rating, int64(e.Raw.BlockTimestamp)); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `registered = registered + 1, fees_paid = fees_paid + $2, escrow = escrow + $2`, e.FeePaid.Int64())
}

func (b *batch) moveKeySet(e *bindings.ChessBotsTournamentMoveKeySet) error {
	return b.exec(`UPDATE entries SET move_key = $3 WHERE tournament_id = $1 AND wallet = $2`,
		e.Id.Int64(), e.Wallet.Hex(), e.MoveKey.Hex())
}

func (b *batch) playerWithdrew(e *bindings.ChessBotsTournamentPlayerWithdrew) error {
	id := e.Id.Int64()
	return errors.Join(
		b.exec(`DELETE FROM entries WHERE tournament_id = $1 AND wallet = $2`, id, e.Wallet.Hex()),
		// The later entrants move up by way of negative numbers, since the key is checked row by row.
		b.exec(`UPDATE entries SET entrant = -entrant WHERE tournament_id = $1 AND entrant > $2`, id, e.Index),
		b.exec(`UPDATE entries SET entrant = -entrant - 1 WHERE tournament_id = $1 AND entrant < 0`, id),
		b.update(id, `registered = registered - 1, withdrawals = withdrawals + 1, fees_paid = fees_paid - $2, escrow = escrow - $2`,
			e.Refund.Int64()))
}
