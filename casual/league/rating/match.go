package rating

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
	return &Player{Skill: Skill{startRating, startDeviation}, House: house}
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
func Rate(seats []Seat, tooFamiliar func(a, b *Player) bool) {
	comparisons, proved := map[*Player][]comparison{}, map[*Player]bool{}
	for _, own := range seats {
		for _, other := range seats {
			score, comparable := own.scoreAgainst(other)
			if !comparable || tooFamiliar(own.Player, other.Player) {
				continue
			}
			comparisons[own.Player] = append(comparisons[own.Player], comparison{other.Player.Skill, score})
			proved[own.Player] = proved[own.Player] || other.Player.trusted() || own.Player.House
		}
	}
	// One win at a large table is a single piece of luck, and must not count as a win of that many duels.
	weight := 2 / float64(len(seats))
	for player, found := range comparisons {
		player.Skill = player.after(found, weight)
		player.Matches++
		if proved[player] {
			player.Proofs++
		}
	}
}

// scoreAgainst reports what another seat's result says of this one's player, if it says anything.
func (s Seat) scoreAgainst(other Seat) (score float64, comparable bool) {
	switch {
	case s.Player == other.Player, s.Result == Excused, other.Absent:
		return 0, false
	case !s.Player.Provisional() && !other.Player.trusted():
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
