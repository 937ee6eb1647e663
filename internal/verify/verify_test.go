package verify_test

import (
	"bytes"
	"context"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

const fee = 500 * tournament.USDC

var abi = verifytest.ABI

func config(chain *verifytest.Chain, o *verifytest.Tournament) verify.Config {
	return verify.Config{
		RPC: chain.URL, Contract: chain.Contract, Tournament: o.ID,
		PGN: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(o.PGN)), nil },
	}
}

func audit(t *testing.T, cfg verify.Config) *verify.Report {
	t.Helper()
	report, err := verify.Audit(t.Context(), cfg)
	require.NoError(t, err)
	require.Equal(t, len(report.Mismatches) == 0, report.OK)
	return report
}

func honest(t *testing.T, cfg verify.Config) *verify.Report {
	t.Helper()
	report := audit(t, cfg)
	require.Empty(t, report.Mismatches)
	return report
}

func mismatches(report *verify.Report) string {
	var all strings.Builder
	for _, mismatch := range report.Mismatches {
		all.WriteString(mismatch.Where + ": " + mismatch.What + "\n")
	}
	return all.String()
}

func trusted(report *verify.Report) map[string][]string {
	kinds := map[string][]string{}
	for _, trust := range report.OnTrust {
		kinds[trust.Kind] = trust.Where
	}
	return kinds
}

func payment(purpose string, to common.Address, units int64, state string) verify.Payment {
	return verify.Payment{For: purpose, Wallet: to.Hex(), Amount: client.USDC(units), State: state}
}

type game = verifytest.Game

// forgery is a change to one game, and a part of the mismatch that it must bring. An empty want is a game that must pass.
type forgery struct {
	want  string
	forge func(*game)
}

func set(moves string, result rules.Result, how rules.Termination) func(*game) {
	return func(g *game) { g.Set(moves, result, how) }
}

// expectOnly checks that each game has its forgery's mismatch, and that there is no other.
func expectOnly(t *testing.T, report *verify.Report, ids []string, cases []forgery) {
	t.Helper()
	found := map[string]string{}
	for _, mismatch := range report.Mismatches {
		found[mismatch.Where] += mismatch.What
	}
	for i, c := range cases {
		if c.want != "" {
			assert.Contains(t, found[ids[i]], c.want, ids[i])
			delete(found, ids[i])
		}
	}
	assert.Empty(t, found)
}

func TestEachGameIsJudged(t *testing.T) {
	t.Parallel()
	cases := []forgery{
		{"", set("e4 e5", rules.WhiteWins, rules.Resignation)},
		{"", set("", rules.WhiteWins, rules.Forfeit)},
		{"", set("e4", rules.WhiteWins, rules.Forfeit)},
		{"", set("", rules.BlackWins, rules.Forfeit)},
		{"", set("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", rules.Draw, rules.ThreefoldRepetition)},
		{"", func(g *game) { g.Plies[0].ClockMs = 910_000 }},
		{"White's move 1 adds 1 ms to the player's clock", func(g *game) { g.Plies[0].ClockMs = 910_001 }},
		{"Black's move 2 came after the player's time had run out", func(g *game) { g.Plies[3].ClockMs = 10_000 }},
		{"its clocks ran for 15m11s, and its result was on chain", set("e4 e5", rules.BlackWins, rules.Timeout)},
		{"it was the winner's clock that was running", set("e4 e5", rules.WhiteWins, rules.Timeout)},
		{"and the loser did move", set("e4 e5", rules.WhiteWins, rules.Forfeit)},
		{"a loser who never moved forfeits", set("e4", rules.WhiteWins, rules.Resignation)},
		{"says a win for White by checkmate, and its moves do not end the game", set("e4 e5", rules.WhiteWins, rules.Checkmate)},
		{"says a draw by resignation, and its moves do not end the game", set("e4 e5", rules.Draw, rules.Resignation)},
		{"says undecided, and its moves do not end the game",
			func(g *game) { g.Set("e4", rules.Undecided, ""); g.Reported = tournament.Draw }},
		{"its moves end in a draw by threefold repetition", set("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", rules.Draw, rules.Stalemate)},
		{"White's move 5: the game is over", set("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4", rules.WhiteWins, rules.Resignation)},
		{"White's move 2 is written Qh5#, and is Qh5", set("e4 e5 Qh5#", rules.WhiteWins, rules.Resignation)},
		{"the chain has a win for White by forfeit, and the game is a win for White by checkmate",
			func(g *game) { g.Reported = tournament.BlackForfeit }},
		{"has the hash on chain, and cannot be read: line", func(g *game) { g.Plies[0].SAN = "e9" }},
		{"its ChainId tag is 143, and the chain has 31337", func(g *game) { g.ChainID = 143 }},
		{"its Contract tag is", func(g *game) { g.Contract = verifytest.Buyback.Hex() }},
		{"its WhiteWallet tag is", func(g *game) { g.WhiteWallet, g.BlackWallet = g.BlackWallet, g.WhiteWallet }},
		{"its BlackWallet tag is", func(g *game) { g.BlackWallet = g.WhiteWallet }},
		{"which only the referee can rule", set("e4 e5", rules.WhiteWins, rules.DoubleMove)},
		{"it has a WhiteSignature tag, and White signs no move of it", func(g *game) { g.WhiteSignature = "0x01" }},
		{"its BlackElo tag is 1201", func(g *game) { g.BlackElo++ }},
		{"its TimeControl tag is 900+11", func(g *game) { g.IncrementSeconds++ }},
		{"its GameId tag is t1-r1-g0", func(g *game) { g.GameID = "t1-r1-g0" }},
		{"its Round tag is 9", func(g *game) { g.Round = 9 }},
	}
	chain := verifytest.Start(t)
	names := append(strings.Fields("a b c d e f g h i j k l m n"), `"quoted\`, "\xff\xfe\x00\n", "Ünï ♞")
	o := chain.Open(t, fee, chain.Agents(t, names...)...)
	var ids []string
	o.Forge = func(g *game) {
		// The node's PGN has a name as its indexer cleaned it.
		clean := func(name string) string {
			return strings.ReplaceAll(strings.ToValidUTF8(name, "\uFFFD"), "\x00", "\uFFFD")
		}
		g.White, g.Black = clean(g.White), clean(g.Black)
		ids = append(ids, g.GameID)
		if len(ids) <= len(cases) {
			cases[len(ids)-1].forge(g)
		}
	}
	o.Finish(t)

	report := audit(t, config(chain, o))
	expectOnly(t, report, ids, cases)
	assert.NotContains(t, trusted(report), "name")
	assert.Equal(t, ids[:1], trusted(report)["resignation"])
	assert.Equal(t, ids[1:4], trusted(report)["forfeit"])
}

func TestThePGNHoldsEveryGameAndNoOther(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy", "Di")
	other, o := chain.Open(t, fee, wallets...), chain.Open(t, fee, wallets...)
	other.Finish(t)
	o.Finish(t)
	var games [][]byte
	for game, err := range rules.SplitPGN(bytes.NewReader(o.PGN)) {
		require.NoError(t, err)
		games = append(games, game)
	}
	with := func(games ...[]byte) verify.Config {
		return config(chain, &verifytest.Tournament{ID: o.ID, PGN: slices.Concat(games...)})
	}

	honest(t, with(games[3], games[1], games[0], games[2]))
	assert.Equal(t, []verify.Mismatch{{Where: "t2-r2-g1", What: "the PGN lacks this game"}}, audit(t, with(games[:3]...)).Mismatches)
	assert.Equal(t, []verify.Mismatch{{Where: "t2-r1-g1", What: "the PGN has one game too many under this id, its game number 5"}},
		audit(t, with(o.PGN, games[1])).Mismatches)
	assert.Equal(t,
		[]verify.Mismatch{{Where: "PGN", What: "it has 4 games, and none of the 4 that tournament 2 has on chain from round 1 on"}},
		audit(t, with(other.PGN)).Mismatches)
	assert.Contains(t, audit(t, with(o.PGN, other.PGN)).Mismatches,
		verify.Mismatch{Where: "PGN", What: "its game number 5 is not of tournament 2"})
	assert.Equal(t, "t2-r2-g1", audit(t, with(o.PGN[:len(o.PGN)-20])).Mismatches[0].Where)

	_, err := verify.Audit(t.Context(), with([]byte("<html>")))
	require.ErrorContains(t, err, "line 1: expected the Event tag")
	_, err = verify.Audit(t.Context(), with(bytes.Repeat(games[0], rules.MaxPGNFileGames+1)))
	require.ErrorContains(t, err, "more than 4096 games")
}

func TestTheByeMustBeTheDutchOne(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	o := chain.Open(t, fee, chain.Agents(t, "Ada", "Bo", "Cy", "Di", "Ed")...)
	o.Repair = func(number int, round *tournament.Round) {
		if number == 1 {
			round.Bye, round.Games[0].White = round.Games[0].White, round.Bye
		}
	}
	o.Finish(t)
	mismatches := audit(t, config(chain, o)).Mismatches
	require.Len(t, mismatches, 1)
	assert.Equal(t, "round 1", mismatches[0].Where)
	assert.Regexp(t, `the bye went to "Ada" .*, and should go to "Ed"`, mismatches[0].What)
}

func TestEveryShareOfTheMoneyIsFollowed(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy")
	wallets = append(wallets, chain.Agent(t, "Di", wallets[1]))
	chain.Stake(t, wallets[3], 10_000)
	o := chain.Open(t, fee+7, wallets...)
	chain.Send(t, wallets[2], abi.PackSponsorTournament(big.NewInt(o.ID), big.NewInt(100*tournament.USDC), "Cy", ""))
	o.Finish(t)

	// 1990.000028 in fees and 100 from the sponsor.
	report := honest(t, config(chain, o))
	assert.Equal(t, []verify.Payment{
		payment("referral bonus", wallets[1], 24_500_000, verify.Credited),
		payment("first prize", wallets[3], 1316_700_018, verify.Transferred),
		payment("shared second prize", wallets[0], 282_150_004, verify.Transferred),
		payment("shared second prize", wallets[1], 282_150_004, verify.Transferred),
		payment("treasury", verifytest.Treasury, 27_450_001, verify.Transferred),
		payment("buyback", verifytest.Buyback, 157_050_001, verify.Transferred),
	}, report.Payments)
	assert.Equal(t, []string{wallets[3].Hex()}, trusted(report)["discount"])

	t.Run("when the token refuses", func(t *testing.T) {
		o := chain.Open(t, fee, wallets...)
		chain.WithUSDCPaused(t, func() { o.Finish(t) })
		payments := honest(t, config(chain, o)).Payments
		require.Len(t, payments, 6)
		for _, p := range payments {
			assert.Equal(t, verify.Credited, p.State, p.For)
		}
	})

	t.Run("when the treasury has changed since", func(t *testing.T) {
		chain.Send(t, verifytest.Operator, abi.PackSetTreasury(wallets[0]))
		assert.Equal(t, []string{verifytest.Treasury.Hex()}, trusted(honest(t, config(chain, o)))["treasury"])
	})

	t.Run("after a referrer's tenth bonus", func(t *testing.T) {
		var last *verifytest.Tournament
		for range 9 {
			last = chain.Open(t, fee, wallets...)
			last.Finish(t)
		}
		assert.Equal(t, []string{wallets[3].Hex()}, trusted(honest(t, config(chain, last)))["referral"])
	})
}

func TestRatingsThatAnotherTournamentMovedAfterEntry(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy", "Di", "Ed")
	slow, quick, quicker := chain.Open(t, fee, wallets[:4]...), chain.Open(t, fee, wallets[1:]...), chain.Open(t, fee, wallets...)
	quicker.Finish(t)
	quick.Finish(t)
	slow.Finish(t)
	for _, o := range []*verifytest.Tournament{slow, quick, quicker} {
		assert.NotContains(t, trusted(honest(t, config(chain, o))), "rating")
	}
}

func TestATournamentIsCheckedAsFarAsItWent(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy", "Di")
	o := chain.Open(t, fee, wallets...)
	expect := func(o *verifytest.Tournament, status string, rounds, games int) *verify.Report {
		t.Helper()
		report := honest(t, config(chain, o))
		assert.Equal(t, []any{status, rounds, games}, []any{report.Status, report.Rounds, report.Games})
		return report
	}
	expect(chain.Open(t, fee), client.Registration, 0, 0)
	expect(o, client.Registration, 0, 0)
	o.Pair(t)
	expect(o, client.RoundActive, 1, 0)
	o.Report(t)
	expect(o, client.RoundComplete, 1, 2)
	o.Pair(t)
	o.PGN = append(o.PGN, o.Games()[1].PGN()...)
	report := expect(o, client.RoundActive, 2, 2)
	assert.Equal(t, []string{"t1-r2-g1"}, report.Unreported)
	assert.Empty(t, report.Payments)

	chain.Send(t, wallets[0], abi.PackSponsorTournament(big.NewInt(o.ID), big.NewInt(10*tournament.USDC), "Ada", ""))
	chain.Send(t, verifytest.Operator, abi.PackCancelTournament(big.NewInt(o.ID)))
	chain.Send(t, wallets[1], abi.PackClaimRefund(big.NewInt(o.ID)))
	assert.Equal(t, []verify.Payment{
		payment("refund", wallets[0], fee+10*tournament.USDC, verify.Claimable), payment("refund", wallets[1], fee, verify.Refunded),
		payment("refund", wallets[2], fee, verify.Claimable), payment("refund", wallets[3], fee, verify.Claimable),
	}, expect(o, client.Cancelled, 2, 2).Payments)

	between := chain.Open(t, fee, wallets...)
	between.Pair(t)
	between.Report(t)
	chain.Send(t, verifytest.Operator, abi.PackCancelTournament(big.NewInt(between.ID)))
	expect(between, client.Cancelled, 1, 2)

	unpaid := chain.Open(t, fee, wallets...)
	unpaid.Play(t)
	expect(unpaid, client.RoundComplete, 2, 4)
}
