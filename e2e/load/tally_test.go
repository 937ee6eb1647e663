package load_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// tally is what the players saw. A latency runs from sending a move until the opponent has its event.
type tally struct {
	LatenciesMs          []float64
	Refused, FewestGames int
	over, cpu            time.Duration
	beside               map[string]time.Duration
	peakMB               float64
}

func (t tally) microsPerMove(cpu time.Duration) float64 {
	return float64(cpu.Microseconds()) / float64(len(t.LatenciesMs))
}

// microsInAll counts whatever else works for the moves too.
func (t tally) microsInAll() float64 {
	all := t.cpu
	for _, used := range t.beside {
		all += used
	}
	return t.microsPerMove(all)
}

func (t tally) p99() float64 { return quantile(t.LatenciesMs, 0.99) }

func (t tally) perSecond() float64 { return float64(len(t.LatenciesMs)) / t.over.Seconds() }

func (t tally) cores() float64 { return t.cpu.Seconds() / t.over.Seconds() }

// add counts a further turn of the same players.
func (t *tally) add(turn tally) {
	t.LatenciesMs = append(t.LatenciesMs, turn.LatenciesMs...)
	t.over += turn.over
	t.cpu += turn.cpu
	if t.beside == nil {
		t.beside = map[string]time.Duration{}
	}
	for name, used := range turn.beside {
		t.beside[name] += used
	}
}

func median(runs []tally, of func(tally) float64) float64 {
	var values []float64
	for _, t := range runs {
		values = append(values, of(t))
	}
	return quantile(values, 0.5)
}

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)))]
}

// players play for a time, and return what they saw.
type players func(time.Duration) tally

// measure adds to what some players saw what the server used meanwhile.
func (s *server) measure(b testing.TB, play players, over time.Duration) tally {
	before, beside := cpu(b, s.PID()), map[string]time.Duration{}
	for name, used := range s.beside {
		beside[name] = used()
	}
	t := play(over)
	t.over, t.cpu, t.peakMB, t.beside = over, cpu(b, s.PID())-before, peakMB(b, s.PID()), beside
	for name, used := range s.beside {
		beside[name] = used() - beside[name]
	}
	require.NotEmpty(b, t.LatenciesMs)
	require.Zero(b, t.Refused)
	return t
}
