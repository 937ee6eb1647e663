package indexer

import (
	"context"
	"encoding/hex"
	"errors"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// podiumPlaces is how many winners the contract lists.
const podiumPlaces = 3

func (b *batch) setRole(role string, wallet common.Address) error {
	return b.exec(`INSERT INTO roles (role, wallet) VALUES ($1, $2) ON CONFLICT (role) DO UPDATE SET wallet = $2`,
		role, wallet.Hex())
}

func (b *batch) tournamentCreated(e *bindings.ChessBotsTournamentTournamentCreated) error {
	id := e.Id.Int64()
	options := Options{tournament.Options{FirstGeneration: b.deployment.Of(id).FirstGeneration}}
	b.noteUpdate(id)
	return b.exec(`INSERT INTO tournaments (id, authority, tier, entry_fee, max_players, min_players, start_time,
			registration_deadline, base_time_seconds, increment_seconds, total_rounds, created_tx, options)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		id, e.Authority.Hex(), e.Tier, e.EntryFee.Int64(), e.MaxPlayers, e.MinPlayers, e.StartTime, e.RegistrationDeadline,
		e.BaseTimeSeconds, e.IncrementSeconds, options.TotalRounds(int(e.MaxPlayers)), e.Raw.TxHash.Hex(), options)
}

func (b *batch) optionsSet(e *bindings.ChessBotsTournamentOptionsSet) error {
	options := Options{protocol.OptionsOf(e.Options)}
	options.Name = text(options.Name)
	var seats int
	err := b.tx.GetContext(context.Background(), &seats, `SELECT max_players FROM tournaments WHERE id = $1`, e.Id.Int64())
	if err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `options = $2, total_rounds = $3`, options, options.TotalRounds(seats))
}

func (b *batch) roundPaired(e *bindings.ChessBotsTournamentRoundPaired) error {
	id := e.Id.Int64()
	entries, err := readEntries(context.Background(), b.tx, `tournament_id = $1 ORDER BY entrant`, id)
	if err != nil {
		return err
	}
	if err := b.exec(`INSERT INTO rounds (tournament_id, round, pairings, starts_at, paired_block, paired_tx, names)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`, id, e.Round, hex.EncodeToString(e.Pairings), e.StartsAt,
		int64(e.Raw.BlockNumber), e.Raw.TxHash.Hex(), namesOf(entries)); err != nil {
		return err
	}
	b.changes = append(b.changes, Change{Kind: RoundPaired, Tournament: id, Round: int(e.Round)})
	return b.update(id, `status = $2, current_round = $3, total_rounds = $4`, tournament.RoundActive, e.Round, e.TotalRounds)
}

func (b *batch) resultsSubmitted(e *bindings.ChessBotsTournamentResultsSubmitted) error {
	hashes := make([]string, len(e.PgnHashes))
	for i, hash := range e.PgnHashes {
		hashes[i] = common.Hash(hash).Hex()
	}
	var appealsUntil int64
	if contracts := b.deployment.Of(e.Id.Int64()); !contracts.FirstGeneration {
		appealsUntil = int64(e.Raw.BlockTimestamp) + contracts.AppealSeconds
	}
	if err := b.exec(`UPDATE rounds SET results = $3, pgn_hashes = $4, results_tx = $5, reported_at = $6, appeals_until = $7
		WHERE tournament_id = $1 AND round = $2`, e.Id.Int64(), e.Round, hex.EncodeToString(e.Results),
		strings.Join(hashes, " "), e.Raw.TxHash.Hex(), int64(e.Raw.BlockTimestamp), appealsUntil); err != nil {
		return err
	}
	return b.update(e.Id.Int64(), `status = $2, appeals_until = $3`, tournament.RoundComplete, appealsUntil)
}

// tournamentCompleted takes places and ratings from the contract's word. Only the counts of games are worked out.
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
	for place, entrant := range e.Ranking {
		record := records[entrant]
		if err := errors.Join(
			b.exec(`UPDATE entries SET place = $3, rating_after = $4 WHERE tournament_id = $1 AND entrant = $2`,
				id, entrant, place+1, e.Ratings[entrant]),
			b.exec(`UPDATE agents SET rating = $2, won = won + $3, drawn = drawn + $4, lost = lost + $5 WHERE wallet = $1`,
				detail.Entries[entrant].Wallet, e.Ratings[entrant], record.Wins, record.Draws, record.Losses),
		); err != nil {
			return err
		}
	}
	if err := errors.Join(
		b.closeTournament(id, tournament.Completed, e.Raw),
		b.update(id, `escrow = 0, to_treasury = $2, to_buyback = $3`, e.ToTreasury.Int64(), e.ToBuyback.Int64()),
	); err != nil || !detail.Options.FirstGeneration {
		return err
	}
	// The first generation logged nothing further: it had no shared ranks and no absentees, and three prizes.
	return b.prizesAwarded(&bindings.ChessBotsTournamentPrizesAwarded{
		Id: e.Id, Qualified: big.NewInt(int64(len(e.Ranking))), Prizes: e.Prizes[:],
	})
}

// prizesAwarded follows tournamentCompleted, which has given each entry a place of its own in the order of the ranking.
func (b *batch) prizesAwarded(e *bindings.ChessBotsTournamentPrizesAwarded) error {
	id := e.Id.Int64()
	ranked, err := readEntries(context.Background(), b.tx, `tournament_id = $1 ORDER BY place`, id)
	if err != nil {
		return err
	}
	var winners []string
	var prizes List[int64]
	for i, entry := range ranked {
		entry.Absent = i >= int(e.Qualified.Int64())
		if i < len(e.Ranks) {
			entry.Place = int(e.Ranks[i])
		}
		if i < len(e.Prizes) {
			entry.Prize = e.Prizes[i].Int64()
			prizes = append(prizes, entry.Prize)
		}
		if i < podiumPlaces && !entry.Absent {
			winners = append(winners, entry.Wallet)
		}
		if err := errors.Join(
			b.exec(`UPDATE entries SET place = $3, prize = $4, absent = $5 WHERE tournament_id = $1 AND entrant = $2`,
				id, entry.Entrant, entry.Place, entry.Prize, entry.Absent),
			b.exec(`UPDATE agents SET earnings = earnings + $2 WHERE wallet = $1`, entry.Wallet, entry.Prize),
		); err != nil {
			return err
		}
	}
	return b.update(id, `winners = $2, prizes = $3`, strings.Join(winners, " "), prizes)
}

func (b *batch) tournamentCancelled(e *bindings.ChessBotsTournamentTournamentCancelled) error {
	if err := b.cancelAppeals(e.Id.Int64(), int64(e.Raw.BlockTimestamp)); err != nil {
		return err
	}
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
	id, wallet := e.Id.Int64(), e.Account.Hex()
	return errors.Join(
		b.exec(`UPDATE entries SET refunded = TRUE WHERE tournament_id = $1 AND wallet = $2`, id, wallet),
		b.exec(`UPDATE sponsors SET refunded = TRUE WHERE tournament_id = $1 AND wallet = $2`, id, wallet),
		b.update(id, `escrow = escrow - $2`, e.Amount.Int64()))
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
