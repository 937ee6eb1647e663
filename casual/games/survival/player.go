package survival

import "slices"

type player struct {
	at             point
	health, hunger int
	pack           pack
	// home is where the player's shelter is. homeLevel is 0 for no shelter, 1 for one, and 2 with a palisade.
	home      point
	homeLevel int
	// diedOn is the turn of the player's death, and 0 for the living.
	diedOn int
	left   bool
	// cause is what took the last of the player's health, and killers are the raiders if it was a raid.
	cause   string
	killers []int
	// memory is each tile as the player last saw it.
	memory land
	// reports say what happened to the player in the last turn. They never quote anyone.
	reports []string
}

// These are the causes of death.
const (
	byStarvation = "starvation"
	byCold       = "cold"
	byRaid       = "raid"
	byFailedRaid = "failed_raid"
	byForfeit    = "forfeit"
)

func (p *player) alive() bool { return p.diedOn == 0 }

// hurt takes health away. The player dies only at the end of the turn, of the first harm that left none.
func (p *player) hurt(damage int, cause string, raiders ...int) {
	p.health -= damage
	if p.health <= 0 && p.cause == "" {
		p.cause, p.killers = cause, raiders
	}
}

// cover is the level of the player's home while the player is in it, and otherwise 0.
func (p *player) cover() int {
	if p.at != p.home {
		return 0
	}
	return p.homeLevel
}

func (p *player) score() int {
	score := p.health/2 + goldPoints*p.pack[gold] + homePoints*p.homeLevel
	for _, count := range p.pack[firstTool:] {
		score += toolPoints * count
	}
	return score
}

// heading is the direction of a step towards another place.
func (p *player) heading(place point) string {
	step := point{min(max(place.x-p.at.x, -1), 1), min(max(place.y-p.at.y, -1), 1)}
	return directions[slices.IndexFunc(directions[:], func(d direction) bool { return d.step == step })].name
}

// nearest finds the closest tile that the player remembers as having a good; of those as close, the richest, and
// then the one nearest the middle.
func (p *player) nearest(good item) (place point, found bool) {
	best := 0
	for y := range size {
		for x := range size {
			if t := p.memory[y][x]; t.terrain == sources[good].terrain && t.stock > 0 {
				here := point{x, y}
				merit := 1000*(size-p.at.steps(here)) + 100*int(t.stock) - here.distanceFromMiddle()
				if merit > best {
					place, best = here, merit
				}
			}
		}
	}
	return place, best > 0
}
