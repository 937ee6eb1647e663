package client

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
)

// Report is something that a Bot did or learned.
type Report struct {
	// Event is "registered", "entered", "resumed", "game", "appeal", "completed", "cancelled" or "note". In practice it
	// can also be "started" or "score".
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
	report.Message = fmt.Sprintf(format, args...)
	r.tell(report)
}

func (r *botRun) tell(report Report) {
	r.saying.Lock()
	defer r.saying.Unlock()
	if r.Report != nil {
		r.Report(report)
	} else {
		logReport(report)
	}
}

func logReport(report Report) { log.Print(report.Message) }

// note says something unless it is what was last said on the subject. An empty one says nothing.
func (r *botRun) note(subject, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if text != r.noted[subject] && text != "" {
		r.say(Report{Event: "note"}, "%s", text)
	}
	r.noted[subject] = text
}

// sayResult reports a game on the gateway's word, which does not count in the signer's tournaments.
func (r *botRun) sayResult(game Game) {
	if !r.signer.claims(game.GameID, game.TournamentID) {
		r.tell(resultReport(game, r.gateway.address))
	}
}

func resultReport(game Game, wallet string) Report {
	colour, opponent, win := "White", cmp.Or(game.BlackName, game.Black), WhiteWins
	if game.Black == wallet {
		colour, opponent, win = "Black", cmp.Or(game.WhiteName, game.White), BlackWins
	}
	outcome := "lost to"
	switch game.Result {
	case win:
		outcome = "beat"
	case Draw:
		outcome = "drew with"
	case DoubleForfeit:
		outcome = "shared a double forfeit with"
	}
	return Report{Event: "game", TournamentID: game.TournamentID, Game: &game, Message: fmt.Sprintf(
		"Game %s: %s %s as %s (%s, move %d).",
		game.GameID, outcome, opponent, colour, strings.ReplaceAll(game.Termination, "_", " "), (game.MoveCount+1)/2)}
}

// sayStanding reports a completed tournament from the gateway's standings, unless they contradict the chain's.
func (r *botRun) sayStanding(ctx context.Context, id int64, onChain *Standing) error {
	standings, err := r.gateway.Standings(ctx, id)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(standings, func(s Standing) bool { return s.Wallet == r.gateway.address })
	if i < 0 || onChain != nil && (standings[i].Rank != onChain.Rank || standings[i].Prize != onChain.Prize) {
		return fmt.Errorf("the gateway's standings of tournament %d are not the chain's", id)
	}
	s, place := standings[i], "place"
	if slices.ContainsFunc(standings, func(other Standing) bool { return other.Rank == s.Rank && other.Wallet != s.Wallet }) {
		place = "shared place"
	}
	r.say(Report{Event: "completed", TournamentID: id, Standing: &s},
		"Tournament %d is over: %s %d of %d with a score of %g, and %s. Rating %d to %d.",
		id, place, s.Rank, len(standings), s.Score, prizeInWords(s.Prize), s.RatingAtEntry, s.RatingAfter)
	return nil
}

func prizeInWords(prize USDC) string {
	if prize == 0 {
		return "no prize"
	}
	return fmt.Sprintf("a prize of %s USDC", prize)
}
