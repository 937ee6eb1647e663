package indexer

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// ErrNotFound is returned for something that no final block holds.
var ErrNotFound = errors.New("not found")

// Tournament is a tournament's row.
type Tournament struct {
	ID                   int64
	Authority            string
	Tier                 tournament.Tier
	Status               tournament.Status
	EntryFee             int64 `db:"entry_fee"`
	MaxPlayers           int   `db:"max_players"`
	MinPlayers           int   `db:"min_players"`
	StartTime            int64 `db:"start_time"`
	RegistrationDeadline int64 `db:"registration_deadline"`
	BaseTimeSeconds      int   `db:"base_time_seconds"`
	IncrementSeconds     int   `db:"increment_seconds"`
	Registered           int
	CurrentRound         int   `db:"current_round"`
	TotalRounds          int   `db:"total_rounds"`
	FeesPaid             int64 `db:"fees_paid"`
	// Escrow is what the contract still holds for the tournament.
	Escrow      int64
	Options     Options
	Withdrawals int
	// Sponsored is what the Sponsors have given. Only Detail and Tournaments list them, the largest first.
	Sponsored int64
	Sponsors  []Sponsor `db:"-"`
	// Paid has a completed tournament's prizes, in the order of its standings. Prizes has any tournament's.
	Paid List[int64] `db:"prizes"`
	// Winners holds up to three wallets, separated by spaces, once the tournament is completed.
	Winners     string
	ToTreasury  int64  `db:"to_treasury"`
	ToBuyback   int64  `db:"to_buyback"`
	ToReferrers int64  `db:"to_referrers"`
	CreatedTx   string `db:"created_tx"`
	ClosingTx   string `db:"closing_tx"`
	// ClosingOrder is higher for a tournament that finished later, and highest for those that are not over.
	ClosingOrder int64 `db:"closing_order"`
	// AppealsUntil is its latest report's. CancelledAt is set if it was cancelled and has appeal windows.
	AppealsUntil int64 `db:"appeals_until"`
	OpenAppeals  int   `db:"open_appeals"`
	CancelledAt  int64 `db:"cancelled_at"`
}

// Entry is a wallet's place in a tournament. Place, which a tie shares, Prize, Absent and RatingAfter are set at
// completion. Name is the agent's name now.
type Entry struct {
	TournamentID int64 `db:"tournament_id"`
	Entrant      int
	Wallet, Name string
	FeePaid      int64 `db:"fee_paid"`
	Rating       int
	EnteredAt    int64 `db:"entered_at"`
	Refunded     bool
	Place        int
	Prize        int64
	RatingAfter  int `db:"rating_after"`
	Absent       bool
	// MoveKey is empty for a player who does not sign.
	MoveKey      string `db:"move_key"`
	ClosingOrder int64  `db:"closing_order"`
}

// Round is a round as the chain has it. PGNHashes, ResultsTx and ReportedAt are set with its results.
type Round struct {
	tournament.Round
	Number              int
	StartsAt            int64
	PairedBlock         int64
	PairedTx, ResultsTx string
	PGNHashes           []string
	ReportedAt          int64
	// AppealsUntil is when its appeal window closes, or 0 if it has none yet.
	AppealsUntil int64
	// Names has what each entrant was called as the round was paired. Its games keep those names.
	Names []string
}

// Detail is all that the chain says of a tournament, as of one block.
type Detail struct {
	Tournament
	AsOf    Cursor
	Entries []Entry
	Rounds  []Round
	Pools   []Pool
	// Appeals are in the order of their games. The results in Rounds are those that stand after them.
	Appeals []*Appeal
	// Invited lists the wallets that may enter, if the tournament is by invitation.
	Invited []string
}

// Over reports whether the tournament is completed or cancelled.
func (t Tournament) Over() bool { return t.Status >= tournament.Completed }

// Pool returns the prize pool that follows from the fees and sponsorship so far.
func (t Tournament) Pool() int64 { return tournament.Split(t.FeesPaid, t.Sponsored, 0).Pool }

// Prizes returns what a completed tournament paid, and otherwise what its places are worth so far.
func (t Tournament) Prizes() []int64 {
	switch t.Status {
	case tournament.Completed:
		return t.Paid
	case tournament.Cancelled:
		return nil
	case tournament.Registration:
		return t.Options.PlacePrizes(t.Pool(), t.MaxPlayers)
	}
	return t.Options.PlacePrizes(t.Pool(), t.Registered)
}

// Field returns the entrants, and the rounds that have their results.
func (d *Detail) Field() pairing.Field {
	field := pairing.Field{TournamentID: d.ID, Options: d.Options.Options}
	for _, entry := range d.Entries {
		field.Entrants = append(field.Entrants, pairing.Entrant{Name: entry.Name, Rating: entry.Rating})
	}
	for _, round := range d.Rounds {
		if round.ResultsTx != "" {
			field.Rounds = append(field.Rounds, round.Round)
		}
	}
	return field
}

// Standings ranks the entrants by the results on chain.
func (d *Detail) Standings() []tournament.Standing {
	return d.Field().Standings()
}

// PooledBoards lists the games of a round that have a pool.
func (d *Detail) PooledBoards(round int) (boards []int) {
	for _, pool := range d.Pools {
		if game := tournament.GameOfPool(pool.ID); game.Round == round {
			boards = append(boards, game.Index)
		}
	}
	return boards
}

// Detail reads a tournament whole.
func (x *Indexer) Detail(ctx context.Context, id int64) (detail *Detail, err error) {
	err = x.db.View(ctx, func(r store.Reader) error {
		detail, err = readDetail(ctx, r, id)
		return err
	})
	return detail, err
}

func readDetail(ctx context.Context, r store.Reader, id int64) (d *Detail, err error) {
	d = new(Detail)
	if err := r.GetContext(ctx, &d.Tournament, `SELECT * FROM tournaments WHERE id = $1`, id); err != nil {
		return nil, notFound(err)
	}
	if d.AsOf, err = readCursor(ctx, r); err != nil {
		return nil, err
	}
	if d.Entries, err = readEntries(ctx, r, `tournament_id = $1 ORDER BY entrant`, id); err != nil {
		return nil, err
	}
	if d.Rounds, err = readRounds(ctx, r, id, namesOf(d.Entries)); err != nil {
		return nil, err
	}
	if err := errors.Join(readSponsors(ctx, r, &d.Tournament), d.addAppeals(ctx, r)); err != nil {
		return nil, err
	}
	if d.Options.InvitedOnly {
		err := r.SelectContext(ctx, &d.Invited, `SELECT wallet FROM invitations WHERE tournament_id = $1 ORDER BY LOWER(wallet)`, id)
		if err != nil {
			return nil, err
		}
	}
	d.Pools, err = readPools(ctx, r, `p.tournament_id = $1 ORDER BY p.id`, id)
	return d, err
}

func readEntries(ctx context.Context, r store.Reader, where string, args ...any) (entries []Entry, err error) {
	err = r.SelectContext(ctx, &entries,
		`SELECT e.*, a.name FROM entries e JOIN agents a ON a.wallet = e.wallet WHERE `+where, args...)
	return entries, err
}

func namesOf(entries []Entry) List[string] {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return names
}

// readRounds gives the present names to a round that was stored without any.
func readRounds(ctx context.Context, r store.Reader, id int64, namesNow []string) ([]Round, error) {
	var rows []struct {
		Round             int
		Pairings, Results string
		StartsAt          int64  `db:"starts_at"`
		PairedBlock       int64  `db:"paired_block"`
		PairedTx          string `db:"paired_tx"`
		PGNHashes         string `db:"pgn_hashes"`
		ResultsTx         string `db:"results_tx"`
		ReportedAt        int64  `db:"reported_at"`
		AppealsUntil      int64  `db:"appeals_until"`
		Names             List[string]
	}
	if err := r.SelectContext(ctx, &rows, `SELECT round, pairings, results, starts_at, paired_block, paired_tx,
		pgn_hashes, results_tx, reported_at, appeals_until, names
		FROM rounds WHERE tournament_id = $1 ORDER BY round`, id); err != nil {
		return nil, err
	}
	rounds := make([]Round, len(rows))
	for i, row := range rows {
		games, err := tournament.DecodeRound(common.Hex2Bytes(row.Pairings), common.Hex2Bytes(row.Results))
		if err != nil {
			return nil, err
		}
		rounds[i] = Round{
			Round: games, Number: row.Round, StartsAt: row.StartsAt, PairedBlock: row.PairedBlock,
			PairedTx: row.PairedTx, ResultsTx: row.ResultsTx, PGNHashes: strings.Fields(row.PGNHashes),
			ReportedAt: row.ReportedAt, AppealsUntil: row.AppealsUntil, Names: row.Names,
		}
		if len(row.Names) < len(namesNow) {
			rounds[i].Names = namesNow
		}
	}
	return rounds, nil
}

// Tournaments lists up to limit tournaments with ids below before, newest first.
// With statuses, it lists only those from the first to the last of them.
func (x *Indexer) Tournaments(
	ctx context.Context, limit int, before int64, statuses ...tournament.Status,
) (list []Tournament, err error) {
	where, args := ``, []any{before, limit}
	switch len(statuses) {
	case 0:
	case 1: // Kept apart so that the index gives the order, however long the history.
		where, args = ` AND status = $3`, append(args, statuses[0])
	default:
		where, args = ` AND status BETWEEN $3 AND $4`, append(args, statuses[0], statuses[len(statuses)-1])
	}
	err = x.db.SelectContext(ctx, &list, `SELECT * FROM tournaments WHERE id < $1`+where+` ORDER BY id DESC LIMIT $2`, args...)
	for i := 0; i < len(list) && err == nil; i++ {
		err = readSponsors(ctx, x.db, &list[i])
	}
	return list, err
}

// CreatedBy returns the id of the tournament that a transaction created.
func (x *Indexer) CreatedBy(ctx context.Context, txHash string) (id int64, err error) {
	err = x.db.GetContext(ctx, &id, `SELECT id FROM tournaments WHERE created_tx = $1`, txHash)
	return id, notFound(err)
}

// Unfinished lists the tournaments that are not over, or still hold a refund or an unsettled bet.
func (x *Indexer) Unfinished(ctx context.Context) (ids []int64, err error) {
	err = x.db.SelectContext(ctx, &ids, `SELECT id FROM tournaments WHERE status < $1
		UNION ALL SELECT id FROM tournaments WHERE escrow > 0
		UNION ALL SELECT tournament_id FROM pools WHERE bets > 0 AND NOT settled`, tournament.Completed)
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// OpenEntries returns a wallet's entries in tournaments that are not over.
func (x *Indexer) OpenEntries(ctx context.Context, wallet string) ([]Entry, error) {
	return readEntries(ctx, x.db, `e.wallet = $1 AND tournament_id IN (SELECT id FROM tournaments WHERE status < $2)`,
		wallet, tournament.Completed)
}

// IsOfficial reports whether a wallet is the contract's owner or its operator.
func (x *Indexer) IsOfficial(ctx context.Context, wallet string) (bool, error) {
	var roles int
	err := x.db.GetContext(ctx, &roles, `SELECT COUNT(*) FROM roles WHERE wallet = $1`, wallet)
	return roles > 0, err
}

func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
