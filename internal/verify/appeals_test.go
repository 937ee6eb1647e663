package verify_test

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/verify"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

const (
	white, black = 0, 1
	foolsMate    = "f3 e5 g4 Qh4#"
	// The seconds after which the answers are in, and after which a clock has run out.
	answered, flagged = 60, 400
)

func series(games int) tournament.Options {
	return tournament.Options{Format: tournament.RoundRobin, Cycles: games}
}

func TestSignaturesProveWhoMoved(t *testing.T) {
	t.Parallel()
	resigned := set("e4 e5", rules.WhiteWins, rules.Resignation)
	var earlier game
	cases := []forgery{
		{"", func(g *game) { earlier = *g }},
		{"", resigned},
		{"", func(g *game) {
			g.Set("e4", rules.WhiteWins, rules.Forfeit)
			g.Resignation = hexutil.Encode(g.Resign(black))
		}},
		{"", set("e4", rules.WhiteWins, rules.Forfeit)},
		{"White's move 4, the last of a player who signs, has no signature", func(g *game) { g.WhiteSignature = "" }},
		{"Black's move 3, the last of a player who signs, is not signed by its move key", func(g *game) { g.BlackSignature = "0xzz" }},
		{"White's move 4, the last of a player who signs, is not signed", func(g *game) { g.WhiteSignature = earlier.WhiteSignature }},
		{"Black's move 3, the last of a player who signs, is not signed", func(g *game) { g.BlackSignature = g.WhiteSignature }},
		// The operator and White make up a blunder, after a move that Black did sign.
		{"Black's move 3, the last of a player who signs, is not signed", func(g *game) {
			g.BlackSignature = hexutil.Encode(g.Evidence("e4 e5 Qh5 Nc6").Signatures[black])
		}},
		{"White's move 4, the last of a player who signs, is not signed", func(g *game) { g.Plies[3].SAN = "a6" }},
		{"the resignation of Black, who signs, has no signature", func(g *game) { resigned(g); g.Resignation = "" }},
		{"the resignation of Black, who signs, is not signed", func(g *game) {
			resigned(g)
			g.Resignation = hexutil.Encode(g.Resign(white))
		}},
		{"it has a Resignation tag, and no player who signs resigned", func(g *game) {
			g.Resignation = hexutil.Encode(g.Resign(black))
		}},
		{"it has a BlackSignature tag, and Black signs no move", func(g *game) {
			g.Set("e4", rules.WhiteWins, rules.Forfeit)
			g.BlackSignature = g.WhiteSignature
		}},
	}
	chain := verifytest.Start(t)
	signers := chain.Signers(t, "Ada", "Bo")
	o := chain.OpenEvent(t, 0, 1, series(len(cases)), signers...)
	ids := forgeInTurn(o, cases)
	o.Finish(t)
	report := audit(t, config(chain, o))
	expectOnly(t, report, *ids, cases)
	assert.Equal(t, 3, report.ProvenGames)
	assert.Equal(t, map[string][]string{"chain": {}, "clocks": {}, "forfeit": {"t1-r4-g0"}}, trusted(report))

	t.Run("and leave a player who does not sign on trust", func(t *testing.T) {
		o := chain.OpenEvent(t, 0, 1, series(3), signers[0], chain.Agents(t, "Cy")[0])
		forgeInTurn(o, []forgery{{"", resigned}, {"", resigned}, {"", set("e4", rules.WhiteWins, rules.Forfeit)}})
		o.Finish(t)
		assert.Equal(t, map[string][]string{
			"chain": {}, "clocks": {}, "moves": {"t2-r1-g0", "t2-r2-g0"}, "resignation": {"t2-r1-g0"}, "forfeit": {"t2-r3-g0"},
		}, trusted(honest(t, config(chain, o))))
	})
}

func TestAGameDecidedOnChainIsHeldToTheChainsMoves(t *testing.T) {
	t.Parallel()
	ruled := func(g *game, moves string, result rules.Result, how rules.Termination, ground string) {
		g.Set(moves, result, how)
		g.Ruling = ground
	}
	mateOnChain := func(g *game) {
		g.Appeal(t, white, g.Evidence("f3 e5"))
		g.MoveOnChain(t, "f3 e5 g4")
		g.MoveOnChain(t, foolsMate)
		g.Conclude(t, answered)
		ruled(g, foolsMate, rules.BlackWins, rules.Checkmate, client.GroundBoard)
	}
	flagOnChain := func(g *game) {
		g.Appeal(t, white, g.Evidence("e4 e5 Nf3"))
		g.Conclude(t, flagged)
		ruled(g, "e4 e5 Nf3", rules.WhiteWins, rules.Timeout, client.GroundTime)
	}
	const otherMate = "f4 e5 g4 Qh4#"
	cases := []forgery{
		// On chain a move may come with no time left, within its allowance, and the referee has checked the signatures.
		{"", func(g *game) { mateOnChain(g); g.Plies[3].ClockMs, g.WhiteSignature = 0, "" }},
		{"", flagOnChain},
		{"", func(g *game) {
			g.Appeal(t, white, g.Evidence(verifytest.ScholarsMate), g.Evidence("d4"))
			g.Conclude(t, answered)
			ruled(g, verifytest.ScholarsMate, rules.BlackWins, rules.DoubleMove, client.GroundDoubleMove)
		}},
		{"", func(g *game) {
			shown := g.Evidence("e4 e5")
			shown.Resignation = g.Resign(black)
			g.Appeal(t, white, shown)
			g.Conclude(t, answered)
			ruled(g, "e4 e5", rules.WhiteWins, rules.Resignation, client.GroundResignation)
			g.Resignation = ""
		}},
		// The mated player appeals, and the node keeps its own PGN.
		{"", func(g *game) {
			g.Appeal(t, black, g.Evidence("e4 e5"), g.Evidence(verifytest.ScholarsMate))
			g.Conclude(t, answered)
		}},
		{"not those that the referee ruled on, from White's move 1", func(g *game) {
			mateOnChain(g)
			g.Set(otherMate, rules.BlackWins, rules.Checkmate)
		}},
		{"not those that the referee ruled on, from White's move 2", func(g *game) {
			mateOnChain(g)
			ruled(g, "f3 e5", rules.BlackWins, rules.Resignation, "")
		}},
		{`with the Ruling "time", and the referee ruled a win for Black on the board`, func(g *game) {
			mateOnChain(g)
			g.Ruling = "time"
		}},
		{"says a win for Black by timeout with the Ruling", func(g *game) { mateOnChain(g); g.Termination = rules.Timeout }},
		{"says a win for White by resignation with the Ruling", func(g *game) { flagOnChain(g); g.Termination = rules.Resignation }},
		{"says a win for Black by timeout with the Ruling", func(g *game) {
			flagOnChain(g)
			g.Result, g.Reported = rules.BlackWins, tournament.WhiteWins
		}},
		{"White's move 2 leaves more on the player's clock", func(g *game) { mateOnChain(g); g.Plies[2].ClockMs = 306_001 }},
		// The node's own PGN goes on from the referee's moves, so its later ones need their signatures.
		{"White's move 3, the last of a player who signs, has no signature", func(g *game) {
			flagOnChain(g)
			ruled(g, "e4 e5 Nf3 Nc6 Bb5", rules.WhiteWins, rules.Timeout, "")
			g.WhiteSignature = ""
		}},
		{"is not signed by its move key", func(g *game) { mateOnChain(g); g.WhiteSignature = g.BlackSignature }},
		{"has a Ruling tag, and the referee had made no ruling", func(g *game) { g.Ruling, g.WhiteSignature = client.GroundBoard, "" }},
	}
	chain := verifytest.Start(t)
	signers := chain.Signers(t, "Ada", "Bo")
	o := chain.OpenEvent(t, 0, 1, series(len(cases)), signers...)
	ids := forgeInTurn(o, cases)
	o.Finish(t)
	report := audit(t, config(chain, o))
	expectOnly(t, report, *ids, cases)
	assert.Equal(t, 5, report.ProvenGames)
	require.Len(t, report.Appeals, len(cases)-1)
	assert.Equal(t, verify.Appeal{
		GameID: "t1-r2-g0", Appellant: signers[1].Hex(), Status: "decided", Ground: "time",
		Reported: "white_wins", Ruling: "white_wins", What: "White appealed, and the referee ruled a win for White on time",
	}, report.Appeals[1])

	t.Run("where the operator's word stays on trust", func(t *testing.T) {
		o := chain.OpenEvent(t, 0, 1, series(2), signers[0], chain.Agents(t, "Cy")[0])
		forgeInTurn(o, []forgery{{"", func(g *game) {
			g.Appeal(t, white, g.Receipted(t, "e4 e5 Nf3", tournament.WhiteWins))
			g.Conclude(t, answered)
			ruled(g, "e4 e5 Nf3", rules.WhiteWins, rules.Timeout, client.GroundTime)
		}}})
		o.Finish(t)
		assert.Equal(t, []string{"t2-r1-g0"}, trusted(honest(t, config(chain, o)))["timeout"])
	})
}

func TestAnOverturnedReport(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Signers(t, "Ada", "Bo", "Cy", "Di")
	// reported plays round 1, whose first game the operator reports as given, and returns that game.
	reported := func(report func(*game), players int) (*verifytest.Tournament, *game) {
		o := chain.OpenEvent(t, 10*usdc, 1, tournament.Options{}, wallets[:players]...)
		o.Pair(t)
		first := o.Games()[0]
		forgeInTurn(o, []forgery{{"", report}})
		o.Report(t)
		return o, &first
	}
	forfeited := set("f3", rules.WhiteWins, rules.Forfeit)
	const falseReport = "-r1-g0: the operator's report was false: " +
		"it reported a win for White by forfeit, and the referee ruled a win for Black on the board\n"

	t.Run("is the operator's fault, and the money follows the ruling", func(t *testing.T) {
		o, g := reported(forfeited, 2)
		g.Appeal(t, black, g.Evidence(foolsMate))
		open := honest(t, config(chain, o))
		assert.Equal(t, client.AppealOpen, open.Appeals[0].Status)
		assert.Zero(t, open.Standings[0].Score)

		g.Conclude(t, answered)
		o.Finish(t)
		report := audit(t, config(chain, o))
		assert.Equal(t, "t1"+falseReport, mismatches(report))
		assert.Equal(t, []any{"black_forfeit", "black_wins", true},
			[]any{report.Appeals[0].Reported, report.Appeals[0].Ruling, report.Appeals[0].Overturned})
		assert.Equal(t, payment("first prize", wallets[1], 14*usdc, verify.Transferred), report.Payments[0])

		o.PGN = nil
		assert.Contains(t, mismatches(audit(t, config(chain, o))), falseReport)
	})

	t.Run("leaves the pairings that came before its ruling", func(t *testing.T) {
		o, g := reported(forfeited, 4)
		o.Pair(t)
		g.Appeal(t, black, g.Evidence(foolsMate))
		g.Conclude(t, answered)
		o.Report(t)
		o.Finish(t)
		assert.Equal(t, "t2"+falseReport, mismatches(audit(t, config(chain, o))))
	})

	t.Run("counts in the pairings that come after it", func(t *testing.T) {
		for _, stale := range []bool{false, true} {
			o, g := reported(forfeited, 4)
			next := o.Next(t)
			g.Appeal(t, black, g.Evidence(foolsMate))
			g.Conclude(t, answered)
			if stale {
				o.Repair = func(_ int, round *tournament.Round) { *round = next }
			}
			o.Finish(t)
			assert.Equal(t, stale, slices.ContainsFunc(audit(t, config(chain, o)).Mismatches, func(m verify.Mismatch) bool {
				return m.Where == "round 2"
			}))
		}
	})

	t.Run("is no fault if the signatures prove it, or its winner resigns", func(t *testing.T) {
		// The mated player shows only the start of the game, and nobody answers.
		o, g := reported(func(*game) {}, 2)
		g.Appeal(t, black, g.Evidence("e4 e5"))
		g.Conclude(t, flagged)
		o.Finish(t)
		assert.True(t, honest(t, config(chain, o)).Appeals[0].Overturned)

		o, g = reported(forfeited, 2)
		g.Appeal(t, black, signed.Evidence{Resignation: g.Resign(white)})
		g.Conclude(t, answered)
		o.Finish(t)
		assert.True(t, honest(t, config(chain, o)).Appeals[0].Overturned)
	})

	t.Run("stands if the appeal is dismissed, and is suspended if it is cancelled", func(t *testing.T) {
		o, g := reported(forfeited, 2)
		chain.Wait(t, flagged)
		g.Appeal(t, black, signed.Evidence{})
		g.Conclude(t, answered)
		o.Finish(t)
		report := honest(t, config(chain, o))
		assert.Equal(t, client.GroundDismissed, report.Appeals[0].Ground)
		assert.Equal(t, []string{g.GameID}, trusted(report)["forfeit"])

		o, g = reported(forfeited, 2)
		g.Appeal(t, black, signed.Evidence{})
		chain.Do(t, verifytest.Operator, chain.Contracts().CancelTournament(o.ID))
		report = honest(t, config(chain, o))
		assert.Equal(t, []any{1, client.AppealCancelled}, []any{report.Games, report.Appeals[0].Status})
	})
}
