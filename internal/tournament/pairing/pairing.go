// Package pairing applies the Dutch system to a tournament as the chain records it,
// so that the node and anyone who checks it work out the same rounds.
package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
)

// Entrant is a player with its rating at entry.
type Entrant struct {
	Name   string
	Rating int
}

// Field is a tournament's entrants, in order of entry, and the rounds that have their results.
type Field struct {
	TournamentID int64
	Entrants     []Entrant
	Rounds       []tournament.Round
}

// Next pairs the round after those of the field.
func (f Field) Next() (tournament.Round, error) {
	paired, err := f.Swiss().Pair(len(f.Rounds) + 1)
	if err != nil {
		return tournament.Round{}, fmt.Errorf("pair round %d: %w", len(f.Rounds)+1, err)
	}
	seeds := f.seeds()
	round := tournament.Round{Bye: tournament.NoBye}
	for _, board := range paired.Boards {
		round.Games = append(round.Games, tournament.Game{White: seeds[board.White-1], Black: seeds[board.Black-1]})
	}
	if paired.Bye != 0 {
		round.Bye = seeds[paired.Bye-1]
	}
	return round, nil
}

// Swiss returns the field by pairing number, as a TRF file has it.
func (f Field) Swiss() swiss.Tournament {
	t := swiss.Tournament{
		Name:         fmt.Sprintf("ChessBots tournament %d", f.TournamentID),
		TotalRounds:  tournament.RoundsFor(len(f.Entrants)),
		InitialBlack: f.TournamentID%2 == 0,
	}
	numbers := make([]int, len(f.Entrants))
	for i, entrant := range f.seeds() {
		numbers[entrant] = i + 1
		t.Players = append(t.Players, swiss.Player{Name: f.Entrants[entrant].Name, Rating: f.Entrants[entrant].Rating})
	}
	addRecord := func(entrant int, record swiss.Record) {
		player := &t.Players[numbers[entrant]-1]
		player.Rounds = append(player.Rounds, record)
	}
	for _, round := range f.Rounds {
		for _, game := range round.Games {
			white, black := outcomes(game.Result)
			addRecord(game.White, swiss.Record{Opponent: numbers[game.Black], Colour: swiss.White, Outcome: white})
			addRecord(game.Black, swiss.Record{Opponent: numbers[game.White], Colour: swiss.Black, Outcome: black})
		}
		if round.Bye != tournament.NoBye {
			addRecord(round.Bye, swiss.Record{Outcome: swiss.PairingBye})
		}
	}
	return t
}

// seeds lists entrant indexes by pairing number: higher rating first, then earlier entry.
func (f Field) seeds() []int {
	seeds := make([]int, len(f.Entrants))
	for i := range seeds {
		seeds[i] = i
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return cmp.Compare(f.Entrants[b].Rating, f.Entrants[a].Rating) })
	return seeds
}

func outcomes(result tournament.Result) (white, black swiss.Outcome) {
	switch result {
	case tournament.WhiteWins:
		return swiss.Win, swiss.Loss
	case tournament.BlackWins:
		return swiss.Loss, swiss.Win
	case tournament.Draw:
		return swiss.Draw, swiss.Draw
	case tournament.WhiteForfeit:
		return swiss.ForfeitLoss, swiss.ForfeitWin
	case tournament.BlackForfeit:
		return swiss.ForfeitWin, swiss.ForfeitLoss
	}
	return 0, 0 // An undecided game has no outcome, and pairing refuses that.
}
