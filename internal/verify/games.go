package verify

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

var gameIDTag = regexp.MustCompile(`(?m)^\[GameId "([^"]*)"\]$`)

// stray is a game of the PGN whose hash the chain does not have. Its id is only what it claims, or zero.
type stray struct {
	place int
	hash  common.Hash
	id    tournament.GameID
}

// reportedGames lists the games that have a hash on chain.
func (a audit) reportedGames() (ids []tournament.GameID) {
	for i, round := range a.Rounds {
		for index := range round.Hashes {
			ids = append(ids, tournament.GameID{Tournament: a.ID, Round: i + 1, Index: index})
		}
	}
	return ids
}

func (a audit) hashOf(id tournament.GameID) common.Hash { return a.Rounds[id.Round-1].Hashes[id.Index] }

// readGames judges each game as it is read, and keeps only the verdict, since the largest PGN is hundreds of megabytes.
func (a audit) readGames(pgn io.Reader) (verdicts map[tournament.GameID]verdict, strays []stray, err error) {
	wanted := map[common.Hash][]tournament.GameID{}
	for _, id := range a.reportedGames() {
		wanted[a.hashOf(id)] = append(wanted[a.hashOf(id)], id)
	}
	verdicts = map[tournament.GameID]verdict{}
	for text, err := range rules.SplitPGN(pgn) {
		if err != nil {
			return nil, nil, fmt.Errorf("the PGN cannot be read as a ChessBots tournament's: %w", err)
		}
		hash := crypto.Keccak256Hash(text)
		if ids := wanted[hash]; len(ids) > 0 {
			verdicts[ids[0]], wanted[hash] = a.judge(ids[0], text), ids[1:]
			continue
		}
		game := stray{place: len(verdicts) + len(strays) + 1, hash: hash}
		if tag := gameIDTag.FindSubmatch(text); tag != nil {
			game.id, _ = tournament.ParseGameID(string(tag[1]))
		}
		strays = append(strays, game)
	}
	return verdicts, strays, nil
}

// checkGames finds each game that the chain has a hash of in the PGN, and accounts for the rest of the PGN.
func (a audit) checkGames(pgn io.Reader) error {
	verdicts, strays, err := a.readGames(pgn)
	if err != nil {
		return err
	}
	reported := a.reportedGames()
	a.report.Games = len(reported)
	ofThisTournament := func(game stray) bool { return game.id.Tournament == a.ID }
	wrongFile := len(reported) > 0 && len(verdicts) == 0 && !slices.ContainsFunc(strays, ofThisTournament)
	if wrongFile {
		a.mismatch("PGN", "it has %d games, and none of the %d that tournament %d has on chain from round 1 on",
			len(strays), len(reported), a.ID)
		strays = nil
	}
	for _, id := range reported {
		v, found := verdicts[id]
		if !found {
			strays, v.fault = a.whyMissing(id, strays)
		}
		falseReport := a.game(id).falseReport(v)
		switch {
		case v.fault == nil && falseReport == nil:
			a.pass(id, v)
		case falseReport != nil || !wrongFile:
			a.mismatch(id.String(), "%v", cmp.Or(falseReport, v.fault))
		}
	}
	a.checkStrays(strays)
	return nil
}

// whyMissing takes out the stray that was given in a game's place, if there is one.
func (a audit) whyMissing(id tournament.GameID, strays []stray) (rest []stray, fault error) {
	i := slices.IndexFunc(strays, func(game stray) bool { return game.id == id })
	if i < 0 {
		return strays, errors.New("the PGN lacks this game")
	}
	fault = fmt.Errorf("its PGN is not the one reported: it hashes to %s, and the chain has %s", strays[i].hash, a.hashOf(id))
	return slices.Delete(strays, i, i+1), fault
}

func (a audit) pass(id tournament.GameID, v verdict) {
	a.report.Plies += v.plies
	if v.proven() {
		a.report.ProvenGames++
	}
	for _, kind := range v.unproven {
		// Where nobody signs, a list of the games would only say so at length.
		if kind == trustMoves && !slices.ContainsFunc(a.Entrants, history.Entrant.Signs) {
			a.trust(kind)
		} else {
			a.trust(kind, id.String())
		}
	}
	a.trust(trustClocks)
	for _, wallet := range v.renamed {
		a.trust(trustName, wallet.Hex())
	}
}

func (a audit) checkStrays(strays []stray) {
	reportedRounds := len(a.Decided())
	for _, game := range strays {
		switch {
		case game.id.Tournament != a.ID:
			a.mismatch("PGN", "its game number %d is not of tournament %d", game.place, a.ID)
		case game.id.Round > reportedRounds && game.id.Round <= a.report.TotalRounds:
			a.report.Unreported = append(a.report.Unreported, game.id.String())
		default:
			a.mismatch(game.id.String(), "the PGN has one game too many under this id, its game number %d", game.place)
		}
	}
}
