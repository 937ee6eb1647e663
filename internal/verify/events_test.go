package verify_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

const usdc = tournament.USDC

var drawn = set("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", rules.Draw, rules.ThreefoldRepetition)

// forgeInTurn gives each game the next forgery, and returns where the games' ids will be.
func forgeInTurn(o *verifytest.Tournament, cases []forgery) *[]string {
	ids := new([]string)
	o.Forge = func(g *game) {
		if len(*ids) < len(cases) {
			cases[len(*ids)].forge(g)
		}
		*ids = append(*ids, g.GameID)
	}
	return ids
}

func TestARoundRobinWithPairedOpenings(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	o := chain.OpenEvent(t, 10*usdc, 1, tournament.Options{
		Name: "Club", InvitedOnly: true, Format: tournament.RoundRobin, Cycles: 4,
		Openings: [][]string{{"e2e4", "e7e5"}, {"e2e4", "c7c5", "g1f3", "d7d6"}, {"e2e5", "e7e5"}},
	}, slices.Concat(chain.Agents(t, "Ada"), chain.Signers(t, "Bo", "Cy"))...)
	// Each cycle has three rounds of one game, and the third line, which is not legal, is no opening.
	const sicilian = "e4 c5 Nf3 d6"
	cases := []forgery{
		{"", set(verifytest.ScholarsMate, rules.WhiteWins, rules.Checkmate)},
		{"", set(sicilian, rules.BlackWins, rules.Forfeit)},
		{"", func(g *game) { g.Opening = nil; drawn(g) }},
		{"it does not begin with its round's opening, e2e4 e7e5", set("f3 e5 g4 Qh4#", rules.BlackWins, rules.Checkmate)},
		{"", set(sicilian+" d4", rules.WhiteWins, rules.Forfeit)},
		{"", func(g *game) { g.Opening = nil; drawn(g) }},
		{"Black's move 1 is of the opening, and changes the player's clock", func(g *game) { g.Plies[1].ClockMs += 3000 }},
		{"a loser who never moved forfeits", set(sicilian, rules.WhiteWins, rules.Resignation)},
		{"", func(g *game) { g.Opening = nil; drawn(g) }},
		{"it does not begin with its round's opening", set("", rules.BlackWins, rules.Forfeit)},
		{"and the loser did move", set(sicilian+" d4 cxd4", rules.WhiteWins, rules.Forfeit)},
		{"", func(g *game) { g.Opening = nil; drawn(g) }},
	}
	ids := forgeInTurn(o, cases)
	o.Finish(t)
	report := audit(t, config(chain, o))
	expectOnly(t, report, *ids, cases)
	assert.Equal(t, []any{"Club", "round-robin", 12, 12}, []any{report.Name, report.Format, report.Rounds, report.Games})
}

func TestTiesSponsorsAndChangesOfMind(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, strings.Fields("a b c d e f g h i j k l m n o p q")...)
	o := chain.OpenEvent(t, 10*usdc+1, 1, tournament.Options{Rounds: 1, PrizeShares: []int{40, 30, 15, 10, 5}}, wallets[:6]...)
	id := big.NewInt(o.ID)
	chain.Send(t, wallets[0], abi.PackWithdrawFromTournament(id))
	chain.Send(t, wallets[6], abi.PackRegisterForTournament(id))
	// The seventeenth sponsor displaces the first, which leaves 11 to 26 USDC.
	for i, wallet := range wallets {
		chain.Send(t, wallet, abi.PackSponsorTournament(id, big.NewInt(int64(10+i)*usdc), "Sponsor", ""))
	}
	forgeInTurn(o, []forgery{{"", func(*game) {}}, {"", drawn}, {"", set("", rules.WhiteWins, rules.Forfeit)}})
	o.Finish(t)
	chain.Send(t, wallets[1], abi.PackUpdateAgent("Renamed", ""))

	// The pool is nine tenths of 60.000006 in fees and 296 from sponsors.
	report := honest(t, config(chain, o))
	assert.Equal(t, []verify.Payment{
		payment("shared first prize", wallets[1], 112_140_002, verify.Transferred),
		payment("shared first prize", wallets[3], 112_140_001, verify.Transferred),
		payment("shared third prize", wallets[2], 40_050_000, verify.Transferred),
		payment("shared third prize", wallets[5], 40_050_000, verify.Transferred),
		payment("prize for place 5", wallets[4], 16_020_003, verify.Transferred),
	}, report.Payments[:5])
	last := report.Standings[5]
	assert.Equal(t, []any{wallets[6].Hex(), 6, true}, []any{last.Wallet, last.Rank, last.Absent})
	assert.Equal(t, []string{wallets[1].Hex()}, trusted(report)["name"])
	assert.Contains(t, trusted(report), "refund")
}

func TestEveryoneIsRefundedIfNobodyComes(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy")
	match := func(secondsByRound ...int64) *verifytest.Tournament {
		o := chain.OpenEvent(t, 10*usdc, 1, tournament.Options{Format: tournament.RoundRobin, Cycles: 2}, wallets[:2]...)
		o.Forge = set("", rules.BothLose, rules.Forfeit)
		chain.Send(t, wallets[2], abi.PackSponsorTournament(big.NewInt(o.ID), big.NewInt(25*usdc), "Cy", ""))
		for _, seconds := range secondsByRound {
			o.Pair(t)
			chain.Wait(t, seconds)
			o.Report(t)
		}
		o.Finish(t)
		return o
	}
	// In round 2 White is an absentee, and has 30 of its 300 seconds.
	o := match(330, 60)
	report := honest(t, config(chain, o))
	assert.Equal(t, client.Cancelled, report.Status)
	assert.Equal(t, []verify.Payment{
		payment("refund", wallets[0], 10*usdc, verify.Refunded), payment("refund", wallets[1], 10*usdc, verify.Refunded),
		payment("refund", wallets[2], 25*usdc, verify.Refunded),
	}, report.Payments)
	assert.NotContains(t, trusted(report), "refund")

	cfg := config(chain, o)
	cfg.RPC = provider(t, chain.URL, nil, func(logs []types.Log) []types.Log {
		if last := logs[len(logs)-1]; last.Address == chain.USDC {
			last.Data[31]++
		}
		return logs
	})
	assert.Regexp(t, `^payouts: \w+ paid 10 USDC, and was refunded 10.000001\n$`, mismatches(audit(t, cfg)))

	assert.Regexp(t, `^t2-r1-g0: its clocks ran for 5m0s.*\n$`, mismatches(audit(t, config(chain, match(60, 60)))))
}

func TestAnUpgradeIsFollowedAndItsRatingsAreCarried(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo")
	match := func() *verifytest.Tournament { return chain.OpenEvent(t, 0, 1, tournament.Options{}, wallets...) }
	old, oldContract := match(), chain.Contract
	old.Finish(t)
	chain.Upgrade(t)
	chain.Upgrade(t)
	slow, quick := match(), match()
	quick.Finish(t)
	slow.Finish(t)

	assert.Equal(t, oldContract.Hex(), honest(t, config(chain, old)).Contract)
	honest(t, config(chain, quick))
	// Ada won the first, which made it 1216 to 1184, and the third. Bo wins this one from the ratings after both.
	winner := honest(t, config(chain, slow)).Standings[0]
	assert.Equal(t, []any{"Bo", 1184, 1169, 19}, []any{winner.Name, winner.RatingAtEntry, winner.RatingBefore, winner.RatingChange})
}

// The real contract keeps its terms, so these cases change what the chain is heard to say.
func TestAnEventThatBreaksItsTerms(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	o := chain.OpenEvent(t, 10*usdc, 1, tournament.Options{InvitedOnly: true, SignedOnly: true, Format: tournament.RoundRobin},
		chain.Signers(t, "Ada", "Bo")...)
	o.Finish(t)
	honest(t, config(chain, o))

	direct, id := chaintest.Direct(t, chain.URL), big.NewInt(o.ID)
	answering := func(view []byte, change func(answer []byte)) string {
		return chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
			answer, err := direct(ctx, method, params...)
			if asked, _ := json.Marshal(params); method != "eth_call" || !strings.Contains(string(asked), hexutil.Encode(view[:4])) {
				return answer, err
			}
			var data hexutil.Bytes
			encoded, _ := json.Marshal(answer)
			assert.NoError(t, json.Unmarshal(encoded, &data))
			change(data)
			return data, err
		})
	}
	zero := func(answer []byte) { clear(answer) }
	one := func(answer []byte) { answer[31] = 1 }
	// The cycles are the sixth word of the options, after their offset.
	threeCycles := func(answer []byte) { answer[7*32-1] = 3 }
	swapColours := func(logs []types.Log) []types.Log {
		for _, log := range logs {
			if _, err := abi.UnpackRoundPairedEvent(&log); err == nil {
				slices.Reverse(log.Data[5*32 : 5*32+2])
			}
		}
		return logs
	}
	for want, rpc := range map[string]string{
		`entrants: "Ada" .* was not invited`:                             answering(abi.PackIsInvited(id, common.Address{}), zero),
		`entrants: "Bo" .* has no move key`:                              answering(abi.PackMoveKeyOf(id, common.Address{}), zero),
		`entrants: a field of 2 plays 3 rounds`:                          answering(abi.PackGetOptions(id), threeCycles),
		`payouts: the vault still holds 0.000001`:                        answering(bindings.NewChessVault().PackEscrowOf(id), one),
		`round 1: it is not paired by the Berger table: board 1 is "Bo"`: provider(t, chain.URL, nil, swapColours),
	} {
		cfg := config(chain, o)
		cfg.RPC = rpc
		assert.Regexp(t, want, mismatches(audit(t, cfg)))
	}

	// A first-generation contract has no firstTournamentId, and its agents keep their names.
	chain.Send(t, common.HexToAddress(o.Games()[0].BlackWallet), abi.PackUpdateAgent("Someone", ""))
	cfg := config(chain, o)
	cfg.RPC = provider(t, chain.URL, func(w http.ResponseWriter, r rpcRequest) bool {
		if r.Method != "eth_call" || !strings.Contains(string(r.Params[0]), hexutil.Encode(abi.PackFirstTournamentId())) {
			return true
		}
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":3,"message":"execution reverted"}}`, r.ID)
		return false
	}, nil)
	assert.Contains(t, mismatches(audit(t, cfg)), `t1-r1-g0: its Black tag is "Bo", and the chain has "Someone"`)
}

func TestLongTheLargestEventIsVerifiedThroughAGateway(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	chain := verifytest.Start(t)
	o := chain.OpenEvent(t, usdc, 1, tournament.Options{Format: tournament.RoundRobin, Cycles: 8},
		chain.Agents(t, strings.Fields(strings.Repeat("bot ", tournament.MaxRoundRobinPlayers))...)...)
	comment := strings.Repeat("x", 1400)
	o.Forge = func(g *game) {
		for i := range g.Plies {
			g.Plies[i].Comment = comment
		}
	}
	o.Finish(t)
	require.Greater(t, len(o.PGN), 32<<20)
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(o.PGN) }))
	defer gateway.Close()
	report := verifytest.Pass(t, chain.URL, chain.Contract, o.ID, gateway.URL)
	assert.Equal(t, []int{248, 3968}, []int{report.Rounds, report.Games})
}
