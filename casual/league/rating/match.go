package rating

import "slices"

// Established is how many proofs end a provisional rating.
const Established = 10

// Player is a bot, or one kind of house, in one game.
type Player struct {
	Skill
	House bool
	// Matches counts those that moved the rating, and Proofs those of them that had a trusted opponent.
	Matches, Proofs int
}

// NewPlayer is one who has yet to play.
func NewPlayer(house bool) *Player {
	return &Player{Skill: Skill{Start, startDeviation}, House: house}
}

// Provisional reports whether the rating is too young to mean much.
func (p *Player) Provisional() bool { return p.Proofs < Established }

// trusted reports whether a result against the player proves anything. Accounts are free, so one against a new bot does not.
func (p *Player) trusted() bool { return p.House || !p.Provisional() }

// Result is how a match ended for a seat. A higher one beats a lower one.
type Result int

// These are the results.
const (
	Lost Result = iota
	Drew
	// Excused is for a seat in a match that another's absence made void. That one loses to it, and it gains nothing.
	Excused
	Won
)

// Seat is a player's part in a match. The house's seats share one Player.
type Seat struct {
	Player *Player
	Result Result
	// Absent is set if the seat's bot never came, so that beating it proves nothing.
	Absent bool
}

// Rate updates the players of a match. It leaves out each pair of them for which tooFamiliar is true.
// A bot's first proof starts it no higher than weakestHouse, so that it cannot pass the house without winning.
func Rate(seats []Seat, weakestHouse float64, tooFamiliar func(a, b *Player) bool) {
	comparisons := map[*Player][]comparison{}
	for _, own := range seats {
		for _, other := range seats {
			if score, found := own.scoreAgainst(other); found && !tooFamiliar(own.Player, other.Player) {
				comparisons[own.Player] = append(comparisons[own.Player], comparison{*other.Player, score})
			}
		}
	}
	for player, all := range comparisons {
		// One win at a large table is a single piece of luck, and must not count as a win of that many duels.
		player.update(all, 2/float64(len(seats)), weakestHouse)
	}
}

// update keeps results against new bots out of any rating that is on its way to being established.
func (p *Player) update(all []comparison, weight, weakestHouse float64) {
	proofs := slices.DeleteFunc(slices.Clone(all), func(c comparison) bool { return !c.opponent.trusted() })
	if p.House && p.Provisional() {
		// A new league has only new bots to measure its house by.
		proofs = all
	}
	switch {
	case len(proofs) > 0:
		if p.Proofs == 0 && !p.House {
			p.Skill = Skill{min(Start, weakestHouse), startDeviation}
		}
		p.Skill = p.after(proofs, weight)
		p.Proofs++
		p.Matches++
	case p.Proofs == 0:
		p.Skill = p.after(all, weight)
		p.Matches++
	}
}

// scoreAgainst reports what another seat's result says of this one's player, if it says anything.
func (s Seat) scoreAgainst(other Seat) (score float64, found bool) {
	switch {
	case s.Player == other.Player, s.Result == Excused, other.Absent:
		return 0, false
	case s.Result > other.Result:
		return 1, true
	case s.Result < other.Result:
		return 0, true
	default:
		// Losing beside a strong player, or winning on its team, is no draw with it.
		return 0.5, s.Result == Drew
	}
}
