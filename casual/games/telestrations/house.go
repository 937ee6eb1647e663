package telestrations

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// A house bot draws from the gallery, and guesses the picture of the category that a drawing is most like. It would
// always know another house bot's, and leave an outsider no chance, so it often settles for a near miss.
const (
	surePercent = 40
	nearMisses  = 3
)

func houseAction(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	if v.Word != "" {
		return houseDrawing(v.Word)
	}
	type candidate struct {
		word     string
		likeness float64
	}
	var candidates []candidate
	drawn := strokes(v.Drawing)
	for _, p := range gallery {
		if p.category == v.Category {
			candidates = append(candidates, candidate{p.word, likeness(drawn, strokes(p.rows))})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	if rng.IntN(100) >= surePercent {
		candidates = candidates[1+rng.IntN(nearMisses):]
	}
	return action{Type: guess, Text: candidates[0].word}
}

// houseDrawing draws the phrase or, failing that, its last word that the gallery has. Otherwise it passes.
func houseDrawing(phrase string) game.Action {
	for _, wanted := range slices.Backward(append(words(phrase), phrase)) {
		at := slices.IndexFunc(gallery, func(p picture) bool { return samePhrase(p.word, wanted) })
		if at >= 0 && !spells(gallery[at].rows, phrase) {
			return action{Type: draw, Drawing: gallery[at].rows}
		}
	}
	return action{Type: pass}
}

// stroke is a character with its neighbour to the right, or below.
type stroke struct {
	from, to byte
	down     bool
}

func strokes(rows []string) map[stroke]bool {
	at := func(y, x int) byte {
		if y < len(rows) && x < len(rows[y]) {
			return rows[y][x]
		}
		return ' '
	}
	found := map[stroke]bool{}
	for y, row := range rows {
		for x := range len(row) {
			if row[x] != ' ' {
				found[stroke{row[x], at(y, x+1), false}] = true
				found[stroke{row[x], at(y+1, x), true}] = true
			}
		}
	}
	return found
}

// likeness is the cosine of two sets of strokes.
func likeness(a, b map[stroke]bool) float64 {
	shared := 0
	for s := range b {
		if a[s] {
			shared++
		}
	}
	return float64(shared) / math.Sqrt(float64(len(a)*len(b)))
}
