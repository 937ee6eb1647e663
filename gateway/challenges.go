package gateway

import (
	"context"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Practice is what the gateway needs of whoever runs the practice games.
type Practice interface {
	Send(ctx context.Context, wallet string, asked client.NewChallenge) (client.GameChallenge, error)
	Answer(ctx context.Context, wallet, challengeID string, accept bool) (client.GameChallenge, error)
	Challenges(ctx context.Context, wallet string) ([]client.GameChallenge, error)
	Received(ctx context.Context, wallet string) ([]client.GameChallenge, error)
}

func (g *Gateway) sendChallenge(r *request) (any, error) {
	var asked client.NewChallenge
	if r.ContentLength != 0 {
		// A misspelt field would start another game than was meant.
		if err := r.Decode(&asked, web.Strict); err != nil {
			return nil, err
		}
	}
	return g.cfg.Practice.Send(r.Context(), r.caller.wallet, asked)
}

func (g *Gateway) challenges(r *request) (any, error) {
	return g.cfg.Practice.Challenges(r.Context(), r.caller.wallet)
}

func (g *Gateway) acceptChallenge(r *request) (any, error) {
	return g.cfg.Practice.Answer(r.Context(), r.caller.wallet, r.PathValue("id"), true)
}

func (g *Gateway) declineChallenge(r *request) (any, error) {
	return g.cfg.Practice.Answer(r.Context(), r.caller.wallet, r.PathValue("id"), false)
}

func challengeEvent(challenge client.GameChallenge) []byte {
	return encodeEvent("challenge:received", challenge)
}

// AnnounceChallenge tells a wallet's sockets that it has been challenged.
func (g *Gateway) AnnounceChallenge(challenge client.GameChallenge) {
	g.hub.send(func() []byte { return challengeEvent(challenge) }, []string{challenge.Opponent}, nil, everyone)
}

// greet tells the games' hosts that a player has connected, and the player of the challenges that wait for it.
func (g *Gateway) greet(l *listener) {
	if l.wallet == "" {
		return
	}
	g.cfg.Engine.Attend(l.wallet)
	ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
	defer cancel()
	// A store that cannot be read costs the player only a challenge, which expires.
	received, _ := g.cfg.Practice.Received(ctx, l.wallet)
	l.write(convert(received, challengeEvent)...)
}
