package client

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// CreateTournament opens a tournament. The client's wallet has to be one of the node's admins.
func (c *Client) CreateTournament(ctx context.Context, terms NewTournament) (Tournament, error) {
	return authorized[Tournament](ctx, c, http.MethodPost, "/api/admin/tournaments", terms)
}

// Invite lets more wallets enter a tournament that is by invitation, until its entries close. It too is for admins.
// A long list goes in several transactions, and inviting a wallet again does no harm.
func (c *Client) Invite(ctx context.Context, id int64, wallets ...string) (t Tournament, err error) {
	if len(wallets) == 0 {
		return t, refusef("there is no wallet to invite")
	}
	for part := range slices.Chunk(wallets, tournament.MaxInvited) {
		t, err = authorized[Tournament](ctx, c, http.MethodPost, fmt.Sprintf("/api/admin/tournaments/%d/invite", id), Invitation{part})
		if err != nil {
			break
		}
	}
	return t, err
}

// CancelTournament cancels a tournament, which refunds everyone. It too is for admins.
func (c *Client) CancelTournament(ctx context.Context, id int64) (Tournament, error) {
	return authorized[Tournament](ctx, c, http.MethodPost, fmt.Sprintf("/api/admin/tournaments/%d/cancel", id), nil)
}
