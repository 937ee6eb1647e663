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
	if isNight(turn) {
		return 2 + 2*p.pack[spear]
	}
	return 1 + 2*p.pack[spear]
}

func (p *player) defence() int { return p.pack[spear] + 2*p.cover() }

// raid plays the raids on each target together. Loot is counted before any is handed over, so none is stolen twice.
func (s *state) raid(moves []game.Move) {
	raidersOf := make([][]int, len(s.players))
	for _, move := range moves {
		if a := move.Action.(action); a.Type == raid {
			raidersOf[*a.Target] = append(raidersOf[*a.Target], move.Player)
		}
	}
	winnings := make([]pack, len(s.players))
	for target, raiders := range raidersOf {
		if raiders == nil {
			continue
		}
		victim, attack := &s.players[target], 0
		for _, id := range raiders {
			attack += s.players[id].attack(s.turn)
			s.players[id].hunger += raidHunger
		}
		margin := attack - victim.defence()
		if margin <= 0 {
			s.report(target, "You beat off a raid by players %s.", game.JSON(raiders))
			for _, id := range raiders {
				s.players[id].hurt(raidDamage, byFailedRaid)
				s.report(id, "Your raid failed, %d against %d, and cost you %d health.", attack, victim.defence(), raidDamage)
			}
			continue
		}
		loot := s.takeLoot(victim, raiders, winnings)
		victim.hurt(margin*raidDamage, byRaid, raiders...)
		s.report(target, "Players %s raided you: you lost %d health and %v.", game.JSON(raiders), margin*raidDamage, loot)
		for _, id := range raiders {
			s.report(id, "Your raid won, %d against %d, and you took %v.", attack, victim.defence(), winnings[id])
		}
	}
	for id := range s.players {
		s.players[id].pack.add(winnings[id], 1)
	}
}

// takeLoot takes the loot from the victim, and deals it out among the raiders, starting with a random one.
func (s *state) takeLoot(victim *player, raiders []int, winnings []pack) (loot pack) {
	next := s.rng.IntN(len(raiders))
	for good := range firstTool {
		loot[good] = (victim.pack[good] + lootShare - 1) / lootShare
		for range loot[good] {
			winnings[raiders[next%len(raiders)]][good]++
			next++
		}
	}
	victim.pack.add(loot, -1)
	return loot
}
