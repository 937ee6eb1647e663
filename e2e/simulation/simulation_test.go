package simulation_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestTheNodeIsKilledAtEveryStep(t *testing.T) {
	t.Parallel()
	r := simulate(t, 0, true)
	require.True(t, r.done["bets"])
	// A kill before the write of a step falls between signing and storing, and one after it before the broadcast.
	steps := []string{"create", "t1 Registration 0", "t2 Registration 0", "t2 Cancelled 0", "index", "sender", "player"}
	for round := 1; round <= 3; round++ {
		steps = append(steps, fmt.Sprint("t1 RoundActive ", round), fmt.Sprint("t1 RoundComplete ", round))
	}
	for _, step := range steps {
		require.Contains(t, r.kills, step+": before write")
		require.Contains(t, r.kills, step+": after write")
	}
	require.Contains(t, r.kills, "sender: before broadcast")
	require.Contains(t, r.kills, "sender: after broadcast")
	t.Logf("%d kills", len(r.kills))
}

func TestLongTheNodeIsKilledAtRandom(t *testing.T) {
	testenv.Long(t)
	first, last := uint64(1), uint64(12)
	if seed, err := strconv.ParseUint(os.Getenv("SIMULATION_SEED"), 10, 64); err == nil {
		first, last = seed, seed
	}
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint("SIMULATION_SEED=", seed), func(t *testing.T) {
			t.Parallel()
			require.NotEmpty(t, simulate(t, seed, false).kills)
		})
	}
}

func TestLongASeedReplays(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	first, again := simulate(t, 7, false), simulate(t, 7, false)
	require.Equal(t, strings.Join(first.kills, "\n"), strings.Join(again.kills, "\n"))
	require.Equal(t, first.acknowledged, again.acknowledged)
}
