package matching

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

const noEdge = int64(-1) << 62

// heaviest tries every perfect matching, remembering the best for each set of vertices.
func heaviest(weights [][]int64, left uint, known map[uint]int64) int64 {
	if left == 0 {
		return 0
	}
	if best, ok := known[left]; ok {
		return best
	}
	best, a := noEdge, bits.TrailingZeros(left)
	for b := a + 1; b < len(weights); b++ {
		if left&(1<<b) == 0 || weights[a][b] == noEdge {
			continue
		}
		if rest := heaviest(weights, left&^(1<<a|1<<b), known); rest != noEdge {
			best = max(best, rest+weights[a][b])
		}
	}
	known[left] = best
	return best
}

func TestAgreesWithBruteForce(t *testing.T) {
	impossible := 0
	const graphs = 4000
	for seed := range uint64(graphs) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 2 * random.IntN(9)
		density := 0.15 + random.Float64()
		spread := []int64{1, 3, 10, 1000}[random.IntN(4)] // A small spread makes ties.
		scale := []uint{0, 63, 500}[random.IntN(3)]
		groupSize := 1 + 2*random.IntN(3) // Odd groups that prefer their own members make blossoms.

		var edges []Edge
		weights := make([][]int64, n)
		for a := range n {
			weights[a] = make([]int64, n)
			for b := range a {
				w := noEdge
				if random.Float64() < density {
					w = random.Int64N(2*spread) - spread
					if a/groupSize == b/groupSize {
						w += 2 * spread
					}
					edges = append(edges, Edge{a, b, new(big.Int).Lsh(big.NewInt(w), scale)})
				}
				weights[a][b], weights[b][a] = w, w
			}
		}

		want := heaviest(weights, 1<<n-1, map[uint]int64{})
		mates, ok := MaxPerfect(n, edges)
		require.Equal(t, want != noEdge, ok, "seed %d", seed)
		if !ok {
			impossible++
			continue
		}
		var twice int64
		for a, b := range mates {
			require.True(t, a != b && mates[b] == a && weights[a][b] != noEdge, "seed %d: %v", seed, mates)
			twice += weights[a][b]
		}
		require.Equal(t, 2*want, twice, "seed %d", seed)
	}
	require.Greater(t, impossible, graphs/50)
	require.Less(t, impossible, graphs/2)
}

func TestOddGraphHasNoPerfectMatching(t *testing.T) {
	one := big.NewInt(1)
	_, ok := MaxPerfect(3, []Edge{{0, 1, one}, {1, 2, one}, {0, 2, one}})
	require.False(t, ok)
}
