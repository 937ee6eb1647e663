package lichess

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/client"
)

// answerTimeout allows for a program that is still closing its last game.
const answerTimeout = 15 * time.Second

// offer is a challenge that the program is asked about.
type offer struct {
	challenge challengeInfo
	// answer gets nil if the program accepts. It has room for one.
	answer chan error
}

// Consider asks the program about a challenge, so that its own settings decide. It returns nil if the program accepts.
func (s *Server) Consider(ctx context.Context, challenge client.GameChallenge) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerTimeout, errors.New("the Lichess program did not answer it"))
	defer cancel()
	// Without the profile, the challenger is shown as unrated.
	profile, _ := s.cfg.Gateway.Profile(ctx, challenge.Challenger)
	asked := &offer{challenge: describeChallenge(challenge, profile.EloRating), answer: make(chan error, 1)}
	s.update(func() { s.offer = asked })
	defer s.update(func() { s.offer = nil })
	select {
	case err := <-asked.answer:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s *Server) acceptChallenge(r *http.Request) (any, error) { return s.answerChallenge(r, nil) }

func (s *Server) declineChallenge(r *http.Request) (any, error) {
	reason := cmp.Or(r.FormValue("reason"), "generic")
	return s.answerChallenge(r, fmt.Errorf("the Lichess program gave the reason %.40q", reason))
}

func (s *Server) answerChallenge(r *http.Request, answer error) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.offer == nil || s.offer.challenge.ID != r.PathValue("id") {
		return nil, errNotFound
	}
	select {
	case s.offer.answer <- answer:
	default: // The first answer stands.
	}
	return done, nil
}
