package swiss

import (
	"cmp"
	"slices"
)

// strength is how much a player wants a colour.
type strength int8

const (
	indifferent strength = iota
	mild
	strong
	absolute
)

type float int8

const (
	noFloat float = iota
	downfloat
	upfloat
)

// entrant is what the rules need to know of a player in the round being paired.
type entrant struct {
	number      int
	score       int // The score is in half points.
	level       int // This counts the distinct scores below the player's.
	met         []int
	colours     []Colour // Only played games count.
	difference  int      // This is Whites minus Blacks.
	wants       Colour
	strength    strength
	firstColour Colour   // The player gets this as the higher of a pair in which neither has played.
	floats      [2]float // These are for the last round and the one before.
	hadBye      bool     // Only the pairing's own bye counts.
	hadFreeWin  bool     // Any full point without playing counts.
}

// entrants returns the players who take part in a round, by rank.
func (t Tournament) entrants(round int) []*entrant {
	var field []*entrant
	upcoming := round == t.NextRound()
	colour := White
	if t.InitialBlack {
		colour = Black
	}
	for i, p := range t.Players {
		present := p.record(round).Outcome.paired() || upcoming && len(p.Rounds) < round
		if present {
			e := t.entrant(i+1, round)
			e.firstColour = colour
			field = append(field, e)
		}
		// Someone who has yet to turn up does not count in the alternation.
		if present || p.pairedBefore(round) {
			colour = colour.opposite()
		}
	}
	rank(field)
	return field
}

// rank sorts a field and sets its levels.
func rank(field []*entrant) {
	slices.SortFunc(field, byRank)
	for i := len(field) - 2; i >= 0; i-- {
		field[i].level = field[i+1].level + cmp.Compare(field[i].score, field[i+1].score)
	}
}

func (p Player) pairedBefore(round int) bool {
	return slices.ContainsFunc(p.Rounds[:min(round-1, len(p.Rounds))], func(r Record) bool { return r.Outcome.paired() })
}

func byRank(a, b *entrant) int {
	return cmp.Or(b.score-a.score, a.number-b.number)
}

func (t Tournament) entrant(number, round int) *entrant {
	e := &entrant{number: number}
	for past := 1; past < round; past++ {
		r := t.Players[number-1].record(past)
		points := r.Outcome.halfPoints()
		lead := points // Points without a game are a downfloat.
		if r.Outcome.played() {
			lead = e.score - t.Players[r.Opponent-1].halfPoints(past-1)
			e.met = append(e.met, r.Opponent)
			e.colours = append(e.colours, r.Colour)
			e.difference += r.Colour.sign()
		} else if points == 2 {
			e.hadFreeWin = true
			e.hadBye = e.hadBye || r.Outcome == PairingBye
		}
		e.floats = [2]float{floatOf(lead), e.floats[0]}
		e.score += points
	}
	e.wants, e.strength = e.preference()
	return e
}

func floatOf(lead int) float {
	switch {
	case lead > 0:
		return downfloat
	case lead < 0:
		return upfloat
	}
	return noFloat
}
