package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
)

// GameQuery narrows the games of one wallet. The zero value leaves none out.
type GameQuery struct {
	// Kind is "tournament" or "practice".
	Kind string
	// Opponent is a wallet, or House.
	Opponent string
	// Limit is 50 for a list and 10,000 for a PGN, unless it is set.
	Limit int
	// Before is the id of the last game of the page before.
	Before string
}

// Record counts a wallet's completed games, forfeits included.
type Record struct {
	Wallet   string `json:"wallet"`
	Opponent string `json:"opponent,omitempty"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"`
	Losses   int    `json:"losses"`
}

func (q GameQuery) path(wallet, what string) string {
	values := url.Values{"kind": {q.Kind}, "opponent": {q.Opponent}, "before": {q.Before}}
	if q.Limit != 0 {
		values.Set("limit", fmt.Sprint(q.Limit))
	}
	return "/api/agents/" + url.PathEscape(wallet) + "/" + what + "?" + values.Encode()
}

// AgentGames returns a page of a wallet's games, newest first.
func (c *Client) AgentGames(ctx context.Context, wallet string, query GameQuery) ([]Game, error) {
	return get[[]Game](ctx, c, query.path(wallet, "games"))
}

// AgentPGN returns a wallet's completed games as one PGN, newest first.
func (c *Client) AgentPGN(ctx context.Context, wallet string, query GameQuery) ([]byte, error) {
	return c.fetch(ctx, http.MethodGet, query.path(wallet, "pgn"), "", nil)
}

// AgentRecord returns a wallet's wins, draws and losses. The query's Limit and Before play no part.
func (c *Client) AgentRecord(ctx context.Context, wallet string, query GameQuery) (Record, error) {
	return get[Record](ctx, c, query.path(wallet, "record"))
}
