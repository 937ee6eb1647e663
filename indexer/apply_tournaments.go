package indexer

import (
	"context"
	"encoding/hex"
	"errors"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (b *batch) setRole(role string, wallet common.Address) error {
	return b.exec(`INSERT INTO roles (role, wallet) VALUES ($1, $2) ON CONFLICT (role) DO UPDATE SET wallet = $2`,
		role, wallet.Hex())
}

func (b *batch) agentRegistered(e *bindings.ChessBotsTournamentAgentRegistered) error {
	referrer := ""
	if e.Referrer != (common.Address{}) {
		referrer = e.Referrer.Hex()
	}
	return b.exec(`INSERT INTO agents (wallet, name, metadata_uri, agent_type, referrer, rating) VALUES ($1, $2, $3, $4, $5, $6)`,
		e.Wallet.Hex(), text(e.Name), text(e.MetadataUri), e.AgentType, referrer, tournament.InitialRating)
}

func (b *batch) tournamentCreated(e *bindings.ChessBotsTournamentTournamentCreated) error {
	b.changes = append(b.changes, Change{Tournament: e.Id.Int64()})
	return b.exec(`INSERT INTO tournaments (id, authority, tier, entry_fee, max_players, min_players, start_time,
			registration_deadline, base_time_seconds, increment_seconds, total_rounds, created_tx)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		e.Id.Int64(), e.Authority.Hex(), e.Tier, e.EntryFee.Int64(), e.MaxPlayers, e.MinPlayers, e.StartTime, e.RegistrationDeadline,
		e.BaseTimeSeconds, e.IncrementSeconds, tournament.RoundsFor(int(e.MaxPlayers)), e.Raw.TxHash.Hex())
}

func (b *batch) playerRegistered(e *bindings.ChessBotsTournamentPlayerRegistered) error {
	if err := b.exec(`INSERT INTO entries (tournament_id, entrant, wallet, fee_paid, rating, entered_at)
		VALUES ($1, $2, $3, $4, $5, $6)`,
		e.Id.Int64(), e.Index, e.Wallet.Hex(), e.FeePaid.Int64(), e.Rating, int64(e.Raw.BlockTimestamp)); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `registered = registered + 1, fees_paid = fees_paid + $2, escrow = escrow + $2`, e.FeePaid.Int64())
}

func (b *batch) tournamentSponsored(e *bindings.ChessBotsTournamentTournamentSponsored) error {
	return b.update(e.Id.Int64(), `sponsor = $2, sponsor_name = $3, sponsor_uri = $4, sponsored = $5, escrow = escrow + $6`,
		e.Sponsor.Hex(), text(e.Name), text(e.Uri), e.Total.Int64(), e.Amount.Int64())
}

func (b *batch) roundPaired(e *bindings.ChessBotsTournamentRoundPaired) error {
	if err := b.exec(`INSERT INTO rounds (tournament_id, round, pairings, starts_at, paired_block, paired_tx)
		VALUES ($1, $2, $3, $4, $5, $6)`,
		e.Id.Int64(), e.Round, hex.EncodeToString(e.Pairings), e.StartsAt, int64(e.Raw.BlockNumber), e.Raw.TxHash.Hex()); err != nil {
		return err
	}
	b.changes = append(b.changes, Change{Kind: RoundPaired, Tournament: e.Id.Int64(), Round: int(e.Round)})
	return b.update(e.Id.Int64(), `status = $2, current_round = $3, total_rounds = $4`,
		tournament.RoundActive, e.Round, e.TotalRounds)
}

func (b *batch) resultsSubmitted(e *bindings.ChessBotsTournamentResultsSubmitted) error {
	hashes := make([]string, len(e.PgnHashes))
	for i, hash := range e.PgnHashes {
		hashes[i] = common.Hash(hash).Hex()
	}
	if err := b.exec(`UPDATE rounds SET results = $3, pgn_hashes = $4, results_tx = $5 WHERE tournament_id = $1 AND round = $2`,
		e.Id.Int64(), e.Round, hex.EncodeToString(e.Results), strings.Join(hashes, " "), e.Raw.TxHash.Hex()); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `status = $2`, tournament.RoundComplete)
}

// tournamentCompleted takes places, prizes and ratings from the contract's word. Only the counts of games are worked out.
func (b *batch) tournamentCompleted(e *bindings.ChessBotsTournamentTournamentCompleted) error {
	id := e.Id.Int64()
	detail, err := readDetail(context.Background(), b.tx, id)
	if err != nil {
		return err
	}
	if len(detail.Entries) != len(e.Ranking) {
		return entrantsMismatch(detail, len(e.Ranking))
	}
	records := make([]tournament.Standing, len(detail.Entries))
	for _, standing := range detail.Standings() {
		records[standing.Entrant] = standing
	}
	var winners []string
	for place, entrant := range e.Ranking {
		wallet, record, prize := detail.Entries[entrant].Wallet, records[entrant], int64(0)
		if place < len(e.Prizes) {
			winners, prize = append(winners, wallet), e.Prizes[place].Int64()
		}
		if err := errors.Join(
			b.exec(`UPDATE entries SET place = $3, prize = $4, rating_after = $5 WHERE tournament_id = $1 AND entrant = $2`,
				id, entrant, place+1, prize, e.Ratings[entrant]),
			b.exec(`UPDATE agents SET rating = $2, won = won + $3, drawn = drawn + $4, lost = lost + $5, earnings = earnings + $6
				WHERE wallet = $1`, wallet, e.Ratings[entrant], record.Wins, record.Draws, record.Losses, prize),
		); err != nil {
			return err
		}
	}
	if err := b.closeTournament(id, tournament.Completed, e.Raw); err != nil {
		return err
	}
	return b.update(id, `escrow = 0, winners = $2, to_treasury = $3, to_buyback = $4`,
		strings.Join(winners, " "), e.ToTreasury.Int64(), e.ToBuyback.Int64())
}

func (b *batch) tournamentCancelled(e *bindings.ChessBotsTournamentTournamentCancelled) error {
	return b.closeTournament(e.Id.Int64(), tournament.Cancelled, e.Raw)
}

// closeTournament notes the event that completed or cancelled a tournament.
func (b *batch) closeTournament(id int64, status tournament.Status, event *types.Log) error {
	order := int64(event.BlockNumber)<<20 + int64(event.Index)
	if err := b.exec(`UPDATE entries SET closing_order = $2 WHERE tournament_id = $1`, id, order); err != nil {
		return err
	}
	return b.update(id, `status = $2, closing_tx = $3, closing_order = $4`, status, event.TxHash.Hex(), order)
}

func (b *batch) refunded(e *bindings.ChessBotsTournamentRefunded) error {
	if err := b.exec(`UPDATE entries SET refunded = TRUE WHERE tournament_id = $1 AND wallet = $2`,
		e.Id.Int64(), e.Account.Hex()); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `escrow = escrow - $2, sponsor_refunded = (sponsor_refunded OR sponsor = $3)`,
		e.Amount.Int64(), e.Account.Hex())
}

func (b *batch) referralCredited(e *bindings.ChessBotsTournamentReferralCredited) error {
	if err := b.exec(`UPDATE agents SET referral_earnings = referral_earnings + $2 WHERE wallet = $1`,
		e.Referrer.Hex(), e.Amount.Int64()); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `to_referrers = to_referrers + $2`, e.Amount.Int64())
}

func (b *batch) referralClaimed(e *bindings.ChessBotsTournamentReferralClaimed) error {
	return b.exec(`UPDATE agents SET referral_earnings = referral_earnings - $2 WHERE wallet = $1`,
		e.Referrer.Hex(), e.Amount.Int64())
}
