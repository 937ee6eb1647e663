package survival

import (
	"fmt"
	"math/rand/v2"
)

const size = 16

type point struct{ x, y int }

func (p point) String() string     { return fmt.Sprintf("(%d,%d)", p.x, p.y) }
func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p point) inside() bool       { return p.x >= 0 && p.x < size && p.y >= 0 && p.y < size }

// steps is the number of moves between two points. A diagonal is one.
func (p point) steps(q point) int { return max(p.x-q.x, q.x-p.x, p.y-q.y, q.y-p.y) }

// distanceFromMiddle grows with the distance from the middle of the world, alike in all four quarters.
func (p point) distanceFromMiddle() int { return max(p.x, size-1-p.x) + max(p.y, size-1-p.y) - size }

type direction struct {
	name, long string
	step       point
}

var directions = [...]direction{
	{"N", "north", point{0, -1}}, {"NE", "northeast", point{1, -1}},
	{"E", "east", point{1, 0}}, {"SE", "southeast", point{1, 1}},
	{"S", "south", point{0, 1}}, {"SW", "southwest", point{-1, 1}},
	{"W", "west", point{-1, 0}}, {"NW", "northwest", point{-1, -1}},
}

// terrain is a tile's mark on the map. The zero value is a tile that has not been seen.
type terrain = byte

const (
	grass  terrain = '.'
	forest terrain = 'T'
	rocks  terrain = '^'
	bushes terrain = 'b'
	pond   terrain = '~'
	seam   terrain = '$'
)

type tile struct {
	terrain terrain
	stock   int8
}

// sources gives, for each good, where it is gathered, how much a tile holds and regains each dawn, and what a turn's
// work brings.
var sources = [...]struct {
	terrain        terrain
	full, regrowth int8
	tool           item
	bare, withTool int
}{
	wood:    {forest, 8, 2, axe, 2, 4},
	stone:   {rocks, 8, 0, pickaxe, 2, 4},
	berries: {bushes, 8, 4, basket, 2, 4},
	fish:    {pond, 4, 2, spear, 1, 2},
	gold:    {seam, 6, 0, pickaxe, 0, 2},
}

func fullTile(good item) tile { return tile{sources[good].terrain, sources[good].full} }

// good is what the tile offers, if anything is left of it.
func (t tile) good() (good item, left bool) {
	for good := range sources {
		if sources[good].terrain == t.terrain {
			return good, t.stock > 0
		}
	}
	return 0, false
}

type land [size][size]tile

func (l *land) at(p point) *tile { return &l[p.y][p.x] }

// camps are the starting places, all as far from the middle. Each is followed by the one opposite.
var camps = [...]point{{5, 2}, {10, 13}, {13, 5}, {2, 10}, {10, 2}, {5, 13}, {13, 10}, {2, 5}}

// generate grows patches of each terrain, puts gold in the middle, and gives every camp the means to live.
func generate(players int, rng *rand.Rand) (l land) {
	for y := range size {
		for x := range size {
			l[y][x].terrain = grass
		}
	}
	for good, patches := range [...]int{wood: 9, stone: 5, berries: 6, fish: 4} {
		for range patches {
			p := point{rng.IntN(size), rng.IntN(size)}
			for length := 2 + rng.IntN(4); length > 0 && p.inside(); length-- {
				*l.at(p) = fullTile(good)
				p = p.plus(directions[2*rng.IntN(4)].step)
			}
		}
	}
	for _, i := range rng.Perm(36)[:2*players] {
		*l.at(point{5 + i%6, 5 + i/6}) = fullTile(gold)
	}
	for _, camp := range camps[:players] {
		*l.at(camp) = tile{terrain: grass}
		around := rng.Perm(len(directions))
		for i, good := range []item{wood, wood, stone, berries, berries} {
			*l.at(camp.plus(directions[around[i]].step)) = fullTile(good)
		}
	}
	return l
}

func (l *land) regrow() {
	for y := range size {
		for x := range size {
			for _, source := range &sources {
				if t := &l[y][x]; t.terrain == source.terrain {
					t.stock = min(t.stock+source.regrowth, source.full)
				}
			}
		}
	}
}
