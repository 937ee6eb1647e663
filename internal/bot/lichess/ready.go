package lichess

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/client"
)

const (
	// trialTournament marks a game that no node has.
	trialTournament = -1
	// trialTimeout allows for a program that starts its engine anew for each game.
	trialTimeout = time.Minute
	trialSeconds = 10
)

// Ready says why the bot should take on nothing besides so many tournaments and practice games, or returns nil.
func (s *Server) Ready(underWay int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.eventStreams == 0:
		return fmt.Errorf("no Lichess program is connected to %s", s.url)
	case underWay >= s.cfg.MaxGames:
		return fmt.Errorf("the Lichess program has all the games that it plays at a time (--lichess-games %d)", s.cfg.MaxGames)
	}
	return nil
}

// Check says why the program is not worth an entry fee, or returns nil. It has to have made most of its moves since
// the last check, and to move in a trial game now, since a program can be connected and unable to play.
func (s *Server) Check(ctx context.Context, _ client.TimeControl) error {
	if err := s.CheckShare("the Lichess program"); err != nil {
		return err
	}
	trial := s.newTrial()
	g := s.beginTurn(trial)
	waiting, cancel := context.WithTimeout(ctx, trialTimeout)
	defer cancel()
	move, err := s.awaitMove(waiting, g, trial)
	if err == nil {
		trial.UCIMoves = append(trial.UCIMoves, move)
	}
	s.abort(trial)
	if err != nil {
		return errors.New("the Lichess program made no move in a trial game")
	}
	return nil
}

// newTrial returns a game that is past the first moves, for which a program would take its fixed time.
func (s *Server) newTrial() client.Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trials++
	return client.Game{
		UCIMoves: []string{"e2e4", "e7e5"},
		GameInfo: client.GameInfo{
			GameID: fmt.Sprint("trial", s.trials), TournamentID: trialTournament, Status: client.GameInProgress,
			White: s.cfg.Wallet, Black: client.HouseWallet,
			FEN: "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2", MoveCount: 2,
			WhiteTimeMs: trialSeconds * 1000, BlackTimeMs: trialSeconds * 1000,
			TimeControl: client.TimeControl{BaseTimeSeconds: trialSeconds},
		},
	}
}
