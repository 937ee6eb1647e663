package indexer

import (
	"context"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Pool is one game's bets. Predictions and Outcome count White's win, Black's win and the draw from 0.
type Pool struct {
	ID           int64
	TournamentID int64 `db:"tournament_id"`
	VigBps       int   `db:"vig_bps"`
	ClosesAt     int64 `db:"closes_at"`
	OnWhite      int64 `db:"on_white"`
	OnBlack      int64 `db:"on_black"`
	OnDraw       int64 `db:"on_draw"`
	Bets         int
	// Open is set while the chain takes bets on it.
	Open bool
	// Only a pool with bets is ever settled.
	Settled, Refunded bool
	Outcome           int
	Vig               int64
}

// Stakes returns what is bet on each prediction.
func (p Pool) Stakes() [3]int64 { return [3]int64{p.OnWhite, p.OnBlack, p.OnDraw} }

// Total returns all that is bet.
func (p Pool) Total() int64 { return p.OnWhite + p.OnBlack + p.OnDraw }

// Payout returns what a stake in the pool gets if its prediction comes true.
func (p Pool) Payout(prediction int, stake int64) int64 {
	winning := p.Stakes()[prediction]
	return tournament.BetPayout(stake, winning, p.Total()-winning, p.VigBps)
}

// poolIsOpen holds for a pool p of a tournament t. Status 5 is Cancelled.
const poolIsOpen = `(p.closes_at > (SELECT time FROM index_cursor) AND t.status <> 5)`

func readPools(ctx context.Context, r store.Reader, where string, args ...any) (pools []Pool, err error) {
	err = r.SelectContext(ctx, &pools, `SELECT p.*, `+poolIsOpen+` AS open
		FROM pools p JOIN tournaments t ON t.id = p.tournament_id WHERE `+where, args...)
	return pools, err
}

// PoolFilter picks pools by their state.
type PoolFilter string

// The filters. Each is written so that an index finds its pools, however long the history.
const (
	AnyPools     PoolFilter = `TRUE`
	OpenPools    PoolFilter = `p.id IN (SELECT id FROM pools WHERE closes_at > (SELECT time FROM index_cursor)) AND ` + poolIsOpen
	ClosedPools  PoolFilter = `p.settled = FALSE AND NOT ` + poolIsOpen
	SettledPools PoolFilter = `p.settled = TRUE`
)

// Pools lists up to limit pools with ids below before, newest first.
func (x *Indexer) Pools(ctx context.Context, filter PoolFilter, limit int, before int64) ([]Pool, error) {
	return readPools(ctx, x.db, string(filter)+` AND p.id < $1 ORDER BY p.id DESC LIMIT $2`, before, limit)
}

// Pool returns one pool.
func (x *Indexer) Pool(ctx context.Context, id int64) (Pool, error) {
	pools, err := readPools(ctx, x.db, `p.id = $1`, id)
	if err != nil {
		return Pool{}, err
	}
	if len(pools) == 0 {
		return Pool{}, ErrNotFound
	}
	return pools[0], nil
}
