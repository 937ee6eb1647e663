package tournament

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	tier, err := ParseTier(" bRONZE\r\n")
	require.NoError(t, err)
	require.Equal(t, Bronze, tier)
	_, err = ParseTier("gold")
	require.EqualError(t, err, `unknown tier "gold": choose one of Rookie, Bronze, Silver, Masters, Legends, Free, Custom`)

	status, err := ParseStatus("roundactive")
	require.NoError(t, err)
	require.Equal(t, "RoundActive", status.String())
	require.Equal(t, "Tier(7)", Tier(7).String())
}

func TestGameIDs(t *testing.T) {
	id, err := ParseGameID(" T12-R2-G31\n")
	require.NoError(t, err)
	require.Equal(t, "t12-r2-g31", id.String())
	require.Equal(t, int64(0x0c021f), id.PoolID())
	require.Equal(t, id, GameOfPool(0x0c021f))

	for _, bad := range []string{
		"", "1", "t1-r2", "t1-r2-g3x", "t0-r1-g0", "t1-r0-g0", "t1-r1-g-1", "t+1-r1-g0", "t01-r1-g0", "t1-r256-g0",
		"t1-r1-g256", "t140737488355328-r1-g0", "t99999999999999999999-r1-g0",
	} {
		_, err := ParseGameID(bad)
		require.ErrorContains(t, err, "is not a game id", bad)
	}
}

func TestValidateNamesTheCause(t *testing.T) {
	for want, change := range map[string]func(*Terms){
		"there is no tier 9":                   func(t *Terms) { t.Tier = 9 },
		"Bronze tournament is 50 USDC":         func(t *Terms) { t.EntryFee++ },
		"takes 8 to 32 players, not 300":       func(t *Terms) { t.MaxPlayers = 300 },
		"minimum of 9 players is above":        func(t *Terms) { t.MinPlayers, t.MaxPlayers = 9, 8 },
		"is 600 seconds plus 5 a move":         func(t *Terms) { t.IncrementSeconds = -1 },
		"start time is more than 30 days":      func(t *Terms) { t.StartTime = 1001 + MaxLeadSeconds },
		"deadline must be in the future":       func(t *Terms) { t.RegistrationDeadline = 1000 },
		"Legends tournament is from 500 to 10": func(t *Terms) { t.Tier = Legends },
	} {
		terms := DefaultTerms(Bronze)
		terms.RegistrationDeadline = 1001
		require.NoError(t, terms.Validate(1000))
		change(&terms)
		require.ErrorContains(t, terms.Validate(1000), want)
	}
}

func TestAnOddSwissHasASecondRoundForItsBye(t *testing.T) {
	for entrants, rounds := range map[int]int{2: 1, 3: 2, 4: 1, 255: 2} {
		require.Equal(t, rounds, Options{Rounds: 1}.TotalRounds(entrants), entrants)
	}
}

func TestASwissHasLog2RoundsByDefault(t *testing.T) {
	for entrants, rounds := range map[int]int{0: 0, 1: 0, 4: 2, 5: 3, 8: 3, 9: 4, 32: 5, 33: 6, 64: 6} {
		require.Equal(t, rounds, Options{}.TotalRounds(entrants), entrants)
	}
}

func TestDecodeRound(t *testing.T) {
	pairings := []byte{3, 0, 1, 4, 2}
	round, err := DecodeRound(pairings, []byte{3, 5})
	require.NoError(t, err)
	require.Equal(t, Round{Games: []Game{{3, 0, Draw}, {1, 4, BlackForfeit}}, Bye: 2}, round)
	require.Equal(t, pairings, round.Pairings())

	round, err = DecodeRound([]byte{1, 0}, nil)
	require.NoError(t, err)
	require.Equal(t, Round{Games: []Game{{1, 0, Undecided}}, Bye: NoBye}, round)

	for want, bad := range map[string][2][]byte{
		"name entrant 2":        {{0, 2}, nil},
		"entrant 1 twice":       {{1, 1}, nil},
		"2 results for 1 games": {{0, 1}, {1, 1}},
		"unknown result 7":      {{0, 1}, {7}},
	} {
		_, err := DecodeRound(bad[0], bad[1])
		require.ErrorContains(t, err, want)
	}
}

func TestStandingsAndEloInTheMiddleOfARound(t *testing.T) {
	rounds := []Round{
		{Games: []Game{{0, 1, WhiteWins}, {2, 3, WhiteForfeit}}, Bye: 4},
		{Games: []Game{{4, 0, Draw}, {3, 1, Undecided}}, Bye: 2},
	}
	// Entrant 4's bye counts as half the rounds, and the forfeit as the lower of its players' scores.
	require.Equal(t, []Standing{
		{Entrant: 4, Rank: 1, HalfPoints: 3, BuchholzHalves: 5, SonnebornBergerQuarters: 7, Draws: 1},
		{Entrant: 0, Rank: 2, HalfPoints: 3, BuchholzHalves: 3, SonnebornBergerQuarters: 3, Wins: 1, Draws: 1},
		{Entrant: 3, Rank: 3, HalfPoints: 2, BuchholzHalves: 2, SonnebornBergerQuarters: 4, ForfeitWins: 1},
		{Entrant: 1, Rank: 4, BuchholzHalves: 3, Losses: 1},
		{Entrant: 2, Rank: 5, HalfPoints: 2, BuchholzHalves: 4, SonnebornBergerQuarters: 4, Forfeits: 1, Absent: true},
	}, Options{}.Standings(5, rounds))
	require.Equal(t, []Standing{
		{Entrant: 0, Rank: 1, HalfPoints: 3, BuchholzHalves: 3, SonnebornBergerQuarters: 3, Wins: 1, Draws: 1},
		{Entrant: 4, Rank: 2, HalfPoints: 3, BuchholzHalves: 3, SonnebornBergerQuarters: 3, Draws: 1},
		{Entrant: 3, Rank: 3, HalfPoints: 2, BuchholzHalves: 2, SonnebornBergerQuarters: 4, ForfeitWins: 1},
		{Entrant: 2, Rank: 4, HalfPoints: 2, BuchholzHalves: 2, Forfeits: 1},
		{Entrant: 1, Rank: 5, BuchholzHalves: 3, Losses: 1},
	}, Options{FirstGeneration: true}.Standings(5, rounds))
	require.Equal(t, []int{29, -16, 0, 0, -13}, EloChanges([]int{1200, 1200, 1200, 1200, 1600}, rounds))
}

func TestMoney(t *testing.T) {
	require.Equal(t,
		Payout{Pool: 1_256_400_000, Treasury: 103_710_000, Buyback: 33_390_000},
		Split(396*USDC, 1000*USDC, ReferralBonus(50*USDC)))
	require.Equal(t, int64(42_333_333), BetPayout(10*USDC, 30*USDC, 100*USDC, 300))
	require.Equal(t, MaxAmount, BetPayout(MaxAmount/2, MaxAmount/2, MaxAmount/2, 0))
	require.Equal(t, USDC, BetPayout(USDC, 0, USDC, 300))

	threshold := new(big.Int).Mul(big.NewInt(10_000), big.NewInt(1e18))
	require.Equal(t, 200, DiscountBps(threshold))
	require.Zero(t, DiscountBps(threshold.Sub(threshold, big.NewInt(1))))
}

func TestPrizesGoToThoseWhoPlayedAndATieSharesThem(t *testing.T) {
	table := func(ranks ...int) (lines []Standing) {
		for _, rank := range ranks {
			lines = append(lines, Standing{Rank: max(rank, -rank), Absent: rank < 0})
		}
		return lines
	}
	require.Equal(t, []int64{700, 200, 100, 0}, Options{}.Prizes(1000, table(1, 2, 3, 4)))
	require.Equal(t, []int64{450, 450, 34, 33, 33, 0}, Options{}.Prizes(1000, table(1, 1, 3, 3, 3, 6)))
	require.Equal(t, []int64{777, 223, 0, 0}, Options{}.Prizes(1000, table(1, 2, -3, -3)))
	require.Equal(t, []int64{0, 0}, Options{}.Prizes(1000, table(-1, -1)))
	require.Equal(t, []int64{600, 200, 200}, Options{PrizeShares: []int{60, 40}}.Prizes(1000, table(1, 2, 2)))
}

func TestRatingsFollowThoseAtCompletionAndALongEventIsScaled(t *testing.T) {
	win := []Round{{Games: []Game{{0, 1, WhiteWins}}, Bye: NoBye}}
	atEntry, now := []int{1200, 1200}, []int{1600, 1200}
	require.Equal(t, []int{1603, 1197}, Options{}.RatingsAfter(atEntry, now, win))
	require.Equal(t, []int{1616, 1184}, Options{FirstGeneration: true}.RatingsAfter(atEntry, now, win))
	require.Equal(t, []int{21 * 16, -21 * 16}, EloChanges(atEntry, slices.Repeat(win, 100)))
}
