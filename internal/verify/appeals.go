package verify

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// grounds has each ground's name on the wire, its words in a sentence, and the endings that a PGN may give it.
var grounds = map[signed.Ground]struct {
	name, words string
	endings     []rules.Termination
}{
	signed.DoubleMove: {
		client.GroundDoubleMove, "for two moves signed for one ply", []rules.Termination{rules.DoubleMove, rules.Forfeit},
	},
	signed.Resignation: {
		client.GroundResignation, "for a signed resignation", []rules.Termination{rules.Resignation, rules.Forfeit},
	},
	signed.OnTheBoard: {name: client.GroundBoard, words: "on the board"},
	// The operator resigns for a player who does not sign as it flags one.
	signed.OnTime:    {client.GroundTime, "on time", []rules.Termination{rules.Timeout, rules.Forfeit, rules.Resignation}},
	signed.Dismissed: {name: client.GroundDismissed},
}

// ruled reports whether the referee has given the game a result.
func (g game) ruled() bool {
	return g.appeal.Phase == signed.Concluded && g.appeal.Ground != signed.Dismissed
}

func (g game) appealedBeforeReport() bool {
	return g.appeal.Phase != signed.NotAppealed && g.appeal.OpenedAt < g.round.ReportedAt
}

// ruledBeforeReport can go by the appeal's opening, since no report is taken while an appeal is open.
func (g game) ruledBeforeReport() bool { return g.ruled() && g.appealedBeforeReport() }

func (g game) overturned() bool {
	return g.ruled() && g.reported != tournament.Undecided && g.appeal.Result != g.reported
}

func (g game) ruling() string {
	return resultText(g.appeal.Result) + " " + grounds[g.appeal.Ground].words
}

// refereeProvesResult is false for a loss on time by a player who does not sign, which is the operator's word.
func (g game) refereeProvesResult() bool {
	return g.ruled() && !g.overturned() && (g.appeal.Ground != signed.OnTime || g.players[g.loser()].Signs())
}

// falseReport blames the operator for a report that was overturned. It does not where the PGN proves the report, or
// the ruling rests on what a player signed, perhaps after the report or out of the operator's sight.
func (g game) falseReport(v verdict) error {
	if !g.overturned() || v.proven() || g.appeal.Ground == signed.DoubleMove || g.appeal.Ground == signed.Resignation {
		return nil
	}
	return fmt.Errorf("the operator's report was false: it reported %s, and the referee ruled %s",
		resultText(g.reported), g.ruling())
}

// checkRuledEnding is for a PGN that says it was written from the moves on chain.
func (g game) checkRuledEnding(board *rules.Game) error {
	r, ground := g.record, grounds[g.appeal.Ground]
	if !g.ruledBeforeReport() {
		return errors.New("its PGN has a Ruling tag, and the referee had made no ruling when it was reported")
	}
	if !slices.Equal(g.moves, g.appeal.Moves) {
		return g.errOtherMoves()
	}
	fits := slices.Contains(ground.endings, r.Termination)
	if g.appeal.Ground == signed.OnTheBoard {
		_, how := board.Outcome()
		fits = r.Termination == how
	} else if g.appeal.Ground == signed.OnTime && r.Termination == rules.Resignation {
		fits = !g.players[g.loser()].Signs()
	}
	if !fits || r.Ruling != ground.name || pairing.Result(r.Result, r.Termination) != g.appeal.Result {
		return fmt.Errorf("its PGN says %s with the Ruling %q, and the referee ruled %s", g.ending(), r.Ruling, g.ruling())
	}
	return nil
}

// checkAgainstReferee keeps the node's own PGN from standing in for a game that went otherwise on chain. The moves
// decide nothing in a ruling on the other two grounds, where a loser may have shown any.
func (g game) checkAgainstReferee() error {
	byMoves := g.appeal.Ground == signed.OnTheBoard || g.appeal.Ground == signed.OnTime
	if g.ruledBeforeReport() && byMoves && !startsWith(g.moves, g.appeal.Moves) {
		return g.errOtherMoves()
	}
	return nil
}

func (g game) errOtherMoves() error {
	same := 0
	for same < min(len(g.moves), len(g.appeal.Moves)) && g.moves[same] == g.appeal.Moves[same] {
		same++
	}
	return fmt.Errorf("its moves are not those that the referee ruled on, from %s", moveName(same))
}

func (a audit) listAppeals() {
	for i, round := range a.Rounds {
		for _, index := range slices.Sorted(maps.Keys(round.Appeals)) {
			g := a.game(tournament.GameID{Tournament: a.ID, Round: i + 1, Index: index})
			a.report.Appeals = append(a.report.Appeals, a.describeAppeal(g))
		}
	}
}

func (a audit) describeAppeal(g game) Appeal {
	appeal := Appeal{
		GameID: g.id.String(), Appellant: g.players[g.appeal.Appellant].Wallet.Hex(), Status: client.AppealDecided,
		Reported: resultName(g.reported), Ruling: resultName(tournament.Undecided), Overturned: g.overturned(),
	}
	var outcome string
	switch {
	case g.appeal.Phase == signed.Open && a.Status == tournament.Cancelled:
		appeal.Status, outcome = client.AppealCancelled, "the tournament was cancelled before a ruling"
	case g.appeal.Phase == signed.Open:
		appeal.Status, outcome = client.AppealOpen, "the game has no result until the referee rules"
	case !g.ruled():
		appeal.Ground, outcome = client.GroundDismissed, "the referee left the result to the operator, as neither side had time"
	default:
		appeal.Ground, appeal.Ruling = grounds[g.appeal.Ground].name, resultName(g.appeal.Result)
		outcome = "the referee ruled " + g.ruling()
	}
	appeal.What = sideNames[g.appeal.Appellant] + " appealed, and " + outcome
	if appeal.Overturned {
		appeal.What += ", in place of the operator's report of " + resultText(g.reported)
	}
	return appeal
}

func resultName(result tournament.Result) string {
	return [...]string{"undecided", "white_wins", "black_wins", "draw", "white_forfeit", "black_forfeit", "double_forfeit"}[result]
}
