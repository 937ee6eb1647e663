package pages

import (
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// line is an entrant's line in the crosstable.
type line struct {
	indexer.Entry
	Standing tournament.Standing
	// Tied is set if another has the same rank.
	Tied bool
	// Cells has one for each round.
	Cells []cell
}

// cell is an entrant's round. One without an Opponent is a bye, a rest, or not paired yet.
type cell struct {
	Game     tournament.GameID
	Opponent *line
	Colour   string
	// Mark is the score, and Outcome says it in a word.
	Mark, Outcome string
	halfPoints    int
	// Counted is set once the result is on chain.
	Counted bool
}

func standings(d *indexer.Detail) []line {
	var table []line
	for i, standing := range d.Standings() {
		table = append(table, line{Entry: d.Entries[standing.Entrant], Standing: standing})
		if i > 0 && standing.Rank == table[i-1].Standing.Rank {
			table[i-1].Tied, table[i].Tied = true, true
		}
	}
	return table
}

// addCells fills in the rounds of some of a table's lines. The latest round's boards stand in for results that the
// chain does not have yet.
func addCells(d *indexer.Detail, table, shown []line, latest []board) {
	lineOf := make([]*line, len(table))
	for i := range table {
		lineOf[table[i].Entrant] = &table[i]
	}
	for i := range shown {
		shown[i].Cells = make([]cell, d.TotalRounds)
	}
	put := func(entrant, round int, c cell) {
		if cells := lineOf[entrant].Cells; cells != nil {
			cells[round-1] = c
		}
	}
	for _, round := range d.Rounds {
		reported := round.ResultsTx != ""
		if round.Bye != tournament.NoBye && d.Options.Format == tournament.Swiss {
			put(round.Bye, round.Number, cell{Mark: "1", Outcome: "bye", Counted: reported})
		}
		for index, game := range round.Games {
			result := game.Result
			if !reported {
				result = pairing.Result(latest[index].Result, latest[index].Termination)
			}
			seats := [2]int{game.White, game.Black}
			for side, entrant := range seats {
				c := cellOf(result, play.Side(side))
				if result == tournament.Undecided && d.Status == tournament.Cancelled {
					c.Mark, c.Outcome = "×", "aborted"
				}
				c.Game = tournament.GameID{Tournament: d.ID, Round: round.Number, Index: index}
				c.Opponent, c.Counted = lineOf[seats[1-side]], reported
				put(entrant, round.Number, c)
			}
		}
	}
}

// cellOf describes a result from one side.
func cellOf(result tournament.Result, side play.Side) cell {
	white, black := result.HalfPoints()
	c := cell{Colour: [...]string{"white", "black"}[side], halfPoints: [...]int{white, black}[side]}
	c.Outcome = [...]string{"lost", "drew", "won"}[c.halfPoints]
	switch {
	case result == tournament.Undecided:
		c.Mark, c.Outcome = "•", "playing"
	case result.Played():
		c.Mark = words.Points(c.halfPoints, 2)
	default:
		c.Mark = [...]string{"−", "+"}[c.halfPoints/2]
	}
	return c
}

// maxListedMeetings is how many games against one opponent a round robin's table shows one by one.
const maxListedMeetings = 2

// meetings is what an entrant of a round robin has done against another: the games or, of many, their total.
type meetings struct {
	Games []cell
	Total string
}

// Against returns the line's games against an opponent.
func (l line) Against(opponent line, cycles int) meetings {
	var games []cell
	halfPoints := 0
	for _, c := range l.Cells {
		if c.Opponent != nil && c.Opponent.Entrant == opponent.Entrant {
			games = append(games, c)
			halfPoints += c.halfPoints
		}
	}
	if cycles > maxListedMeetings && games != nil {
		return meetings{Total: words.Points(halfPoints, 2)}
	}
	return meetings{Games: games}
}
