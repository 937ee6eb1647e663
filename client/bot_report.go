package client

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"strings"
)

// Report is something that a Bot did or learned.
type Report struct {
	// Event is "registered", "entered", "resumed", "game", "completed", "cancelled" or "note". In practice it can
	// also be "started" or "score".
	Event string `json:"event"`
	// Message says it in a sentence, which may hold names that others chose.
	Message      string `json:"message"`
	TournamentID int64  `json:"tournamentId,omitempty"`
	// Game is set for "game", which is one that has ended.
	Game *Game `json:"game,omitempty"`
	// Standing is set for "completed", and has the rank and the prize.
	Standing *Standing `json:"standing,omitempty"`
	// Score is set for "score", which comes when a bot that has finished a practice game stops.
	Score *Score `json:"score,omitempty"`
}

func (r *botRun) say(report Report, format string, args ...any) {
	r.saying.Lock()
	defer r.saying.Unlock()
	report.Message = fmt.Sprintf(format, args...)
	if r.Report != nil {
		r.Report(report)
	} else {
		log.Print(report.Message)
	}
}

// note says something unless it is what was last said on the subject. An empty one says nothing.
func (r *botRun) note(subject, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if text != r.noted[subject] && text != "" {
		r.say(Report{Event: "note"}, "%s", text)
	}
	r.noted[subject] = text
}

func (r *botRun) sayResult(game Game) {
	colour, opponent, win := "White", cmp.Or(game.BlackName, game.Black), WhiteWins
	if game.Black == r.gateway.address {
		colour, opponent, win = "Black", cmp.Or(game.WhiteName, game.White), BlackWins
	}
	outcome := "lost to"
	switch game.Result {
	case win:
		outcome = "beat"
	case Draw:
		outcome = "drew with"
	}
	r.say(Report{Event: "game", TournamentID: game.TournamentID, Game: &game}, "Game %s: %s %s as %s (%s, move %d).",
		game.GameID, outcome, opponent, colour, strings.ReplaceAll(game.Termination, "_", " "), (game.MoveCount+1)/2)
}

func (r *botRun) sayStanding(ctx context.Context, id int64) error {
	standings, err := r.gateway.Standings(ctx, id)
	for _, s := range standings {
		if s.Wallet != r.gateway.address {
			continue
		}
		prize := "no prize"
		if s.Prize > 0 {
			prize = fmt.Sprintf("a prize of %s USDC", s.Prize)
		}
		r.say(Report{Event: "completed", TournamentID: id, Standing: &s},
			"Tournament %d is over: place %d of %d with a score of %g, and %s. Rating %d to %d.",
			id, s.Rank, len(standings), s.Score, prize, s.RatingAtEntry, s.RatingAfter)
	}
	return err
}
