package survival

import "github.com/chessbots-node/chessbots/casual/game"

type item = int

// Goods come first. They can be traded and stolen, and tools cannot.
const (
	wood item = iota
	stone
	berries
	fish
	gold
	axe
	pickaxe
	basket
	spear

	firstTool = axe
)

var itemNames = [...]string{"wood", "stone", "berries", "fish", "gold", "axe", "pickaxe", "basket", "spear"}

const (
	campfire = "campfire"
	shelter  = "shelter"
	palisade = "palisade"
)

var (
	startingPack = pack{wood: 1, stone: 1, berries: 3}

	recipes = [...]pack{
		axe:     {wood: 1, stone: 1},
		pickaxe: {wood: 2, stone: 2},
		basket:  {wood: 2},
		spear:   {wood: 2, stone: 1},
	}
	structures = [...]string{campfire, shelter, palisade}
	buildCosts = map[string]pack{campfire: {wood: 2}, shelter: {wood: 6}, palisade: {wood: 4, stone: 4}}
	// nourishment is the hunger that one of a food takes away.
	nourishment = [...]int{berries: 12, fish: 25}
)

// pack counts each item.
type pack [len(itemNames)]int

func (p pack) covers(cost pack) bool {
	for i := range p {
		if p[i] < cost[i] {
			return false
		}
	}
	return true
}

func (p *pack) add(other pack, times int) {
	for i := range p {
		p[i] += times * other[i]
	}
}

func (p pack) String() string        { return game.Goods(itemNames[:]).Describe(p[:]) }
func (p pack) named() map[string]int { return game.Goods(itemNames[:]).ByName(p[:]) }

func packOf(named map[string]int) (p pack) {
	for i, name := range itemNames {
		p[i] = named[name]
	}
	return p
}
