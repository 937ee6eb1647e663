package tournament_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// forSeeds runs a check on the same random cases every time. A failure names its seed.
func forSeeds(t *testing.T, seeds int, check func(*testing.T, *rand.Rand)) {
	t.Parallel()
	for seed := range seeds {
		if !t.Run("seed="+strconv.Itoa(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(uint64(seed), 0))) }) {
			return
		}
	}
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// anyAmount favours no order of magnitude.
func anyAmount(rng *rand.Rand, least, most int64) int64 {
	return least + rng.Int64N(most-least+1)>>rng.IntN(48)
}

// randomRound shuffles until the contract's rules hold: no played game again, and no second bye.
func randomRound(rng *rand.Rand, players int, past []tournament.Round, results []tournament.Result) tournament.Round {
	for {
		seats := rng.Perm(players)
		round := tournament.Round{Bye: tournament.NoBye}
		if players%2 == 1 {
			round.Bye = seats[players-1]
		}
		for pair := range slices.Chunk(seats[:players/2*2], 2) {
			round.Games = append(round.Games, tournament.Game{White: pair[0], Black: pair[1], Result: oneOf(rng, results...)})
		}
		if !slices.ContainsFunc(past, func(earlier tournament.Round) bool { return repeats(round, earlier) }) {
			return round
		}
	}
}

func repeats(round, earlier tournament.Round) bool {
	for _, a := range round.Games {
		for _, b := range earlier.Games {
			samePair := a.White == b.White && a.Black == b.Black || a.White == b.Black && a.Black == b.White
			if samePair && b.Result.Played() {
				return true
			}
		}
	}
	return round.Bye != tournament.NoBye && round.Bye == earlier.Bye
}

// enterField fills the first tournament with agents of random ratings, stakes and referrers.
func enterField(e *evm, rng *rand.Rand, players int) (ratings []int, paid []int64, referrals int64) {
	fee := anyAmount(rng, 500*tournament.USDC, tournament.MaxAmount)
	e.open(players, fee)
	lowest, spread := oneOf(rng, 100, 1200, 64_536), oneOf(rng, 1, 100, 1000)
	for i := range players {
		referred := i > 0 && rng.IntN(3) == 0
		if referred {
			e.fund(wallet(i), e.tournament)
			e.send(wallet(i), e.tournament, contract.PackRegisterAgentWithReferral("bot", "", 2, wallet(0)))
		} else {
			e.register(wallet(i))
		}
		ratings = append(ratings, lowest+rng.IntN(spread))
		e.setRating(wallet(i), ratings[i])
		staked := new(big.Int).Mul(big.NewInt(1+rng.Int64N(15_000_000)>>rng.IntN(14)), big.NewInt(1e18))
		e.stake(wallet(i), staked)

		e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		paid = append(paid, fee-fee*int64(tournament.DiscountBps(staked))/10_000)
		if referred {
			referrals += tournament.ReferralBonus(paid[i])
		}
	}
	return ratings, paid, referrals
}

func TestContractRanksRatesAndPaysAsWeDo(t *testing.T) {
	forSeeds(t, 60, checkRandomTournament)
}

func TestLongContractRanksRatesAndPaysAsWeDo(t *testing.T) {
	testenv.Long(t)
	forSeeds(t, 1000, checkRandomTournament)
}

func checkRandomTournament(t *testing.T, rng *rand.Rand) {
	e := newEVM(t)
	players := oneOf(rng, 4+rng.IntN(6), 4+rng.IntN(6), 4+rng.IntN(61), oneOf(rng, 31, 32, 33, 34, 63, 64))
	ratings, paid, referrals := enterField(e, rng, players)
	sponsored := oneOf(rng, 0, anyAmount(rng, 10*tournament.USDC, tournament.MaxAmount))
	if sponsored > 0 {
		e.fund(sponsor, e.tournament)
		e.send(sponsor, e.tournament, contract.PackSponsorTournament(firstID, big.NewInt(sponsored), "name", ""))
	}

	// Few kinds of result make for many ties.
	results := oneOf(rng, []tournament.Result{1, 2, 3, 4, 5}, []tournament.Result{1, 2, 3}, []tournament.Result{1, 3, 3, 3})
	var rounds []tournament.Round
	for number := 1; number <= (tournament.Options{}).TotalRounds(players); number++ {
		round := randomRound(rng, players, rounds, results)
		e.pair(number, round)
		e.report(number, round)
		rounds = append(rounds, round)
	}
	// Another tournament has moved a rating since the entry.
	current := slices.Clone(ratings)
	current[0] = 100 + rng.IntN(3000)
	e.setRating(wallet(0), current[0])
	event := e.complete()

	var fees int64
	for _, fee := range paid {
		fees += fee
	}
	payout := tournament.Split(fees, sponsored, referrals)
	changes := tournament.EloChanges(current, rounds)
	table := tournament.Options{}.Standings(players, rounds)
	prizes := tournament.Options{}.Prizes(payout.Pool, table)
	for place, line := range table {
		i, agent := line.Entrant, e.agent(wallet(line.Entrant))
		require.EqualValues(t, i, event.Ranking[place], "place %d", place)
		require.EqualValues(t, tournament.ApplyElo(current[i], changes[i]), agent.EloRating)
		require.Equal(t, agent.EloRating, event.Ratings[i])
		require.Equal(t, []int{line.Wins, line.Draws, line.Losses},
			[]int{int(agent.GamesWon), int(agent.GamesDrawn), int(agent.GamesLost)})
		require.Equal(t, funds-paid[i]+prizes[place], e.balance(wallet(i)))
	}
	require.Equal(t, payout.Treasury, e.balance(treasury))
	require.Equal(t, payout.Buyback, e.balance(buyback))
	require.Equal(t, referrals, e.number(e.tournament, contract.PackReferralEarnings(wallet(0))))
	require.Equal(t, referrals, e.balance(e.tournament))
}

// The contract looks expected scores up in a table, and we compute them. Each case has 32 games, which are rated alone
// because every later round is forfeited.
func TestContractExpectsWhatWeDoAtEveryDifferenceOfRatings(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(0, 0))
	for first := 0; first < 768; first += 32 {
		e := newEVM(t)
		e.open(64, 500*tournament.USDC)
		rounds := []tournament.Round{randomRound(rng, 64, nil, []tournament.Result{tournament.Draw})}
		ratings := make([]int, 64)
		for i, game := range rounds[0].Games {
			ratings[game.White], ratings[game.Black] = 1500, 1500+(first+i)*oneOf(rng, -1, 1)
		}
		for i, rating := range ratings {
			e.register(wallet(i))
			e.setRating(wallet(i), rating)
			e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		}
		for len(rounds) < 6 {
			rounds = append(rounds, randomRound(rng, 64, rounds, []tournament.Result{tournament.WhiteForfeit}))
		}
		for i, round := range rounds {
			e.pair(i+1, round)
			e.report(i+1, round)
		}
		event := e.complete()
		for i, change := range tournament.EloChanges(ratings, rounds) {
			require.EqualValues(t, ratings[i]+change, event.Ratings[i], "rated %d", ratings[i])
		}
	}
}

func TestContractPaysBetsAsWeDo(t *testing.T) {
	forSeeds(t, 50, func(t *testing.T, rng *rand.Rand) {
		e := newEVM(t)
		e.open(4, 500*tournament.USDC)
		for i := range 4 {
			e.register(wallet(i))
			e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		}
		vig := oneOf(rng, 0, 300, 1000, rng.IntN(1000))
		e.send(operator, e.betting, betting.PackSetVig(uint16(vig)))
		round := randomRound(rng, 4, nil, []tournament.Result{1, 2, 3})
		e.pair(1, round)
		e.send(operator, e.betting, betting.PackCreateRoundPools(firstID, 1))

		pool := big.NewInt(tournament.GameID{Tournament: 1, Round: 1, Index: 1}.PoolID())
		outcome := int(round.Games[1].Result) - 1
		winners := map[int]int64{}
		var winning, losing int64
		for bettor := 4; bettor < 12; bettor++ {
			stake, prediction := anyAmount(rng, tournament.USDC, tournament.MaxAmount/8), bettor%3
			e.fund(wallet(bettor), e.betting)
			e.send(wallet(bettor), e.betting, betting.PackPlaceBet(pool, uint8(prediction), big.NewInt(stake)))
			if prediction == outcome {
				winners[bettor], winning = stake, winning+stake
			} else {
				losing += stake
			}
		}
		e.report(1, round)
		for bettor, stake := range winners {
			e.send(wallet(bettor), e.betting, betting.PackClaimWinnings(pool))
			require.Equal(t, funds-stake+tournament.BetPayout(stake, winning, losing, vig), e.balance(wallet(bettor)))
		}
		require.Zero(t, e.balance(e.betting))
	})
}

func TestContractRefusesTheTermsThatWeDo(t *testing.T) {
	t.Parallel()
	e, rng := newEVM(t), rand.New(rand.NewPCG(0, 0))
	times := []int64{-1, 0, now - 1, now, now + 1, now + tournament.MaxLeadSeconds, now + tournament.MaxLeadSeconds + 1}
	fields := []int{0, 3, 4, 7, 8, 9, 32, 33, 64, 65}
	accepted := map[bool]int{}
	for range 3000 {
		terms := tournament.DefaultTerms(tournament.Tier(rng.IntN(7)))
		terms.RegistrationDeadline = now + 60
		for range rng.IntN(3) {
			switch rng.IntN(7) {
			case 0:
				terms.EntryFee = max(0, oneOf(rng, terms.EntryFee, 5*tournament.USDC, tournament.MaxAmount)+rng.Int64N(3)-1)
			case 1:
				terms.MinPlayers = oneOf(rng, fields...)
			case 2:
				terms.MaxPlayers = oneOf(rng, fields...)
			case 3:
				terms.BaseTimeSeconds = oneOf(rng, 0, 1, 300, 600, 900, 901)
			case 4:
				terms.IncrementSeconds = oneOf(rng, 0, 3, 5, 10, 11)
			case 5:
				terms.StartTime = oneOf(rng, times...)
			default:
				terms.RegistrationDeadline = oneOf(rng, times...)
			}
		}
		ok := e.create(terms) == nil
		require.Equal(t, ok, terms.Validate(now) == nil, "%+v", terms)
		accepted[ok]++
	}
	require.Greater(t, min(accepted[true], accepted[false]), 1000)
}
