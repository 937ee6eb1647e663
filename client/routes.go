package client

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

// Config returns the node's chain and contracts.
func (c *Client) Config(ctx context.Context) (Config, error) {
	return get[Config](ctx, c, "/api/config")
}

// TournamentQuery narrows a list of tournaments. The zero value gives the latest 50.
type TournamentQuery struct {
	// Status is a status, or "InProgress" for any from the first pairing to the prizes.
	Status string
	Limit  int
	// Before keeps only lower ids.
	Before int64
}

// Tournaments lists tournaments, newest first.
func (c *Client) Tournaments(ctx context.Context, query TournamentQuery) ([]Tournament, error) {
	values := url.Values{"status": {query.Status}}
	if query.Limit != 0 {
		values.Set("limit", fmt.Sprint(query.Limit))
	}
	if query.Before != 0 {
		values.Set("before", fmt.Sprint(query.Before))
	}
	return get[[]Tournament](ctx, c, "/api/tournaments?"+values.Encode())
}

// Tournament returns one tournament.
func (c *Client) Tournament(ctx context.Context, id int64) (Tournament, error) {
	return get[Tournament](ctx, c, fmt.Sprintf("/api/tournaments/%d", id))
}

// Standings returns a tournament's entrants, best first.
func (c *Client) Standings(ctx context.Context, id int64) ([]Standing, error) {
	return get[[]Standing](ctx, c, fmt.Sprintf("/api/tournaments/%d/standings", id))
}

// Games returns every game of a tournament so far.
func (c *Client) Games(ctx context.Context, id int64) ([]Game, error) {
	return get[[]Game](ctx, c, fmt.Sprintf("/api/tournaments/%d/games", id))
}

// PGN returns a tournament's completed games, as the bytes whose hashes go on chain.
func (c *Client) PGN(ctx context.Context, id int64) ([]byte, error) {
	return c.fetch(ctx, http.MethodGet, fmt.Sprintf("/api/tournaments/%d/pgn", id), "", nil)
}

// OpenPGN is PGN for a tournament of any size, where PGN stops at 32 MiB. Read it within two minutes, and close it.
func (c *Client) OpenPGN(ctx context.Context, id int64) (io.ReadCloser, error) {
	return c.open(ctx, http.MethodGet, fmt.Sprintf("/api/tournaments/%d/pgn", id), "", nil)
}

// CSV returns a tournament's standings as a crosstable for spreadsheets.
func (c *Client) CSV(ctx context.Context, id int64) ([]byte, error) {
	return c.fetch(ctx, http.MethodGet, fmt.Sprintf("/api/tournaments/%d/csv", id), "", nil)
}

// Game returns one game.
func (c *Client) Game(ctx context.Context, gameID string) (Game, error) {
	return get[Game](ctx, c, "/api/game/"+url.PathEscape(gameID))
}

// GamePGN returns one game's PGN.
func (c *Client) GamePGN(ctx context.Context, gameID string) ([]byte, error) {
	return c.fetch(ctx, http.MethodGet, "/api/game/"+url.PathEscape(gameID)+"/pgn", "", nil)
}

// MyGames returns the games that the client's wallet is playing.
func (c *Client) MyGames(ctx context.Context) ([]Game, error) {
	return authorized[[]Game](ctx, c, http.MethodGet, "/api/my/games", nil)
}

// Move plays a move, and returns the game after it.
func (c *Client) Move(ctx context.Context, gameID string, move MoveRequest) (GameInfo, error) {
	reply, err := authorized[MoveReply](ctx, c, http.MethodPost, "/api/game/"+url.PathEscape(gameID)+"/move", move)
	// The event of the game's end may still be on its way to the socket.
	if reply.Info.Status == GameInProgress {
		c.node.prefer(reply.Node)
	}
	return reply.Info, err
}

// Receipt returns one of the wallet's games with a fresh receipt, if either player signs.
func (c *Client) Receipt(ctx context.Context, gameID string) (Game, error) {
	return authorized[Game](ctx, c, http.MethodGet, "/api/game/"+url.PathEscape(gameID)+"/receipt", nil)
}

// Resign gives a game up, for a player who does not sign.
func (c *Client) Resign(ctx context.Context, gameID string) (GameInfo, error) {
	return authorized[GameInfo](ctx, c, http.MethodPost, "/api/game/"+url.PathEscape(gameID)+"/resign", nil)
}

// Profile returns what is known of a wallet, and what it is owed.
func (c *Client) Profile(ctx context.Context, wallet string) (Profile, error) {
	return get[Profile](ctx, c, "/api/agents/"+url.PathEscape(wallet))
}

// OpenPools returns the latest 200 pools that take bets.
func (c *Client) OpenPools(ctx context.Context) ([]Pool, error) {
	return get[[]Pool](ctx, c, "/api/pools?status=open&limit=200")
}

// Pool returns a pool, by its id or its game's.
func (c *Client) Pool(ctx context.Context, id string) (Pool, error) {
	return get[Pool](ctx, c, "/api/pools/"+url.PathEscape(id))
}

// Faucet asks a play-money node for gas, USDC and $CHESS for the client's wallet.
func (c *Client) Faucet(ctx context.Context) (Drip, error) {
	return call[Drip](ctx, c, http.MethodPost, "/api/dev/faucet", "", map[string]string{"wallet": c.address})
}
