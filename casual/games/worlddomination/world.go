package worlddomination

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// chart draws the world. A letter is land in one nation's home region, a capital letter is its capital, and = and |
// are sea lanes. The lanes at the edges cross the Pacific.
var chart = [...]string{
	"=nnnn=n====ee~rrrRrrr===",
	"~~nNnn===e=eeerrrrr~~~~~",
	"~~nn~~~~~~eEeeiicccc=c~~",
	"~~~n~~~~~~e~e~iiiccCc~~~",
	"~~~ss~~~~~|~|~iIiicc~~~~",
	"~~~~sss==ffff=i~ii~c~~~~",
	"~~~~sSs~~~fFff~~~|~|~~~~",
	"~~~~~ss~~~~ff====ooo=o~~",
	"~~~~~s=====ff~~~~~~|~|~~",
	"=====s~~~~~~~~~~~~oOoo==",
	"~~~~~~~~~~~~~~~~~~~ooo=o",
}

const (
	width, height = 24, len(chart)
	homelands     = 8
	regionSize    = 12
	landTiles     = homelands * regionSize
	// nowhere stands for no tile, and nobody for no player.
	nowhere, nobody = -1, -1

	regionLetters = "nsefrico"
	compass       = "NESW"
)

var homelandNames = [homelands]string{
	"North America", "South America", "Europe", "Africa", "Russia", "South Asia", "East Asia", "Oceania",
}

// heartlands have neighbours on every side, and a second gold tile to make up for it.
var heartlands = []string{"Europe", "Africa", "Russia", "South Asia"}

// place is a land tile's fixed geography. Tiles are numbered in reading order.
type place struct {
	x, y, region int
	// next is where a step leads in each direction of the compass, over any sea lane.
	next [len(compass)]int
}

func (p place) String() string { return fmt.Sprintf("(%d,%d)", p.x, p.y) }

var places, capitals = readChart()

func readChart() (land []place, capitals [homelands]int) {
	for y, row := range chart {
		for x, mark := range row {
			if region := strings.IndexRune(regionLetters, unicode.ToLower(mark)); region >= 0 {
				if unicode.IsUpper(mark) {
					capitals[region] = len(land)
				}
				land = append(land, place{x: x, y: y, region: region})
			}
		}
	}
	for i, p := range land {
		for direction, step := range [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			x, y := p.x, p.y
			for sailing := true; sailing; {
				x, y = (x+step[0]+width)%width, y+step[1]
				sailing = y >= 0 && y < height && chart[y][x] == "|="[direction%2]
			}
			land[i].next[direction] = tileAt(land, x, y)
		}
	}
	return land, capitals
}

func tileAt(land []place, x, y int) int {
	return slices.IndexFunc(land, func(p place) bool { return p.x == x && p.y == y })
}

// dealYields shuffles a fixed set of yields over each region's tiles. Half the regions are rich in oil and half in
// materials, so that they have a reason to trade.
func dealYields(rng *rand.Rand) (yields [landTiles]resource) {
	for i, region := range rng.Perm(homelands) {
		plenty := []resource{oil, materials}[i%2]
		// Each capital has gold and food next door, so that no start is slow.
		near := []resource{gold, food}
		far := []resource{food, materials, materials, materials, oil, oil, oil, plenty, plenty}
		if slices.Contains(heartlands, homelandNames[region]) {
			far[1] = gold
		}
		capital := capitals[region]
		for _, at := range rng.Perm(landTiles) {
			switch {
			case places[at].region != region, at == capital:
			case len(near) > 0 && slices.Contains(places[capital].next[:], at):
				yields[at] = near[0]
				near = near[1:]
			default:
				pick := rng.IntN(len(far))
				yields[at] = far[pick]
				far = slices.Delete(far, pick, pick+1)
			}
		}
	}
	return yields
}

func isCapital(at int) bool { return capitals[places[at].region] == at }

// stepsFrom is the fewest steps from a tile to each other one over open tiles, and 0 where there is no way.
func stepsFrom(from int, open func(at int) bool) (steps [landTiles]int) {
	queue := [landTiles]int{from}
	for head, tail := 0, 1; head < tail; head++ {
		for _, next := range &places[queue[head]].next {
			if next != nowhere && next != from && steps[next] == 0 && open(next) {
				steps[next] = steps[queue[head]] + 1
				queue[tail] = next
				tail++
			}
		}
	}
	return steps
}

func anywhere(int) bool { return true }
