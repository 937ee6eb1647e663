package gateway

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	// chainWait is how long a route waits for its transaction. The transaction goes on without it.
	chainWait = 90 * time.Second
	// maxTermsBytes leaves room for a list of wallets and a book of openings.
	maxTermsBytes = 1 << 20
)

func (g *Gateway) createTournament(r *request) (any, error) {
	if g.cfg.Deployment.FirstGeneration {
		return nil, refuse(http.StatusConflict, "draining", "the node is draining until its contracts are upgraded")
	}
	if g.cfg.Draining {
		return nil, refuse(http.StatusConflict, "draining", "the node is draining: it finishes its tournaments, and opens no new ones")
	}
	r.AllowBody(maxTermsBytes)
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

func (g *Gateway) invite(r *request, d *indexer.Detail) (any, error) {
	r.AllowBody(maxTermsBytes)
	var asked client.Invitation
	if err := r.Decode(&asked, web.Strict); err != nil {
		return nil, err
	}
	wallets, err := parseInvited(asked.Invited)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "invalid_terms", "%v", err)
	}
	if !d.Options.InvitedOnly {
		return nil, refuse(http.StatusBadRequest, "invalid_terms", "invited: tournament %d is open to anyone", d.ID)
	}
	ctx, cancel := context.WithTimeout(r.Context(), chainWait)
	defer cancel()
	return g.afterTransaction(r, d.ID, g.cfg.Operator.Invite(ctx, d.ID, wallets))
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
