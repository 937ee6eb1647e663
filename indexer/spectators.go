package indexer

import (
	"context"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// LastCompleted lists up to limit completed tournaments, from the last to finish.
func (x *Indexer) LastCompleted(ctx context.Context, limit int) (list []Tournament, err error) {
	err = x.db.SelectContext(ctx, &list, `SELECT * FROM tournaments WHERE status = $1
		ORDER BY closing_order DESC, id DESC LIMIT $2`, tournament.Completed, limit)
	return list, err
}

// Champions returns the entries that took first place in any of some tournaments.
func (x *Indexer) Champions(ctx context.Context, tournaments []Tournament) ([]Entry, error) {
	if len(tournaments) == 0 {
		return nil, nil
	}
	ids := make([]string, len(tournaments))
	for i, t := range tournaments {
		ids[i] = strconv.FormatInt(t.ID, 10)
	}
	return readEntries(ctx, x.db, `e.place = 1 AND tournament_id IN (`+strings.Join(ids, ",")+`) ORDER BY entrant`)
}

// EnteredBy returns the tournaments of an account's history, in its order.
func (x *Indexer) EnteredBy(ctx context.Context, wallet string) (list []Tournament, err error) {
	err = x.db.SelectContext(ctx, &list,
		`SELECT t.* FROM entries e JOIN tournaments t ON t.id = e.tournament_id WHERE `+latestEntries, wallet, maxHistory)
	return list, err
}

// Rank returns an agent's place in the list of Agents, from 1.
func (x *Indexer) Rank(ctx context.Context, agent Agent) (rank int, err error) {
	err = x.db.GetContext(ctx, &rank, `SELECT COUNT(*) FROM agents WHERE rating > $1 OR rating = $1 AND wallet <= $2`,
		agent.Rating, agent.Wallet)
	return rank, err
}

// PlacedBet is a bet, and whether what it was owed has been paid.
type PlacedBet struct {
	Bet
	Claimed bool
}

// Bet returns a wallet's bet in a pool.
func (x *Indexer) Bet(ctx context.Context, poolID int64, wallet string) (bet PlacedBet, err error) {
	err = x.db.GetContext(ctx, &bet, `SELECT p.*, b.prediction, b.amount, b.claimed FROM bets b JOIN pools p ON p.id = b.pool_id
		WHERE b.bettor = $1 AND b.pool_id = $2`, wallet, poolID)
	return bet, notFound(err)
}

// LatestBets lists up to limit of a wallet's bets, whatever came of them, from the last game to start.
func (x *Indexer) LatestBets(ctx context.Context, wallet string, limit int) (bets []PlacedBet, err error) {
	err = x.db.SelectContext(ctx, &bets, `SELECT p.*, b.prediction, b.amount, b.claimed FROM bets b
		JOIN pools p ON p.id = b.pool_id WHERE b.bettor = $1 ORDER BY p.closes_at DESC, p.id DESC LIMIT $2`, wallet, limit)
	return bets, err
}

// Judged returns one of the tournament's pools as its settlement will leave it, if the chain has decided that.
// A claim settles its pool, so a bettor need not wait for the operator to.
func (d *Detail) Judged(pool Pool) Pool {
	result := d.FinalResult(tournament.GameOfPool(pool.ID))
	if pool.Settled || result == tournament.Undecided && d.Status != tournament.Cancelled {
		return pool
	}
	pool.Settled, pool.Refunded = true, true
	if result.Played() {
		pool.Outcome = int(result - tournament.WhiteWins)
		pool.Refunded = pool.Stakes()[pool.Outcome] == 0
	}
	return pool
}
