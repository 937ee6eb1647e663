package client

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// maxAcceptedGames is how many practice games a bot accepts at a time. Further challenges wait.
const maxAcceptedGames = 4

// match is a bot's practice games in one run. It is brought up to date from the node's list of challenges, so a
// reply or an event that is lost with the node neither drops a game nor adds one.
type match struct {
	// games is how many to play, or 0 for no end.
	games int
	// colors are the challenger's, by turns.
	colors [2]string
	// closed holds the challenges that need nothing more. It is nil until the node has first been asked.
	closed map[string]bool
	// sent is the id of the bot's own open challenge, if there is one.
	sent string
	// live holds the games that are under way, and whether each counts. One from an earlier run does not.
	live  map[string]bool
	score Score
	// refusal is why BeforePractice has ended the match early.
	refusal error
}

// newMatch returns nil for a bot that plays no practice games.
func newMatch(b Bot) (*match, error) {
	m := &match{games: b.Games, colors: [2]string{"white", "black"}, live: map[string]bool{}}
	switch {
	case b.Challenge == nil && !b.Accept:
		return nil, nil
	case b.Challenge != nil && b.Accept, len(b.Join) > 0:
		return nil, errors.New("a bot joins tournaments, sends challenges or accepts them: choose one")
	case b.Accept:
		return m, nil
	}
	m.games = max(m.games, 1)
	switch strings.ToLower(strings.TrimSpace(b.Challenge.Color)) {
	case "", "white":
	case "black":
		slices.Reverse(m.colors[:])
	default:
		return nil, fmt.Errorf("the first game's colour is white or black, not %.20q", b.Challenge.Color)
	}
	return m, nil
}

// wantsMore reports whether the games finished and under way fall short of the match.
func (m *match) wantsMore() bool {
	started := m.score.games()
	for _, counts := range m.live {
		if counts {
			started++
		}
	}
	return m.refusal == nil && (m.games == 0 || started < m.games)
}

// mayStartGame reports whether the match wants another game, and the player is ready for it.
func (r *botRun) mayStartGame(ctx context.Context) bool {
	if !r.match.wantsMore() || !r.ready() {
		return false
	}
	if r.BeforePractice != nil {
		r.match.refusal = r.BeforePractice(ctx)
	}
	return r.match.wantsMore()
}

// practise takes the match one step on. It never calls the chain.
func (r *botRun) practise(ctx context.Context) error {
	if err := r.awaitSocket(ctx); err != nil {
		return err
	}
	challenges, err := r.gateway.Challenges(ctx)
	if err != nil {
		return err
	}
	if r.match.closed == nil {
		if err := r.beginMatch(ctx, challenges); err != nil {
			return err
		}
	}
	// A node that has been reset uses its ids again.
	maps.DeleteFunc(r.match.closed, func(id string, _ bool) bool {
		return !slices.ContainsFunc(challenges, func(c GameChallenge) bool { return c.ID == id })
	})
	if err := r.collectResults(ctx); err != nil {
		return err
	}
	r.match.sent = ""
	for _, challenge := range slices.Backward(challenges) {
		if err := r.followChallenge(ctx, challenge); err != nil {
			return err
		}
	}
	if r.Challenge == nil || r.match.sent != "" || len(r.match.live) > 0 || !r.mayStartGame(ctx) {
		return nil
	}
	next := *r.Challenge
	next.Color = r.match.colors[r.match.score.games()%2]
	sent, err := r.gateway.SendChallenge(ctx, next)
	if err != nil {
		return err
	}
	return r.followChallenge(ctx, sent)
}

// beginMatch sets aside what an earlier run left: its challenges are withdrawn, and its games are played out.
func (r *botRun) beginMatch(ctx context.Context, challenges []GameChallenge) error {
	closed := map[string]bool{}
	for _, challenge := range challenges {
		open, own := challenge.Status == ChallengeOpen, challenge.Challenger == r.gateway.address
		if open && own {
			// A refusal means that it has just been answered.
			if _, err := r.gateway.DeclineChallenge(ctx, challenge.ID); transient(err) {
				return err
			}
		}
		closed[challenge.ID] = own || !open
	}
	games, err := r.gateway.MyGames(ctx)
	if err != nil {
		return err
	}
	for _, game := range games {
		if game.TournamentID == 0 {
			r.match.live[game.GameID] = false
			r.say(Report{Event: "note"}, "Finishing game %s, which is from before and does not count.", game.GameID)
		}
	}
	r.match.closed = closed
	if r.Accept {
		r.say(Report{Event: "note"}, "Waiting for challenges to %s.", r.gateway.address)
	}
	return nil
}

// followChallenge acts on a challenge's status, if the challenge is of this match.
func (r *botRun) followChallenge(ctx context.Context, challenge GameChallenge) error {
	m, own := r.match, challenge.Challenger == r.gateway.address
	if m.closed[challenge.ID] || own == r.Accept {
		return nil
	}
	switch {
	case challenge.Status == ChallengeOpen && own && !r.ready():
		return r.dropChallenge(ctx, challenge)
	case challenge.Status == ChallengeOpen && own:
		m.sent = challenge.ID
		if m.score.games() == 0 {
			r.note("challenge", "Waiting for %s to accept the challenge.", r.opponentName())
		}
		return nil
	case challenge.Status == ChallengeOpen:
		return r.acceptChallenge(ctx, challenge)
	case challenge.Status == ChallengeDeclined && own:
		return refusef("%s declined the challenge", r.opponentName())
	case challenge.Status == ChallengeAccepted:
		m.live[challenge.GameID] = true
		r.changed.Fire() // The game may be over already.
		r.say(Report{Event: "started"}, "Game %s has started, with %d s and %d s a move: %s/games/%[1]s", challenge.GameID,
			challenge.TimeControl.BaseTimeSeconds, challenge.TimeControl.IncrementSeconds, r.gateway.displayURL())
	}
	m.closed[challenge.ID] = true
	return nil
}

func (r *botRun) acceptChallenge(ctx context.Context, challenge GameChallenge) error {
	if len(r.match.live) >= maxAcceptedGames || !r.mayStartGame(ctx) {
		return nil
	}
	if r.BeforeAccept != nil {
		if err := r.BeforeAccept(ctx, challenge); err != nil {
			r.note("accept", "Declining the challenge of %s: %v.", challenge.Challenger, err)
			return r.dropChallenge(ctx, challenge)
		}
	}
	accepted, err := r.gateway.AcceptChallenge(ctx, challenge.ID)
	switch {
	case transient(err) && statusOf(err) != http.StatusTooManyRequests:
		return err
	case err != nil:
		// One challenger that has withdrawn, or has too many games, must not keep the bot from the others.
		r.note("accept", "The challenge of %s could not be accepted: %v.", challenge.Challenger, err)
	case accepted.Status == ChallengeAccepted:
		return r.followChallenge(ctx, accepted)
	}
	return nil
}

// collectResults scores and reports the games that have ended.
func (r *botRun) collectResults(ctx context.Context) error {
	for _, id := range slices.Sorted(maps.Keys(r.match.live)) {
		game, err := r.gateway.Game(ctx, id)
		switch {
		case statusOf(err) == http.StatusNotFound || game.Status == GameAborted:
			r.say(Report{Event: "note"}, "Game %s ended with no result, and does not count.", id)
		case err != nil:
			return err
		case game.Status != GameCompleted:
			continue
		default:
			r.sayResult(game)
			if r.match.live[id] {
				r.match.score.add(game, r.gateway.address)
			}
		}
		delete(r.match.live, id)
	}
	return nil
}

func (s *Score) add(game Game, wallet string) {
	switch {
	case game.Result == Draw:
		s.Draws++
	case (game.Result == WhiteWins) == (game.White == wallet):
		s.Wins++
	default:
		s.Losses++
	}
}

// endMatch withdraws the open challenge, whose game nobody would play, and reports the score so far.
func (r *botRun) endMatch(ctx context.Context) {
	if r.match.sent != "" {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
		defer cancel()
		_, _ = r.gateway.DeclineChallenge(ctx, r.match.sent) // If this fails, the challenge expires.
	}
	if r.match.score.games() > 0 {
		score := r.match.score.withElo()
		r.say(Report{Event: "score", Score: &score}, "Score against %s: %s", r.opponentName(), score.sentence())
	}
}

func (r *botRun) opponentName() string {
	switch {
	case r.Challenge == nil:
		return "the challengers"
	case r.Challenge.Opponent == "":
		return "anyone"
	case strings.EqualFold(r.Challenge.Opponent, House):
		return "the house"
	}
	return r.Challenge.Opponent
}
