package verify

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// maxGames is several times the 192 games of the largest tournament.
const maxGames = 2000

var gameIDTag = regexp.MustCompile(`(?m)^\[GameId "([^"]*)"\]$`)

// pgnGame is a game of the PGN. Its id is only what it claims, and is zero if it claims none.
type pgnGame struct {
	pgn   []byte
	place int
	hash  common.Hash
	id    tournament.GameID
}

func splitGames(pgn []byte) ([]pgnGame, error) {
	texts, err := rules.SplitPGN(pgn)
	if err != nil {
		return nil, fmt.Errorf("the PGN is not a ChessBots tournament's: %w", err)
	}
	if len(texts) > maxGames {
		return nil, fmt.Errorf("the PGN has %d games, and the limit is %d: give one tournament's", len(texts), maxGames)
	}
	games := make([]pgnGame, len(texts))
	for i, text := range texts {
		games[i] = pgnGame{pgn: text, place: i + 1, hash: crypto.Keccak256Hash(text)}
		if tag := gameIDTag.FindSubmatch(text); tag != nil {
			games[i].id, _ = tournament.ParseGameID(string(tag[1]))
		}
	}
	return games, nil
}

// checkGames finds each game that the chain has a hash of in the PGN, and accounts for the rest of the PGN.
func (a audit) checkGames(pgn []byte) error {
	games, err := splitGames(pgn)
	if err != nil {
		return err
	}
	reported := len(a.Decided())
	a.report.Games = reported * (len(a.Entrants) / 2)
	if reported > 0 && !slices.ContainsFunc(games, func(g pgnGame) bool { return g.id.Tournament == a.ID }) {
		a.mismatch("PGN", "it has %d games, and none of the %d that tournament %d has on chain from round 1 on",
			len(games), a.report.Games, a.ID)
		return nil
	}
	take := func(match func(pgnGame) bool) (game pgnGame, ok bool) {
		i := slices.IndexFunc(games, match)
		if i < 0 {
			return game, false
		}
		game, games = games[i], slices.Concat(games[:i], games[i+1:])
		return game, true
	}
	for number, r := range a.Rounds[:reported] {
		for index, hash := range r.Hashes {
			id := tournament.GameID{Tournament: a.ID, Round: number + 1, Index: index}
			if game, ok := take(func(g pgnGame) bool { return g.hash == hash }); ok {
				a.checkGame(id, game.pgn)
			} else if game, ok := take(func(g pgnGame) bool { return g.id == id }); ok {
				a.mismatch(id.String(), "its PGN is not the one reported: it hashes to %s, and the chain has %s",
					game.hash, common.Hash(hash))
			} else {
				a.mismatch(id.String(), "the PGN lacks this game")
			}
		}
	}
	for _, game := range games {
		switch {
		case game.id.Tournament != a.ID:
			a.mismatch("PGN", "its game number %d is not of tournament %d", game.place, a.ID)
		case game.id.Round > reported && game.id.Round <= a.report.TotalRounds:
			a.report.Unreported = append(a.report.Unreported, game.id.String())
		default:
			a.mismatch(game.id.String(), "the PGN has one game too many under this id, its game number %d", game.place)
		}
	}
	return nil
}
