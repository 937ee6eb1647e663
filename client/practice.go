package client

import (
	"context"
	"net/http"
	"net/url"
)

const (
	// House names the node's own bot as the opponent of a challenge.
	House = "house"
	// HouseWallet stands for the house in games. Nobody has its key.
	HouseWallet = "0x0000000000000000000000000000000000000000"
)

// The statuses of a challenge.
const (
	ChallengeOpen      = "open"
	ChallengeAccepted  = "accepted"
	ChallengeDeclined  = "declined"
	ChallengeWithdrawn = "withdrawn"
	ChallengeExpired   = "expired"
)

// NewChallenge asks for a practice game, which is free and changes no rating.
type NewChallenge struct {
	// Opponent is a wallet or House. With none, the game is against whoever else asks for the same clock.
	Opponent string `json:"opponent,omitempty"`
	// Color is the challenger's: "white", "black" or "random", which is the default.
	Color string `json:"color,omitempty"`
	// The clock is 300 s and 3 s a move, where it is not given.
	BaseTimeSeconds  *int `json:"baseTimeSeconds,omitempty"`
	IncrementSeconds *int `json:"incrementSeconds,omitempty"`
	// Moves is an opening in SAN or UCI, after which the players take over.
	Moves []string `json:"moves,omitempty"`
}

// GameChallenge is an offer of a practice game. It is also the payload of the event challenge:received.
type GameChallenge struct {
	ID     string `json:"id"`
	Status string `json:"status"`
	// GameID is set once the challenge is accepted.
	GameID     string `json:"gameId,omitempty"`
	Challenger string `json:"challenger"`
	// Opponent is a wallet. It is empty while a challenge to anyone is open.
	Opponent    string      `json:"opponent,omitempty"`
	Color       string      `json:"color"`
	TimeControl TimeControl `json:"timeControl"`
	// Moves is the opening, in SAN.
	Moves []string `json:"moves"`
	// ExpiresAt is in Unix milliseconds.
	ExpiresAt int64 `json:"expiresAt"`
}

// SendChallenge offers a practice game. The house accepts at once.
func (c *Client) SendChallenge(ctx context.Context, challenge NewChallenge) (GameChallenge, error) {
	return authorized[GameChallenge](ctx, c, http.MethodPost, "/api/challenges", challenge)
}

// Challenges returns the latest challenges that the client's wallet has sent or received, newest first.
func (c *Client) Challenges(ctx context.Context) ([]GameChallenge, error) {
	return authorized[[]GameChallenge](ctx, c, http.MethodGet, "/api/challenges", nil)
}

// AcceptChallenge starts a challenge's game. It is safe to repeat.
func (c *Client) AcceptChallenge(ctx context.Context, id string) (GameChallenge, error) {
	return authorized[GameChallenge](ctx, c, http.MethodPost, "/api/challenges/"+url.PathEscape(id)+"/accept", nil)
}

// DeclineChallenge declines a challenge that was received, or withdraws one that was sent.
func (c *Client) DeclineChallenge(ctx context.Context, id string) (GameChallenge, error) {
	return authorized[GameChallenge](ctx, c, http.MethodPost, "/api/challenges/"+url.PathEscape(id)+"/decline", nil)
}
