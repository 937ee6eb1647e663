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
		clock, increment, moveTime, waited time.Duration
		command                            string
		overdue                            time.Duration
	}{
		{601 * s, 5 * s, 0, 0, "go wtime 600000 btime 59000 winc 5000 binc 5000", 125 * s},
		{601 * s, 5 * s, 0, 100 * s, "go wtime 500000 btime 59000 winc 5000 binc 5000", 105 * s},
		{5 * s, 5 * s, 0, 0, "go wtime 4000 btime 59000 winc 5000 binc 5000", 2 * s},
		{500 * ms, 0, 0, 0, "go wtime 1 btime 59000 winc 0 binc 0", 0},
		{601 * s, 5 * s, 20 * ms, 0, "go movetime 20", 2020 * ms},
		{601 * s, 5 * s, time.Hour, 0, "go movetime 35000", 37 * s},
		{21 * s, 0, 5 * s, 10 * s, "go movetime 500", 1500 * ms},
		{4 * s, 5 * s, 5 * s, 0, "go movetime 1000", 1500 * ms},
		{0, 5 * s, 5 * s, 0, "go movetime 1", 500 * ms},
	} {
		synctest.Test(t, func(t *testing.T) {
			position := Position{WhiteTime: c.clock, BlackTime: time.Minute, Increment: c.increment}
			q, err := newQuestion(position, Config{MoveTime: c.moveTime, LagMargin: s})
			require.NoError(t, err)
			time.Sleep(c.waited)
			command, overdue := q.goCommand()
			assert.Equal(t, c.command, command)
			assert.Equal(t, c.overdue, overdue, c.command)
		})
	}
}
