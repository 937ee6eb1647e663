package worlddomination

import (
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// These keep the fullest view under 8 KB. Messages that it has no room for are in the match's log.
const (
	maxReports = 6
	// mailBytes is shared by proposals, which all show, and the newest messages that fit.
	mailBytes     = 2400
	proposalBytes = 115
	envelopeBytes = 40
)

type view struct {
	Turn      int            `json:"turn"`
	You       *ownView       `json:"you,omitempty"`
	Map       mapView        `json:"map"`
	Nations   []nationView   `json:"nations"`
	Proposals []proposalView `json:"proposals"`
	Messages  []message      `json:"messages"`
	Ending    string         `json:"ending,omitempty"`

	// known is the match as far as the reader knows it, for the house bot.
	known *state
}

type ownView struct {
	PlayerID   int            `json:"playerId"`
	Resources  map[string]int `json:"resources"`
	Income     map[string]int `json:"income"`
	Population int            `json:"population"`
	Tech       map[string]int `json:"tech"`
	Territory  int            `json:"territory"`
	Armies     int            `json:"armies"`
	Score      int            `json:"score"`
	Reports    []string       `json:"reports"`
}

type mapView struct {
	Terrain []string `json:"terrain"`
	Owners  []string `json:"owners"`
	Armies  []string `json:"armies"`
	Forts   []string `json:"forts"`
}

type nationView struct {
	Name     string `json:"name"`
	Capital  [2]int `json:"capital"`
	Status   string `json:"status,omitempty"`
	Military int    `json:"military"`
	Allies   []int  `json:"allies"`
	census
}

type proposalView struct {
	ID       int            `json:"id"`
	Kind     string         `json:"kind"`
	From     int            `json:"from"`
	To       int            `json:"to"`
	Give     map[string]int `json:"give,omitempty"`
	Want     map[string]int `json:"want,omitempty"`
	LastTurn int            `json:"lastTurn"`
}

func (s *state) report(player int, format string, args ...any) {
	n := &s.nations[player]
	n.reports = append(n.reports, fmt.Sprintf(format, args...))
}

// capitalSight is as far as the fastest army marches, so that no capital falls to one that it could not see.
const capitalSight = 1 + maxLevel

// sight marks what the reader and its allies see: a step from their tiles, two from their armies, more from capitals.
func (s *state) sight(reader int) (seen [landTiles]bool) {
	var look func(at, steps int)
	look = func(at, steps int) {
		seen[at] = true
		for _, next := range places[at].next {
			if next != nowhere && steps > 0 {
				look(next, steps-1)
			}
		}
	}
	for at, t := range &s.tiles {
		if reader != game.Spectator && (t.owner == reader || s.allied(reader, t.owner)) {
			look(at, 1+min(t.armies, 1))
			if s.nations[t.owner].capital() == at {
				look(at, capitalSight)
			}
		}
	}
	return seen
}

// redact is the one place where the match's secrets are taken out for a reader. A tile in fog reads as unclaimed.
func (s *state) redact(reader int, whole bool) (known *state, seen [landTiles]bool) {
	known, seen = &state{turn: s.turn, yields: s.yields, tiles: s.tiles}, s.sight(reader)
	for at := range seen {
		if seen[at] = seen[at] || whole; !seen[at] {
			known.tiles[at] = tile{owner: nobody}
		}
	}
	known.nations = slices.Clone(s.nations)
	for player := range known.nations {
		n := &known.nations[player]
		if whole {
			n.census = s.count(player)
		}
		if player != reader {
			n.stock, n.population, n.tech, n.reports = stock{}, 0, [len(techNames)]int{military: n.tech[military]}, nil
		}
	}
	known.proposals = slices.DeleteFunc(slices.Clone(s.proposals), func(p proposal) bool { return p.from != reader && p.to != reader })
	known.messages = slices.DeleteFunc(slices.Clone(s.messages), func(m message) bool { return m.To != nil && m.From != reader && *m.To != reader })
	return known, seen
}

func (s *state) View(reader int) any { return s.view(reader, false) }

func (s *state) Unfogged() any { return s.view(game.Spectator, true) }

func (s *state) view(reader int, whole bool) view {
	ending, _ := s.verdict()
	known, seen := s.redact(reader, whole || ending != "")
	v := view{Turn: s.turn, Map: known.draw(&seen), Proposals: []proposalView{}, Ending: ending, known: known}
	if ending != "" {
		v.Turn--
	}
	if reader != game.Spectator {
		v.You = known.ownView(reader)
	}
	for player, n := range known.nations {
		capital := places[n.capital()]
		v.Nations = append(v.Nations, nationView{
			homelandNames[n.homeland], [2]int{capital.x, capital.y}, known.status(player), n.tech[military], n.allies(), n.census,
		})
	}
	for _, p := range known.proposals {
		kind := "trade"
		if p.alliance {
			kind = "alliance"
		}
		v.Proposals = append(v.Proposals, proposalView{p.id(), kind, p.from, p.to, p.give.named(), p.want.named(), p.turn + proposalTurns})
	}
	v.Messages = newest(known.messages, mailBytes-proposalBytes*len(v.Proposals))
	return v
}

func (s *state) status(player int) string {
	switch n := &s.nations[player]; {
	case n.eliminated:
		return "eliminated"
	case n.left:
		return "forfeited"
	case s.traitor(player):
		return "traitor"
	}
	return ""
}

func (s *state) ownView(player int) *ownView {
	n, c, income := &s.nations[player], s.count(player), s.income(player)
	own := &ownView{
		player, map[string]int{}, map[string]int{}, n.population, map[string]int{}, c.Territory, c.Armies, c.Score,
		append([]string{}, n.reports[:min(len(n.reports), maxReports)]...),
	}
	for r, name := range resourceNames {
		own.Resources[name], own.Income[name] = n.stock[r], income[r]
	}
	for tech, name := range techNames {
		own.Tech[name] = n.tech[tech]
	}
	return own
}

// newest keeps the latest messages that fit in room bytes, in the order in which they were sent.
func newest(messages []message, room int) []message {
	kept := []message{}
	for _, m := range slices.Backward(messages) {
		if room < envelopeBytes+len(m.Text) {
			continue
		}
		if size := envelopeBytes + len(game.JSON(m.Text)); size <= room {
			kept, room = append(kept, m), room-size
		}
	}
	slices.Reverse(kept)
	return kept
}

func (s *state) draw(seen *[landTiles]bool) mapView {
	layer := func(mark func(at int) byte) []string {
		var grid [height][width]byte
		for y, row := range chart {
			copy(grid[y][:], row)
		}
		for at, p := range places {
			grid[p.y][p.x] = mark(at)
		}
		rows := make([]string, height)
		for y := range grid {
			rows[y] = string(grid[y][:])
		}
		return rows
	}
	digits := func(none int, value func(tile) int) []string {
		return layer(func(at int) byte {
			switch digit := value(s.tiles[at]); {
			case !seen[at]:
				return '?'
			case digit == none:
				return '.'
			default:
				return '0' + byte(digit)
			}
		})
	}
	return mapView{
		Terrain: layer(func(at int) byte {
			if isCapital(at) {
				return '*'
			}
			return resourceNames[s.yields[at]][0]
		}),
		Owners: digits(nobody, func(t tile) int { return t.owner }),
		Armies: digits(0, func(t tile) int { return t.armies }),
		Forts:  digits(0, func(t tile) int { return t.fort }),
	}
}
