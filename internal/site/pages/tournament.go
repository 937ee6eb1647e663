package pages

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

type tournamentPage struct {
	event
	Problem string
	Rounds  []round
	// Shown is the round whose boards are on the page, if any is paired.
	Shown *round
	Table []line
}

// line is an entrant's line in the crosstable.
type line struct {
	indexer.Entry
	Standing tournament.Standing
	Cells    []cell
}

// cell is an entrant's round. One without a game is a bye, or is not paired yet.
type cell struct {
	Game     tournament.GameID
	Opponent play.Player
	// Rank is the opponent's, and Colour the entrant's own.
	Rank   int
	Colour string
	// Mark is the score, and Outcome says it in a word.
	Mark, Outcome string
	// Counted is set once the result is on chain.
	Counted bool
}

func (p *pages) tournament(r *http.Request) (string, any, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(r.PathValue("id")), 10, 64)
	if err != nil {
		return "", nil, notFound("tournament %.40q", r.PathValue("id"))
	}
	d, err := p.detail(r.Context(), id)
	if err != nil {
		return "", nil, err
	}
	shown, err := number(r, "round", int64(len(d.Rounds)), int64(len(d.Rounds)))
	if err != nil {
		return "", nil, err
	}
	page := tournamentPage{event: event{Tournament: d.Tournament}, Problem: p.Problems()[id]}
	if page.Rounds, err = p.rounds(r.Context(), d); err != nil {
		return "", nil, err
	}
	if shown > 0 {
		page.Shown = &page.Rounds[shown-1]
	}
	page.Table = crosstable(d, page.Rounds)
	return page.Title(), page, nil
}

func crosstable(d *indexer.Detail, rounds []round) []line {
	table, row := make([]line, len(d.Entries)), make([]int, len(d.Entries))
	for i, standing := range d.Standings() {
		table[i], row[standing.Entrant] = line{d.Entries[standing.Entrant], standing, make([]cell, d.TotalRounds)}, i
	}
	for n, round := range rounds {
		counted := round.ResultsTx != ""
		if round.Resting != nil {
			table[row[round.Bye]].Cells[n] = cell{Mark: "1", Outcome: "bye", Counted: counted}
		}
		for i, paired := range round.Games {
			seats := [2]int{paired.White, paired.Black}
			for side, entrant := range seats {
				c := cellOf(round.Boards[i].Game, play.Side(side))
				c.Rank, c.Counted = row[seats[1-side]]+1, counted
				table[row[entrant]].Cells[n] = c
			}
		}
	}
	return table
}

// cellOf describes a game from one side.
func cellOf(game *play.Game, side play.Side) cell {
	c := cell{Game: catalog.Place(game.ID), Opponent: game.Players[1-side], Colour: [...]string{"white", "black"}[side]}
	white, black := pairing.Result(game.Result, game.Termination).HalfPoints()
	halves := [...]int{white, black}[side]
	switch {
	case game.Status == play.Aborted:
		c.Mark, c.Outcome = "×", "aborted"
	case game.Status != play.Completed:
		c.Mark, c.Outcome = "•", "playing"
	case game.Termination == rules.Forfeit:
		c.Mark, c.Outcome = [...]string{"−", "+"}[halves/2], [...]string{"lost", "won"}[halves/2]
	default:
		c.Mark, c.Outcome = words.Points(halves, 2), [...]string{"lost", "drew", "won"}[halves]
	}
	return c
}
