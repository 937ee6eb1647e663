package uci

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSearchFitsTheClock(t *testing.T) {
	const s, ms = time.Second, time.Millisecond
	for _, c := range []struct {
		clock, increment, waited time.Duration
		limits                   Limits
		want                     searchPlan
	}{
		{601 * s, 5 * s, 0, Limits{}, searchPlan{"go wtime 600000 btime 59000 winc 5000 binc 5000", 125 * s, 127 * s}},
		{601 * s, 5 * s, 100 * s, Limits{}, searchPlan{"go wtime 500000 btime 59000 winc 5000 binc 5000", 105 * s, 107 * s}},
		{5 * s, 5 * s, 0, Limits{}, searchPlan{"go wtime 4000 btime 59000 winc 5000 binc 5000", 2 * s, 2500 * ms}},
		{500 * ms, 0, 0, Limits{}, searchPlan{"go wtime 1 btime 59000 winc 0 binc 0", 0, 500 * ms}},

		{301 * s, 3 * s, 0, Limits{MoveTime: 20 * ms}, searchPlan{"go movetime 20", 2020 * ms, 65 * s}},
		{301 * s, 3 * s, 0, Limits{MoveTime: 20 * s}, searchPlan{"go movetime 20000", 22 * s, 65 * s}},
		{121 * s, 0, 0, Limits{MoveTime: 20 * s}, searchPlan{"go movetime 20000", 22 * s, 26 * s}},
		{101 * s, 3 * s, 0, Limits{MoveTime: 20 * s}, searchPlan{"go movetime 8000", 10 * s, 25 * s}},
		{301 * s, 3 * s, 0, Limits{MoveTime: time.Hour}, searchPlan{"go movetime 150000", 152 * s, 154 * s}},
		{21 * s, 0, 10 * s, Limits{MoveTime: 5 * s}, searchPlan{"go movetime 500", 1500 * ms, 3 * s}},
		{4 * s, 5 * s, 0, Limits{MoveTime: 5 * s}, searchPlan{"go movetime 1000", 1500 * ms, 2 * s}},
		{0, 5 * s, 0, Limits{MoveTime: 5 * s}, searchPlan{"go movetime 1", 500 * ms, s}},

		{301 * s, 3 * s, 0, Limits{Nodes: 1}, searchPlan{"go nodes 1", 63 * s, 65 * s}},
		{41 * s, 0, 0, Limits{Depth: 30}, searchPlan{"go depth 30", 2 * s, 10 * s}},
		{301 * s, 0, 0, Limits{s, 5000, 12}, searchPlan{"go movetime 1000 nodes 5000 depth 12", 3 * s, 62 * s}},
	} {
		synctest.Test(t, func(t *testing.T) {
			position := Position{WhiteTime: c.clock, BlackTime: time.Minute, BaseTime: 300 * s, Increment: c.increment}
			r, err := newRequest(position, c.limits, s)
			require.NoError(t, err)
			time.Sleep(c.waited)
			assert.Equal(t, c.want, r.plan())
		})
	}
}
