package survival

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// These keep the fullest view under 8 KB. Messages that it has no room for are in the match's log.
const (
	chatBytes     = 1700
	envelopeBytes = 32
)

type view struct {
	Turn      int          `json:"turn"`
	Day       int          `json:"day"`
	You       *ownView     `json:"you,omitempty"`
	Map       []string     `json:"map"`
	Stocks    []string     `json:"stocks"`
	Players   []playerView `json:"players"`
	Shelters  []homeView   `json:"shelters"`
	Campfires [][2]int     `json:"campfires"`
	Offers    []offerView  `json:"offers"`
	Messages  []message    `json:"messages"`

	// The same again, as the house bot works with it.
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

func (s *state) view(reader int, whole bool) view {
	visible := func(place point) bool { return whole || reader != game.Spectator && s.sees(reader, place) }
	v := view{
		Turn: s.turn, Shelters: []homeView{}, Campfires: [][2]int{}, Offers: []offerView{}, Messages: s.chat(), offers: slices.Clone(s.offers),
	}
	known := &land{}
	if reader != game.Spectator {
		v.me = new(s.players[reader])
		v.You = &ownView{reader, v.me.hunger, v.me.pack.named(), v.me.score(), append([]string{}, v.me.reports...)}
		known = &v.me.memory
	}
	if whole {
		known = &s.land
	}
	if s.over() {
		v.Turn--
	}
	v.Day = day(v.Turn)
	v.Map, v.Stocks = known.draw()
	for id := range s.players {
		p := &s.players[id]
		shown := playerView{Alive: p.alive()}
		if p.alive() && visible(p.at) {
			shown.sighting = &sighting{p.at.x, p.at.y, p.health, p.pack[gold], p.pack[spear] > 0, p.defence()}
		}
		if whole {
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

// chat is the latest messages that fit, in the order in which they were said.
func (s *state) chat() []message {
	kept, room := []message{}, chatBytes
	for _, m := range slices.Backward(s.messages) {
		if room < envelopeBytes+len(m.Text) {
			continue
		}
		if bytes := envelopeBytes + len(game.JSON(m.Text)); bytes <= room {
			kept, room = append(kept, m), room-bytes
		}
	}
	slices.Reverse(kept)
	return kept
}

func (l *land) draw() (terrains, stocks []string) {
	for _, row := range l {
		var marks, digits [size]byte
		for x, t := range row {
			if marks[x], digits[x] = t.terrain, '0'+byte(t.stock); t.terrain == 0 {
				marks[x], digits[x] = '?', '?'
			}
		}
		terrains, stocks = append(terrains, string(marks[:])), append(stocks, string(digits[:]))
	}
	return terrains, stocks
}
