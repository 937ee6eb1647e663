package practice

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

const (
	sendsPerSecond = 50
	// These count open challenges: those from one wallet, those to one wallet, and all of them.
	maxOpenSent, maxOpenReceived, maxOpen = 20, 100, 2000
)

var errOff = refuse(http.StatusForbidden, "practice_off", "this node has practice games turned off")

// command is what a wallet asks of the lease's holder: to send a challenge, or else to answer one.
type command struct {
	Wallet string
	Send   *challenge
	ID     int64
	Accept bool
}

// answer is the holder's. A refusal's status is not part of its JSON.
type answer struct {
	Challenge client.GameChallenge
	Refusal   *client.Error
	Status    int
}

// Send offers a game. It starts at once against the house, or if an open challenge suits one to anyone.
func (s *Service) Send(ctx context.Context, wallet string, asked client.NewChallenge) (client.GameChallenge, error) {
	c, err := newChallenge(wallet, asked)
	if err != nil {
		return client.GameChallenge{}, err
	}
	return s.call(ctx, command{Wallet: wallet, Send: &c})
}

// Answer accepts or declines a challenge. It is safe to repeat. Its sender's declining withdraws it.
func (s *Service) Answer(ctx context.Context, wallet, challengeID string, accept bool) (client.GameChallenge, error) {
	id, err := parseID(challengeID)
	if err != nil {
		return client.GameChallenge{}, err
	}
	return s.call(ctx, command{Wallet: wallet, ID: id, Accept: accept})
}

func (s *Service) call(ctx context.Context, cmd command) (client.GameChallenge, error) {
	if s.cfg.Off {
		return client.GameChallenge{}, errOff
	}
	got, err := s.atHolder(ctx, "", cmd)
	if got.Refusal != nil {
		return got.Challenge, refuse(got.Status, got.Refusal.Code, "%s", got.Refusal.Message)
	}
	return got.Challenge, err
}

func (s *Service) serve(ctx context.Context, _ *cluster.Lease, cmd command) (answer, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var c challenge
	var err error
	switch {
	case s.host == nil:
		err = cluster.ErrLost
	case cmd.Send != nil:
		c, err = s.send(ctx, *cmd.Send)
	default:
		c, err = s.answer(ctx, cmd)
	}
	if refusal, ok := errors.AsType[*client.Error](err); ok {
		return answer{Refusal: refusal, Status: refusal.Status}, nil
	}
	return answer{Challenge: c.view()}, err
}

func (s *Service) send(ctx context.Context, c challenge) (challenge, error) {
	if !s.sendRate.Allow() {
		return c, refuse(http.StatusTooManyRequests, "rate_limited", "the node takes %d challenges a second", sendsPerSecond)
	}
	last, err := s.lastChallenge(ctx)
	if err != nil {
		return c, err
	}
	c.ID, c.ExpiresAtMs = last+1, time.Now().Add(openFor).UnixMilli()
	switch c.Opponent {
	case client.HouseWallet:
		return s.startGame(ctx, c)
	case "":
		waiting, err := s.loadOpen(ctx, `opponent = '' AND base_seconds = $2`, c.BaseSeconds)
		if err != nil {
			return c, err
		}
		if i := slices.IndexFunc(waiting, func(earlier challenge) bool { return earlier.suits(c) }); i >= 0 {
			return s.startGame(ctx, waiting[i].takenBy(c))
		}
	}
	if err := s.checkOpenLimits(ctx, c); err != nil {
		return c, err
	}
	if err := s.cfg.Store.Write(ctx, c.save); err != nil {
		return c, err
	}
	s.offered.Fire()
	s.cfg.Cluster.Wake(offersTopic, 0)
	return c, nil
}

// takenBy gives a challenge to anyone its opponent, and that opponent the colour that it asked for.
func (c challenge) takenBy(later challenge) challenge {
	c.Opponent = later.Challenger
	switch later.Color {
	case white:
		c.Color = black
	case black:
		c.Color = white
	}
	return c
}

func (s *Service) checkOpenLimits(ctx context.Context, c challenge) error {
	var open struct{ Sent, Received, Total int }
	err := s.cfg.Store.GetContext(ctx, &open, `SELECT COUNT(*) FILTER (WHERE challenger = $2) AS sent,
		COUNT(*) FILTER (WHERE opponent = $3 AND opponent <> '') AS received, COUNT(*) AS total
		FROM challenges WHERE status = 'open' AND expires_at_ms > $1`, time.Now().UnixMilli(), c.Challenger, c.Opponent)
	tooMany := func(format string, args ...any) error {
		return refuse(http.StatusTooManyRequests, "too_many_challenges", format, args...)
	}
	switch {
	case err != nil:
		return err
	case open.Sent >= maxOpenSent:
		return tooMany("you have %d challenges open: withdraw one, or wait for an answer", open.Sent)
	case open.Received >= maxOpenReceived:
		return tooMany("%s has %d challenges to answer already", c.Opponent, open.Received)
	case open.Total >= maxOpen:
		return tooMany("the node has %d challenges open, which is its limit", open.Total)
	}
	return nil
}

func (s *Service) answer(ctx context.Context, cmd command) (challenge, error) {
	rows, err := s.load(ctx, `id = $1`, cmd.ID)
	if err != nil {
		return challenge{}, err
	}
	if len(rows) == 0 {
		return challenge{}, refuse(http.StatusNotFound, "not_found", "there is no challenge c%d", cmd.ID)
	}
	c := rows[0]
	var wanted string
	switch {
	case cmd.Wallet == c.Challenger && cmd.Accept:
		return c, refuse(http.StatusForbidden, "not_a_player", "challenge c%d is your own", c.ID)
	case cmd.Wallet == c.Challenger:
		wanted = client.ChallengeWithdrawn
	case cmd.Accept && (cmd.Wallet == c.Opponent || c.Opponent == ""):
		wanted = client.ChallengeAccepted
	case cmd.Wallet == c.Opponent:
		wanted = client.ChallengeDeclined
	default:
		return c, refuse(http.StatusForbidden, "not_a_player", "challenge c%d is not to you", c.ID)
	}
	switch {
	case c.status() == wanted:
		return c, nil
	case c.status() != client.ChallengeOpen:
		return c, refuse(http.StatusConflict, "challenge_closed", "challenge c%d is %s", c.ID, c.status())
	case cmd.Accept:
		c.Opponent = cmd.Wallet
		return s.startGame(ctx, c)
	}
	c.Status = wanted
	return c, s.cfg.Store.Write(ctx, c.save)
}
