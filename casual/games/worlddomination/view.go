package worlddomination

import "github.com/chessbots-node/chessbots/casual/game"

// These keep the fullest view under 8 KB. Messages that it has no room for are in the match's log.
const (
	maxReports = 6
	// inboxBytes is shared by proposals, which all show, and the newest messages that fit.
	inboxBytes      = 2400
	proposalBytes   = 115
	messageOverhead = 40
)

type view struct {
	Turn      int            `json:"turn"`
	You       *ownView       `json:"you,omitempty"`
	Map       mapView        `json:"map"`
	Nations   []nationView   `json:"nations"`
	Proposals []proposalView `json:"proposals"`
	Messages  []game.Message `json:"messages"`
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
	Fell     *fall  `json:"fell,omitempty"`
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

func (s *state) View(reader int) any { return s.view(reader, false) }

func (s *state) Unfogged() any { return s.view(game.Spectator, true) }

func (s *state) view(reader int, unfogged bool) view {
	ending, _ := s.winCondition()
	known, seen := s.redact(reader, unfogged || ending != "")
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
			Name: homelandNames[n.homeland], Capital: [2]int{capital.x, capital.y}, Status: known.status(player),
			Fell: n.fall, Military: n.tech[military], Allies: n.allies(), census: n.census,
		})
	}
	for _, p := range known.proposals {
		kind := "trade"
		if p.alliance {
			kind = "alliance"
		}
		v.Proposals = append(v.Proposals, proposalView{
			ID: p.id(), Kind: kind, From: p.from, To: p.to,
			Give: p.give.named(), Want: p.want.named(), LastTurn: p.turn + proposalTurns,
		})
	}
	v.Messages = game.NewestMessages(known.messages, inboxBytes-proposalBytes*len(v.Proposals), messageOverhead)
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
	n, c, income := &s.nations[player], s.totals(player), s.income(player)
	own := &ownView{
		PlayerID: player, Resources: map[string]int{}, Income: map[string]int{}, Tech: map[string]int{},
		Population: n.population, Territory: c.Territory, Armies: c.Armies, Score: c.Score,
		Reports: append([]string{}, n.reports[:min(len(n.reports), maxReports)]...),
	}
	for r, name := range resourceNames {
		own.Resources[name], own.Income[name] = n.stock[r], income[r]
	}
	for tech, name := range techNames {
		own.Tech[name] = n.tech[tech]
	}
	return own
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
