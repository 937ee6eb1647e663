package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Pairs hold White's value and then Black's.
var sideNames = [2]string{"White", "Black"}

// game is what the chain says of one game and, once it is read, what its PGN does.
type game struct {
	id       tournament.GameID
	round    history.Round
	players  [2]history.Entrant
	opening  []string
	reported tournament.Result
	appeal   signed.Appeal

	record rules.Record
	// moves are the record's, in UCI.
	moves []string
}

func (a audit) game(id tournament.GameID) game {
	round := a.Rounds[id.Round-1]
	paired := round.Games[id.Index]
	return game{
		id: id, round: round, players: [2]history.Entrant{a.Entrants[paired.White], a.Entrants[paired.Black]},
		opening: a.Options.Opening(len(a.Entrants), id.Round), reported: paired.Result, appeal: round.Appeals[id.Index],
	}
}

// verdict is what was found of one game's PGN: the first thing wrong with it, or else what it leaves unproven.
type verdict struct {
	fault error
	plies int
	// unproven lists kinds of trust.
	unproven []string
	renamed  []common.Address
}

func (v verdict) proven() bool { return v.fault == nil && len(v.unproven) == 0 }

// judge checks a PGN that has the hash on chain.
func (a audit) judge(id tournament.GameID, pgn []byte) verdict {
	g := a.game(id)
	var err error
	if g.record, err = rules.ParsePGN(pgn); err != nil {
		return verdict{fault: fmt.Errorf("its PGN has the hash on chain, and cannot be read: %w", err)}
	}
	renamed, err := a.checkNames(g)
	if err == nil {
		err = a.checkTags(g)
	}
	if err == nil {
		err = a.checkPlay(&g)
	}
	if err != nil {
		return verdict{fault: err}
	}
	return verdict{plies: len(g.moves), unproven: g.unproven(), renamed: renamed}
}

func (a audit) checkPlay(g *game) error {
	board, moves, err := replay(g.record.Plies)
	if err != nil {
		return err
	}
	g.moves = moves
	if !startsWith(g.moves, g.opening) {
		return fmt.Errorf("it does not begin with its round's opening, %s", strings.Join(g.opening, " "))
	}
	if g.record.Ruling != "" {
		err = g.checkRuledEnding(board)
	} else {
		err = g.checkEnding(board)
	}
	if err != nil {
		return err
	}
	if pairing.Result(g.record.Result, g.record.Termination) != g.reported {
		return fmt.Errorf("the chain has %s, and the game is %s", resultText(g.reported), g.ending())
	}
	if err := g.checkSignatures(signed.NewGame(a.ChainID, a.Contract, g.id.PoolID())); err != nil {
		return err
	}
	if err := g.checkAgainstReferee(); err != nil {
		return err
	}
	return a.checkClocks(*g)
}

// unproven lists what a game that passed still takes on trust, the clocks aside.
func (g game) unproven() (kinds []string) {
	if !g.players[0].Signs() && g.hasMoved(0) || !g.players[1].Signs() && g.hasMoved(1) {
		kinds = append(kinds, trustMoves)
	}
	if g.record.Resignation != "" || g.refereeProvesResult() {
		return kinds
	}
	switch g.record.Termination {
	case rules.Resignation:
		kinds = append(kinds, trustResignation)
	case rules.Timeout:
		kinds = append(kinds, trustTimeout)
	case rules.Forfeit:
		kinds = append(kinds, trustForfeit)
	}
	return kinds
}

// hasMoved reports whether a side has made a move of its own. The opening's are nobody's.
func (g game) hasMoved(side int) bool { return len(g.moves) > len(g.opening)+side }

// loser is the side that lost, in a game that had a winner.
func (g game) loser() int {
	if g.record.Result == rules.WhiteWins {
		return 1
	}
	return 0
}

func startsWith(moves, first []string) bool {
	return len(moves) >= len(first) && slices.Equal(moves[:len(first)], first)
}
