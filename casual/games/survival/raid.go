package survival

import "github.com/chessbots-node/chessbots/casual/game"

const (
	raidHunger = 6
	// raidDamage is what the target takes for each point by which a raid wins, and what each raider takes if it fails.
	raidDamage = 8
	// Raiders take one part in lootShare of each good, rounded up.
	lootShare = 3
)

func (p *player) attack(turn int) int {
	if night(turn) {
		return 2 + 2*p.pack[spear]
	}
	return 1 + 2*p.pack[spear]
}

func (p *player) defence() int { return p.pack[spear] + 2*p.cover() }

// raid plays the raids on each target together. Loot is counted before any is handed over, so none is stolen twice.
func (s *state) raid(moves []game.Move) {
	bands := make([][]int, len(s.players))
	for _, move := range moves {
		if a := move.Action.(action); a.Type == raid {
			bands[*a.Target] = append(bands[*a.Target], move.Player)
		}
	}
	spoils := make([]pack, len(s.players))
	for target, band := range bands {
		if band == nil {
			continue
		}
		victim, attack := &s.players[target], 0
		for _, id := range band {
			attack += s.players[id].attack(s.turn)
			s.players[id].hunger += raidHunger
		}
		margin := attack - victim.defence()
		if margin <= 0 {
			s.report(target, "You beat off a raid by players %s.", game.JSON(band))
			for _, id := range band {
				s.players[id].health -= raidDamage
				s.report(id, "Your raid failed, %d against %d, and cost you %d health.", attack, victim.defence(), raidDamage)
			}
			continue
		}
		loot := s.plunder(victim, band, spoils)
		victim.health -= margin * raidDamage
		s.report(target, "Players %s raided you: you lost %d health and %v.", game.JSON(band), margin*raidDamage, loot)
		for _, id := range band {
			s.report(id, "Your raid won, %d against %d, and you took %v.", attack, victim.defence(), spoils[id])
		}
	}
	for id := range s.players {
		s.players[id].pack.add(spoils[id], 1)
	}
}

// plunder takes the loot from the victim, and deals it round the band from a raider drawn by lot.
func (s *state) plunder(victim *player, band []int, spoils []pack) (loot pack) {
	next := s.rng.IntN(len(band))
	for good := range firstTool {
		loot[good] = (victim.pack[good] + lootShare - 1) / lootShare
		for range loot[good] {
			spoils[band[next%len(band)]][good]++
			next++
		}
	}
	victim.pack.add(loot, -1)
	return loot
}
