package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestASlowModelIsToldTheClocksThatSuitIt(t *testing.T) {
	for took, want := range map[time.Duration]string{
		15 * time.Second: "it suits the usual clock of Bronze (10+5), Silver (10+5), Masters (15+10), Legends (15+10), " +
			"and practice games with --clock 10+5",
		16 * time.Second: "it suits the usual clock of Masters (15+10), Legends (15+10), and practice games with --clock 15+10",
		26 * time.Second: "no tier's usual clock suits it, but practice games with --clock 30+20 do",
		trialLimit:       "no tier's usual clock suits it, but practice games with --clock 180+120 do",
	} {
		require.Equal(t, want, suitableClocks(took))
	}
}
