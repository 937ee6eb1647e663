package gateway

import (
	"context"
	"errors"
	"net/http"
	"time"

	"fmt"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// chainWait is how long a route waits for its transaction. The transaction goes on without it.
	chainWait          = 90 * time.Second
	defaultEntryPeriod = time.Hour
	// clockSlack lets a caller's "now" pass for a start time, though its clock is a little behind.
	clockSlack = time.Minute
)

func (g *Gateway) createTournament(r *request) (any, error) {
	if g.cfg.Draining {
		return nil, refuse(http.StatusConflict, "draining", "the node is draining: it finishes its tournaments, and opens no new ones")
	}
	var asked client.NewTournament
	if err := r.Decode(&asked, web.Strict); err != nil {
		return nil, err
	}
	terms, err := termsOf(asked, g.cfg.Index.Status().Cursor.Time, time.Now().Unix())
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "invalid_terms", "%v", err)
	}
	ctx, cancel := context.WithTimeout(r.Context(), chainWait)
	defer cancel()
	id, err := g.cfg.Operator.Create(ctx, terms)
	return g.afterTransaction(r, id, err)
}

// termsOf fills in what was left out. An idle chain's time lags the wall clock, and a test chain's may lead it.
func termsOf(asked client.NewTournament, chainTime, wallTime int64) (tournament.Terms, error) {
	tier, err := tournament.ParseTier(asked.Tier)
	if err != nil {
		return tournament.Terms{}, err
	}
	now := max(chainTime, wallTime)
	if start := asked.StartTime; start != nil && *start < now-int64(clockSlack.Seconds()) {
		return tournament.Terms{}, fmt.Errorf("the start time %s is in the past: leave it out to start when full",
			time.Unix(*start, 0).UTC().Format(time.RFC3339))
	}
	terms := tournament.DefaultTerms(tier)
	terms.StartTime, terms.RegistrationDeadline = chainTime, now+int64(defaultEntryPeriod.Seconds())
	if asked.StartTime != nil && *asked.StartTime > now {
		terms.RegistrationDeadline = *asked.StartTime
	}
	override(&terms.MaxPlayers, asked.MaxPlayers)
	override(&terms.MinPlayers, asked.MinPlayers)
	override(&terms.EntryFee, (*int64)(asked.EntryFee))
	override(&terms.StartTime, asked.StartTime)
	override(&terms.RegistrationDeadline, asked.RegistrationDeadline)
	override(&terms.BaseTimeSeconds, asked.BaseTimeSeconds)
	override(&terms.IncrementSeconds, asked.IncrementSeconds)
	return terms, terms.Validate(now)
}

func override[T any](value, with *T) {
	if with != nil {
		*value = *with
	}
}

func (g *Gateway) cancelTournament(r *request, d *indexer.Detail) (any, error) {
	ctx, cancel := context.WithTimeout(r.Context(), chainWait)
	defer cancel()
	return g.afterTransaction(r, d.ID, g.cfg.Operator.Cancel(ctx, d.ID))
}

func (g *Gateway) afterTransaction(r *request, id int64, err error) (any, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, Unavailable("the transaction is not final yet, and may still go through: " +
			"look at the tournaments before asking again")
	}
	if err != nil {
		return nil, err
	}
	d, err := g.cfg.Index.Detail(r.Context(), id)
	if err != nil {
		return nil, err
	}
	return g.tournament(r, d)
}

func (g *Gateway) faucet(r *request) (any, error) {
	wallet, err := r.wallet()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(r.Context(), chainWait)
	defer cancel()
	return g.cfg.Faucet(ctx, wallet)
}
