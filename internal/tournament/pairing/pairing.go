// Package pairing pairs a tournament as the chain records it, by the Dutch system or the Berger tables,
// so that the node and anyone who checks it work out the same rounds.
package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/roundrobin"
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
	Options      tournament.Options
	Entrants     []Entrant
	Rounds       []tournament.Round
}

// Next pairs the round after those of the field.
func (f Field) Next() (tournament.Round, error) {
	if f.Options.Format == tournament.RoundRobin {
		return tournament.DecodeRound(roundrobin.Seats(len(f.Entrants), len(f.Rounds)+1), nil)
	}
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

// Standings ranks the entrants by the field's rounds.
func (f Field) Standings() []tournament.Standing {
	return f.Options.Standings(len(f.Entrants), f.Rounds)
}

// TRF returns the field as a Tournament Report File.
func (f Field) TRF() []byte {
	t := f.Swiss()
	// The files of the first generation stay as they were published, with places by score alone.
	if !f.Options.FirstGeneration {
		seeds := f.seeds()
		for _, line := range f.Standings() {
			t.Players[slices.Index(seeds, line.Entrant)].Place = line.Rank
		}
	}
	return t.TRF()
}

// Swiss returns the field by pairing number, as a TRF file has it.
func (f Field) Swiss() swiss.Tournament {
	t := swiss.Tournament{
		Name:         cmp.Or(f.Options.Name, fmt.Sprintf("ChessBots tournament %d", f.TournamentID)),
		TotalRounds:  f.Options.TotalRounds(len(f.Entrants)),
		InitialBlack: f.TournamentID%2 == 0,
	}
	bye := swiss.PairingBye
	if f.Options.Format == tournament.RoundRobin {
		t.BergerCycles, t.InitialBlack, bye = max(f.Options.Cycles, 1), false, swiss.Absent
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
			addRecord(round.Bye, swiss.Record{Outcome: bye})
		}
	}
	return t
}

// seeds lists entrant indexes by pairing number: in a Swiss, higher rating first; then earlier entry.
func (f Field) seeds() []int {
	seeds := make([]int, len(f.Entrants))
	for i := range seeds {
		seeds[i] = i
	}
	if f.Options.Format == tournament.Swiss {
		slices.SortStableFunc(seeds, func(a, b int) int { return cmp.Compare(f.Entrants[b].Rating, f.Entrants[a].Rating) })
	}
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
	case tournament.DoubleForfeit:
		return swiss.ForfeitLoss, swiss.ForfeitLoss
	}
	return 0, 0 // An undecided game has no outcome, and pairing refuses that.
}
