package tournament

import "fmt"

// NoBye is the Bye of a round with an even field.
const NoBye = -1

// Game names its players by entrant index: their place in the order of entry, from 0.
type Game struct {
	White, Black int
	Result       Result
}

// Round is a round's games, and the entrant who sits it out or NoBye.
type Round struct {
	Games []Game
	Bye   int
}

// DecodeRound reads a round as the contract logs it. Without results, every game is Undecided.
func DecodeRound(pairings, results []byte) (Round, error) {
	var paired [256]bool
	for _, entrant := range pairings {
		if int(entrant) >= len(pairings) {
			return Round{}, fmt.Errorf("pairings of %d entrants name entrant %d", len(pairings), entrant)
		}
		if paired[entrant] {
			return Round{}, fmt.Errorf("pairings name entrant %d twice", entrant)
		}
		paired[entrant] = true
	}
	round := Round{Games: make([]Game, len(pairings)/2), Bye: NoBye}
	if len(results) != 0 && len(results) != len(round.Games) {
		return Round{}, fmt.Errorf("%d results for %d games", len(results), len(round.Games))
	}
	for i := range round.Games {
		round.Games[i] = Game{White: int(pairings[2*i]), Black: int(pairings[2*i+1])}
	}
	for i, result := range results {
		if Result(result) > DoubleForfeit {
			return Round{}, fmt.Errorf("game %d has the unknown result %d", i, result)
		}
		round.Games[i].Result = Result(result)
	}
	if len(pairings)%2 == 1 {
		round.Bye = int(pairings[len(pairings)-1])
	}
	return round, nil
}

// Pairings returns the round as the contract takes it: white, black, white, black, ..., then the bye.
func (r Round) Pairings() []byte {
	pairings := make([]byte, 0, 2*len(r.Games)+1)
	for _, game := range r.Games {
		pairings = append(pairings, byte(game.White), byte(game.Black))
	}
	if r.Bye != NoBye {
		pairings = append(pairings, byte(r.Bye))
	}
	return pairings
}

// Absentees reports for each entrant whether it forfeited its last game in these rounds. A bye is not a game.
func Absentees(entrants int, rounds []Round) []bool {
	absent := make([]bool, entrants)
	for _, round := range rounds {
		for _, game := range round.Games {
			absent[game.White], absent[game.Black] = game.Result.Forfeited()
		}
	}
	return absent
}

// noOpponent is the opponent in a bye.
const noOpponent = -1

// playerGame is a decided game as one of its players saw it.
type playerGame struct {
	opponent   int
	halfPoints int
	played     bool
}

// gamesByEntrant lists each entrant's decided games.
func gamesByEntrant(entrants int, rounds []Round) [][]playerGame {
	gamesOf := make([][]playerGame, entrants)
	for _, round := range rounds {
		for _, game := range round.Games {
			if game.Result == Undecided {
				continue
			}
			white, black := game.Result.HalfPoints()
			gamesOf[game.White] = append(gamesOf[game.White], playerGame{game.Black, white, game.Result.Played()})
			gamesOf[game.Black] = append(gamesOf[game.Black], playerGame{game.White, black, game.Result.Played()})
		}
	}
	return gamesOf
}
