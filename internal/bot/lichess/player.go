package lichess

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// shortClock, or less, is too little for a first move of 10 s, which is what lichess-bot takes as Lichess does not count it.
	shortClock = time.Minute
	// lastMoment is the most of its clock that a program which follows its game is not left to use.
	lastMoment = 2 * time.Second
	// endingPoll is how often the gateway is asked about games whose end the bot may not hear of.
	endingPoll = 5 * time.Second
	// maxFinished is how many finished games a program can still open.
	maxFinished = 100
	// displaced is the termination of a game that is over only for the program, which needed its place.
	displaced = "displaced"
)

// firstMoves are White's and Black's on a short clock. Black's is legal and sound after any move of White's.
var firstMoves = [2]string{"e2e4", "e7e6"}

// errNoMove says that the program has used up the time that it can be given.
var errNoMove = errors.New("the Lichess program gave no move")

// Move is a client.Player. The program hears of a game at its first turn, so an opponent who never comes costs it
// nothing. Where it gives no move the house bot moves instead, as a weak move is better than a lost game.
func (s *Server) Move(ctx context.Context, turn client.Game) (string, error) {
	if isSigned(turn, turn.MoveCount%2) {
		s.makeRoom(turn.GameID)
	}
	g := s.beginTurn(turn)
	move, err := s.awaitMove(ctx, g, turn)
	if err == nil {
		s.Record(turn, nil)
	}
	if !errors.Is(err, errNoMove) {
		return move, err
	}
	s.cfg.Log.Warn("the house bot moves in place of the Lichess program, which gave no move in time", "game", turn.GameID)
	if move, err = s.HouseMove(ctx, turn); err != nil {
		return "", err
	}
	s.update(func() {
		g.overruled = true
		if !g.over() {
			g.UCIMoves = turn.UCIMoves // The program may have moved after all, too late.
			err = g.play(move)
		}
	})
	return move, err
}

// makeRoom frees a place in the program for a signed game that is new to it, since a gateway could fill them all with
// invented games. Those that have stood still longest go first, and a real one comes back at its next turn.
func (s *Server) makeRoom(signedID string) {
	live := s.liveGames()
	if slices.ContainsFunc(live, func(g game) bool { return g.GameID == signedID && isSigned(g.Game, g.side) }) {
		return
	}
	slices.SortFunc(live, func(a, b game) int { return a.turnBegan.Compare(b.turnBegan) })
	excess := len(live) + 1 - s.cfg.MaxGames
	for _, g := range live {
		if !isSigned(g.Game, g.side) && (excess > 0 || g.GameID == signedID) {
			g.Termination = displaced
			s.abort(g.Game)
			excess--
		}
	}
}

func isSigned(game client.Game, side int) bool {
	return [2]bool{game.Signed.White, game.Signed.Black}[side]
}

func (s *Server) beginTurn(turn client.Game) (g *game) {
	s.update(func() {
		if g = s.games[turn.GameID]; g == nil || g.over() {
			g = &game{side: turn.MoveCount % 2, created: time.Now()}
			s.games[turn.GameID] = g
		}
		g.beginTurn(turn)
		if turn.MoveCount < 2 && time.Duration(turn.TimeControl.BaseTimeSeconds)*time.Second <= shortClock {
			_ = g.play(firstMoves[g.side]) // This fails only if the move has been made.
		}
	})
	return g
}

// awaitMove returns the move that is made at a turn.
func (s *Server) awaitMove(ctx context.Context, g *game, turn client.Game) (string, error) {
	for {
		changed := s.changed.Next()
		s.mu.Lock()
		now := *g
		s.mu.Unlock()
		left := patience(turn, now.followed && !now.overruled) - time.Since(now.turnBegan)
		switch {
		case len(now.UCIMoves) > turn.MoveCount:
			return now.UCIMoves[turn.MoveCount], nil
		case now.Termination == displaced:
			return "", errNoMove
		case now.over():
			left = endingPoll // The bot is about to hear of it too, and to end the context.
		case now.resigned:
			return "", client.ErrResign
		case left <= 0 && !now.isTrial():
			return "", errNoMove
		case left <= 0:
			left = trialTimeout
		}
		if !wait.Sleep(ctx, left, changed) {
			return "", context.Cause(ctx)
		}
	}
}

// patience is how long a move is waited for. A program that follows its game manages its own clock. One that is away
// is waited for until a third of the base time is left, and then for a twentieth of the clock at each move.
func patience(turn client.Game, followed bool) time.Duration {
	clock := time.Duration([2]int64{turn.WhiteTimeMs, turn.BlackTimeMs}[turn.MoveCount%2]) * time.Millisecond
	if followed {
		return clock - min(clock/10, lastMoment)
	}
	return max(clock-time.Duration(turn.TimeControl.BaseTimeSeconds)*time.Second/3, clock/20)
}

// End tells the program of a game's end.
func (s *Server) End(final client.Game) {
	s.update(func() {
		g := s.games[final.GameID]
		if g == nil || g.over() {
			return
		}
		g.Game = final
		// A node that has been reset uses its ids again.
		s.finished = append(slices.DeleteFunc(s.finished, func(id string) bool { return id == g.GameID }), g.GameID)
		if len(s.finished) > maxFinished {
			if oldest := s.finished[0]; s.games[oldest].over() {
				delete(s.games, oldest)
			}
			s.finished = s.finished[1:]
		}
	})
}

// findEndings ends the games that were aborted, or that ended while the bot's socket was down.
func (s *Server) findEndings(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	for _, g := range s.liveGames() {
		// The gateway's word must not stop a signed game, whose true end the bot always reports.
		if g.isTrial() || isSigned(g.Game, g.side) {
			continue
		}
		latest, err := s.cfg.Gateway.Game(ctx, g.GameID)
		// A refusal with no code is a proxy's, and says nothing of the game.
		if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Status == http.StatusNotFound && refusal.Code != "" {
			s.abort(g.Game)
		} else if latest.GameID == g.GameID && (latest.Status == client.GameCompleted || latest.Status == client.GameAborted) {
			s.End(latest)
		}
	}
}

// Cancel tells the program that a tournament's games are aborted.
func (s *Server) Cancel(tournamentID int64) {
	for _, g := range s.liveGames() {
		if g.TournamentID == tournamentID {
			s.abort(g.Game)
		}
	}
}

func (s *Server) abort(last client.Game) {
	last.Status = client.GameAborted
	s.End(last)
}

// liveGames returns copies of the games that are under way.
func (s *Server) liveGames() (live []game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.games {
		if !g.over() {
			live = append(live, *g)
		}
	}
	return live
}
