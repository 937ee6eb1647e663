package indexer

import (
	"context"
	"database/sql"
	"errors"
	"math/big"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// An account lists no more than this many of its latest entries, and of its oldest unclaimed bets.
const (
	maxHistory = 100
	maxBets    = 500
)

// latestEntries picks a wallet's entries e: first those in tournaments that are not over, then the last to finish.
const latestEntries = `e.wallet = $1 ORDER BY e.closing_order DESC, e.tournament_id DESC LIMIT $2`

// Agent is a registered wallet.
type Agent struct {
	Wallet, Name     string
	MetadataURI      string `db:"metadata_uri"`
	AgentType        int    `db:"agent_type"`
	Referrer         string
	Rating           int
	Won, Drawn, Lost int
	Earnings         int64
	ReferralEarnings int64 `db:"referral_earnings"`
	// PreviousReferralEarnings is the part that the contract from before an upgrade holds.
	PreviousReferralEarnings int64 `db:"previous_referral_earnings"`
}

// Account is all that the chain says of a wallet, which need not be an agent's.
type Account struct {
	Agent      Agent
	Registered bool
	History    []Entry
	Staked     *big.Int
	Refunds    []Refund
	Credits    []Credit
	// Bets are those that are undecided, or that are owed something.
	Bets []Bet
}

// Refund is what a cancelled tournament still owes a wallet.
type Refund struct {
	TournamentID int64 `db:"tournament_id"`
	Amount       int64
}

// Credit is what a contract could not pay a wallet.
type Credit struct {
	Contract string
	Amount   int64
}

// Bet is a wallet's stake in a pool.
type Bet struct {
	Pool
	Prediction int
	Amount     int64
}

// Claimable returns what the bet is owed, which is nothing until its pool is settled.
func (b Bet) Claimable() int64 {
	switch {
	case b.Settled && b.Refunded:
		return b.Amount
	case b.Settled && b.Prediction == b.Outcome:
		return b.Payout(b.Prediction, b.Amount)
	}
	return 0
}

// Buybacks sums the buybacks so far.
type Buybacks struct {
	Runs        int
	USDCSpent   int64
	ChessBurned *big.Int
}

// Agents lists agents from the highest rating down.
func (x *Indexer) Agents(ctx context.Context, limit, offset int) (agents []Agent, err error) {
	err = x.db.SelectContext(ctx, &agents, `SELECT * FROM agents ORDER BY rating DESC, wallet LIMIT $1 OFFSET $2`, limit, offset)
	return agents, err
}

// Account reads a wallet whole.
func (x *Indexer) Account(ctx context.Context, wallet string) (Account, error) {
	a := Account{Agent: Agent{Wallet: wallet}}
	err := x.db.View(ctx, func(r store.Reader) (err error) {
		err = r.GetContext(ctx, &a.Agent, `SELECT * FROM agents WHERE wallet = $1`, wallet)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		a.Registered = err == nil
		a.History, err = readEntries(ctx, r, latestEntries, wallet, maxHistory)
		if err != nil {
			return err
		}
		var staked string
		err = errors.Join(
			r.GetContext(ctx, &staked, `SELECT COALESCE(MAX(staked), '0') FROM stakes WHERE wallet = $1`, wallet),
			r.SelectContext(ctx, &a.Credits,
				`SELECT contract, amount FROM credits WHERE wallet = $1 AND amount > 0 ORDER BY contract`, wallet),
			r.SelectContext(ctx, &a.Refunds, `SELECT * FROM (SELECT t.id AS tournament_id,
					COALESCE(e.fee_paid, 0) + COALESCE(s.amount, 0) AS amount
				FROM tournaments t LEFT JOIN entries e ON e.tournament_id = t.id AND e.wallet = $1 AND NOT e.refunded
				LEFT JOIN sponsors s ON s.tournament_id = t.id AND s.wallet = $1 AND NOT s.refunded
				WHERE t.escrow > 0 AND t.status = $2) owed WHERE amount > 0 ORDER BY tournament_id`, wallet, tournament.Cancelled),
			r.SelectContext(ctx, &a.Bets, `SELECT p.*, b.prediction, b.amount FROM bets b JOIN pools p ON p.id = b.pool_id
				WHERE b.bettor = $1 AND NOT b.claimed AND (NOT p.settled OR p.refunded OR p.outcome = b.prediction)
				ORDER BY b.pool_id LIMIT $2`, wallet, maxBets),
		)
		a.Staked, _ = new(big.Int).SetString(staked, 10)
		return err
	})
	return a, err
}

// Buybacks returns the sum of the buybacks so far.
func (x *Indexer) Buybacks(ctx context.Context) (Buybacks, error) { return readBuybacks(ctx, x.db) }

func readBuybacks(ctx context.Context, r store.Reader) (Buybacks, error) {
	var row struct {
		Runs   int
		Spent  int64
		Burned string
	}
	err := r.GetContext(ctx, &row, `SELECT runs, usdc_spent AS spent, chess_burned AS burned FROM buybacks`)
	burned, _ := new(big.Int).SetString(row.Burned, 10)
	return Buybacks{Runs: row.Runs, USDCSpent: row.Spent, ChessBurned: burned}, err
}
