package pages

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// A page of a tournament has so many lines and boards, which is all those of a field of 64.
const linesPerPage, boardsPerPage = 64, 32

// With more rounds than maxTabs, the tabs have the first, the last, and nearbyTabs on each side of the one shown.
const maxTabs, nearbyTabs = 15, 4

type tournamentPage struct {
	event
	Problem string
	Invited []string
	// Contract holds the tournament, and Earlier is set if another has taken over since.
	Contract string
	Earlier  bool
	// Shown is the round whose boards are on the page, if any is paired.
	Shown *round
	Tabs  []int
	// Table has every entrant, and Lines those that are on the page.
	Table  []line
	Lines  part[line]
	Boards part[board]
	// Openings is filled in only on request, as writing them takes time.
	Openings []string
	// Appealed has the latest games that are under appeal, or have been.
	Appealed []board
	// Own is the visitor's entry, if it has one.
	Own *indexer.Entry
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
	owner, err := visitor(r)
	if err != nil {
		return "", nil, err
	}
	contract := p.Deployment.Of(id).Tournament
	page := &tournamentPage{
		event: event{Tournament: d.Tournament}, Problem: p.Problems()[id], Invited: d.Invited,
		Contract: contract.Hex(), Earlier: contract != p.Deployment.Tournament,
	}
	if i := slices.IndexFunc(d.Entries, func(e indexer.Entry) bool { return e.Wallet == owner }); i >= 0 {
		page.Own = &d.Entries[i]
	}
	if r.URL.Query().Has("openings") {
		for _, moves := range d.Options.Openings {
			page.Openings = append(page.Openings, numbered(moves))
		}
	}
	for _, a := range d.Appeals[max(0, len(d.Appeals)-pageSize):] {
		page.Appealed = append(page.Appealed, board{Game: p.Catalog.OnChain(d, a.Game.Round)[a.Game.Index], Appeal: &appeal{a}})
	}
	latest, err := p.addRounds(r, d, page)
	if err != nil {
		return "", nil, err
	}
	page.Table = standings(d)
	page.Lines, err = partOf(r, "page", page.Table, linesPerPage)
	addCells(d, page.Table, page.Lines.Items, latest)
	return page.Title(), page, err
}

// addRounds adds the round that is asked for, and returns the boards of the latest if it has no results on chain.
func (p *pages) addRounds(r *http.Request, d *indexer.Detail, page *tournamentPage) ([]board, error) {
	last := len(d.Rounds)
	asked, err := number(r, "round", int64(last), int64(last))
	if err != nil || last == 0 {
		return nil, err
	}
	shown, err := p.round(r.Context(), d, int(asked))
	if err != nil {
		return nil, err
	}
	page.Shown = &shown
	for n := 1; n <= last; n++ {
		if last <= maxTabs || n == 1 || n == last || max(n-shown.Number, shown.Number-n) <= nearbyTabs {
			page.Tabs = append(page.Tabs, n)
		}
	}
	page.Boards, err = partOf(r, "boards", shown.Boards, boardsPerPage)
	switch {
	case err != nil || d.Rounds[last-1].ResultsTx != "":
		return nil, err
	case shown.Number == last:
		return shown.Boards, nil
	}
	latest, err := p.round(r.Context(), d, last)
	return latest.Boards, err
}

// Opening writes the moves that the shown round's games begin with.
func (t *tournamentPage) Opening() string {
	return numbered(t.Options.Opening(t.Registered, t.Shown.Number))
}

// numbered writes moves as players do, such as "1. e4 c5 2. Nf3 d6".
func numbered(uci []string) string {
	game := rules.NewGame()
	var text []string
	for ply, input := range uci {
		move, err := game.Parse(input)
		if err != nil { // The index stores only lines that can be played.
			break
		}
		game.Play(move)
		if ply%2 == 0 {
			text = append(text, fmt.Sprint(ply/2+1, "."))
		}
		text = append(text, move.SAN)
	}
	return strings.Join(text, " ")
}

// Podium has the first three who are not absent.
func (t *tournamentPage) Podium() []line {
	return slices.DeleteFunc(slices.Clone(t.Table[:min(len(t.Table), 3)]), func(l line) bool { return l.Absent })
}

// prize is a line of the table of prizes. Winner is set once it is paid, and Share until then.
type prize struct {
	Place, Share int
	Winner       *line
	Amount       int64
}

// PrizeTable leaves out the winners past the sixteenth, whom only a tie can bring.
func (t *tournamentPage) PrizeTable() (table []prize) {
	amounts := t.Prizes()
	for i, amount := range amounts[:min(len(amounts), tournament.MaxPrizes)] {
		if !t.Completed() {
			table = append(table, prize{Place: i + 1, Share: t.Options.Shares()[i], Amount: amount})
		} else if winner := &t.Table[i]; winner.Prize > 0 {
			table = append(table, prize{Place: winner.Place, Winner: winner, Amount: winner.Prize})
		}
	}
	return table
}

// UnlistedWinners counts those that PrizeTable leaves out.
func (t *tournamentPage) UnlistedWinners() int { return max(0, len(t.Paid)-tournament.MaxPrizes) }

// SponsorToDisplace is the smallest sponsor, once there is no room for another.
func (t *tournamentPage) SponsorToDisplace() *indexer.Sponsor {
	if len(t.Sponsors) < tournament.MaxSponsors {
		return nil
	}
	return &t.Sponsors[len(t.Sponsors)-1]
}
