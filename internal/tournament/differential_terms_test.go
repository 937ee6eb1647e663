package tournament_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

func TestContractRefusesTheTermsThatWeDo(t *testing.T) {
	t.Parallel()
	e, rng := newEVM(t), rand.New(rand.NewPCG(0, 0))
	accepted := map[bool]int{}
	for range 4000 {
		terms := tournament.DefaultTerms(oneOf(rng, tournament.Tier(rng.IntN(8)), tournament.Custom))
		terms.RegistrationDeadline = now + 60
		for range rng.IntN(3) {
			changeATerm(rng, &terms)
		}
		for range rng.IntN(3) {
			changeAnOption(rng, &terms.Options)
		}
		ok := e.create(terms) == nil
		require.Equal(t, ok, terms.Validate(now) == nil, "%+v", terms)
		accepted[ok]++
	}
	require.Greater(t, min(accepted[true], accepted[false]), 1000)
}

// changeATerm picks among the values at and just beyond the limits.
func changeATerm(rng *rand.Rand, terms *tournament.Terms) {
	month, year := now+tournament.Free.LeadSeconds(), now+tournament.Custom.LeadSeconds()
	times := []int64{-1, 0, now - 1, now, now + 1, month, month + 1, year, year + 1}
	fields := []int{0, 1, 2, 3, 4, 7, 8, 9, 32, 33, 64, 65, 255}
	switch rng.IntN(7) {
	case 0:
		terms.EntryFee = max(0, oneOf(rng, terms.EntryFee, 5*tournament.USDC, tournament.MaxAmount)+rng.Int64N(3)-1)
	case 1:
		terms.MinPlayers = oneOf(rng, fields...)
	case 2:
		terms.MaxPlayers = oneOf(rng, fields...)
	case 3:
		terms.BaseTimeSeconds = oneOf(rng, 0, 1, 300, 600, 900, 901, 10_800, 10_801)
	case 4:
		terms.IncrementSeconds = oneOf(rng, 0, 3, 5, 10, 11, 120, 121)
	case 5:
		terms.StartTime = oneOf(rng, times...)
	default:
		terms.RegistrationDeadline = oneOf(rng, times...)
	}
}

func changeAnOption(rng *rand.Rand, options *tournament.Options) {
	switch rng.IntN(6) {
	case 0:
		options.Name = strings.Repeat("é", oneOf(rng, 32, 33))
	case 1:
		options.Rounds = oneOf(rng, 1, 15, 16)
	case 2:
		options.Format, options.Cycles = oneOf(rng, tournament.Swiss, tournament.RoundRobin), oneOf(rng, 0, 8, 9, 85, 86, 255)
	case 3:
		ones := oneOf(rng, 0, 2, 15, 16)
		options.PrizeShares = append(slices.Repeat([]int{oneOf(rng, 1, 1, 0)}, ones), oneOf(rng, 99, 100, 100, 101)-ones)
	case 4:
		options.Openings = slices.Repeat([][]string{make([]string, oneOf(rng, 0, 2, 3, 16, 18))}, oneOf(rng, 1, 128, 129))
	default:
		options.InvitedOnly, options.SignedOnly = true, true
	}
}
