package survival

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// These keep the fullest view under 8 KB. Messages that it has no room for are in the match's log.
const (
	messagesBytes   = 1700
	messageOverhead = 32
)

type view struct {
	Turn      int            `json:"turn"`
	Day       int            `json:"day"`
	You       *ownView       `json:"you,omitempty"`
	Map       []string       `json:"map"`
	Stocks    []string       `json:"stocks"`
	Players   []playerView   `json:"players"`
	Shelters  []homeView     `json:"shelters"`
	Campfires [][2]int       `json:"campfires"`
	Offers    []offerView    `json:"offers"`
	Messages  []game.Message `json:"messages"`

	// The house bot reads these fields, which hold the same facts in the game's own types.
	me     *player
	offers []offer
}

type ownView struct {
	PlayerID  int            `json:"playerId"`
	Hunger    int            `json:"hunger"`
	Inventory map[string]int `json:"inventory"`
	Score     int            `json:"score"`
	Reports   []string       `json:"reports"`
}

type playerView struct {
	Alive bool `json:"alive"`
	// DiedOn is no secret, as everyone sees who is alive in each turn.
	DiedOn int `json:"diedOn,omitempty"`
	// Cause and KilledBy are known to the player, and to all once the match is over.
	Cause    string `json:"cause,omitempty"`
	KilledBy []int  `json:"killedBy,omitempty"`
	*sighting
	// Score is known once the match is over.
	Score *int `json:"score,omitempty"`
}

// sighting is what shows of a player who is in sight.
type sighting struct {
	X       int  `json:"x"`
	Y       int  `json:"y"`
	Health  int  `json:"health"`
	Gold    int  `json:"gold"`
	Spear   bool `json:"spear"`
	Defence int  `json:"defence"`
}

func (s *sighting) at() point { return point{s.X, s.Y} }

type homeView struct {
	Owner    int  `json:"owner"`
	X        int  `json:"x"`
	Y        int  `json:"y"`
	Palisade bool `json:"palisade"`
}

type offerView struct {
	ID       int            `json:"id"`
	From     int            `json:"from"`
	Give     map[string]int `json:"give,omitempty"`
	Want     map[string]int `json:"want,omitempty"`
	LastTurn int            `json:"lastTurn"`
}

func (s *state) View(reader int) any { return s.view(reader, s.over()) }

func (s *state) Unfogged() any { return s.view(game.Spectator, true) }

func (s *state) view(reader int, unfogged bool) view {
	visible := func(place point) bool { return unfogged || reader != game.Spectator && s.sees(reader, place) }
	v := view{
		Turn: s.turn, Shelters: []homeView{}, Campfires: [][2]int{}, Offers: []offerView{},
		Messages: game.NewestMessages(s.messages, messagesBytes, messageOverhead), offers: slices.Clone(s.offers),
	}
	known := &land{}
	if reader != game.Spectator {
		v.me = new(s.players[reader])
		v.You = &ownView{reader, v.me.hunger, v.me.pack.named(), v.me.score(), append([]string{}, v.me.reports...)}
		known = &v.me.memory
	}
	if unfogged {
		known = &s.land
	}
	if s.over() {
		v.Turn--
	}
	v.Day = day(v.Turn)
	v.Map, v.Stocks = known.draw()
	for id := range s.players {
		p := &s.players[id]
		shown := playerView{Alive: p.alive(), DiedOn: p.diedOn}
		if unfogged || id == reader {
			shown.Cause, shown.KilledBy = p.cause, p.killers
		}
		if p.alive() && visible(p.at) {
			shown.sighting = &sighting{p.at.x, p.at.y, p.health, p.pack[gold], p.pack[spear] > 0, p.defence()}
		}
		if unfogged {
			shown.Score = new(p.score())
		}
		v.Players = append(v.Players, shown)
		if p.homeLevel > 0 && (id == reader || visible(p.home)) {
			v.Shelters = append(v.Shelters, homeView{id, p.home.x, p.home.y, p.homeLevel > 1})
		}
	}
	for _, fire := range s.fires {
		if place := [2]int{fire.x, fire.y}; visible(fire) && !slices.Contains(v.Campfires, place) {
			v.Campfires = append(v.Campfires, place)
		}
	}
	slices.SortFunc(v.Campfires, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	for _, o := range s.offers {
		v.Offers = append(v.Offers, offerView{o.id(), o.from, o.give.named(), o.want.named(), o.turn + offerTurns})
	}
	return v
}

func (l *land) draw() (terrains, stocks []string) {
	for _, row := range l {
		var marks, digits [size]byte
		for x, t := range row {
			marks[x], digits[x] = t.terrain, '0'+byte(t.stock)
			if t.terrain == 0 {
				marks[x], digits[x] = '?', '?'
			}
		}
		terrains = append(terrains, string(marks[:]))
		stocks = append(stocks, string(digits[:]))
	}
	return terrains, stocks
}

// sees reports whether a place is in the player's sight now. The dead see nothing.
func (s *state) sees(id int, place point) bool {
	sight := daySight
	if isNight(s.turn) {
		sight = nightSight
	}
	return s.players[id].alive() && s.players[id].at.steps(place) <= sight
}

func (s *state) updateMemories() {
	for id := range s.players {
		p := &s.players[id]
		for y := max(p.at.y-daySight, 0); y <= min(p.at.y+daySight, size-1); y++ {
			for x := max(p.at.x-daySight, 0); x <= min(p.at.x+daySight, size-1); x++ {
				if s.sees(id, point{x, y}) {
					p.memory[y][x] = s.land[y][x]
				}
			}
		}
	}
}
