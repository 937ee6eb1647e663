package gateway

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// formulaStart is where a spreadsheet would find a formula. Some split a row at its semicolons, whatever is quoted.
var formulaStart = regexp.MustCompile(`(^|[;,])(\p{Z}*[-=+@＝＋－＠])`)

// textCell keeps a user's text on one line, and from being a formula.
func textCell(text string) string { return formulaStart.ReplaceAllString(rules.TagText(text), "$1'$2") }

// tournamentCSV is the standings as a crosstable, with a column for each round whose results are on chain.
func (g *Gateway) tournamentCSV(_ *request, d *indexer.Detail) (any, error) {
	table, rounds := d.Standings(), d.Field().Rounds
	rows := [][]string{strings.Fields(
		"no rank name wallet score buchholz sonneborn_berger wins draws losses forfeit_wins forfeits rating_at_entry prize")}
	numbers := make([]int, len(table))
	for i, line := range table {
		numbers[line.Entrant] = i + 1
		s := standingView(d, line)
		rows = append(rows, convert([]any{
			i + 1, s.Rank, textCell(s.Name), s.Wallet, s.Score, s.Buchholz, s.SonnebornBerger,
			s.Wins, s.Draws, s.Losses, s.ForfeitWins, s.Forfeits, s.RatingAtEntry, s.Prize,
		}, func(cell any) string { return fmt.Sprint(cell) }))
	}
	add := func(row int, cell string) { rows[row] = append(rows[row], cell) }
	for i, round := range rounds {
		add(0, fmt.Sprint("round_", i+1))
		for _, game := range round.Games {
			white, black := game.Result.HalfPoints()
			add(numbers[game.White], fmt.Sprintf("%dw%c", numbers[game.Black], resultMark(game.Result, white)))
			add(numbers[game.Black], fmt.Sprintf("%db%c", numbers[game.White], resultMark(game.Result, black)))
		}
		if round.Bye != tournament.NoBye {
			add(numbers[round.Bye], [...]string{tournament.Swiss: "bye", tournament.RoundRobin: "rest"}[d.Options.Format])
		}
	}
	var text strings.Builder
	err := csv.NewWriter(&text).WriteAll(rows)
	body := text.String()
	// Excel reads anything past ASCII as UTF-8 only after a byte order mark.
	if utf8.RuneCountInString(body) < len(body) {
		body = "\uFEFF" + body
	}
	return document{"text/csv; charset=utf-8", body}, err
}

// resultMark writes what one side scored as TRF does.
func resultMark(result tournament.Result, halfPoints int) byte {
	if result.Played() {
		return "0=1"[halfPoints]
	}
	return "- +"[halfPoints]
}
