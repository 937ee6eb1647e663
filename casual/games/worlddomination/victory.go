package worlddomination

import "github.com/chessbots-node/chessbots/casual/game"

func (s *state) totals(player int) census {
	n := &s.nations[player]
	c := census{Gold: n.stock[gold]}
	for _, t := range &s.tiles {
		if t.owner == player {
			c.Territory++
			c.Armies += t.armies
		}
	}
	c.Score = 3*c.Territory + 2*c.Armies + c.Gold + 5*len(n.allies())
	for _, level := range n.tech {
		c.Score += 5 * level
	}
	return c
}

func (s *state) takeCensus() {
	for player := range s.nations {
		s.nations[player].census = s.totals(player)
	}
}

// winCondition names the win condition that has been met, if any, and the nations that meet it.
func (s *state) winCondition() (condition string, claimants []int) {
	playing := s.playing()
	if len(playing) <= 1 {
		return byElimination, playing
	}
	var rich []int
	for _, player := range playing {
		c := s.totals(player)
		if c.Territory >= dominationTiles {
			return byDomination, []int{player}
		}
		if c.Gold >= economicGold {
			rich = append(rich, player)
		}
	}
	switch {
	case len(rich) > 0:
		return byEconomy, rich
	case s.turn > maxTurns:
		return byScore, playing
	}
	return "", nil
}

func (s *state) Winners() []int {
	_, claimants := s.winCondition()
	return game.Best(claimants, len(s.nations), func(player int) int { return s.totals(player).Score })
}
