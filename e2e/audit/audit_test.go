// Package audit_test checks tournaments as an outsider does: with the binary, the chain and exported files.
package audit_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

func save(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func download(t *testing.T, url string) string {
	response, err := http.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, response.StatusCode, "%s", body)
	return string(body)
}

// scripted gives each board of each round another ending.
func scripted(_ context.Context, game client.Game) (string, error) {
	id, err := tournament.ParseGameID(game.GameID)
	moves := strings.Fields([]string{
		verifytest.ScholarsMate,
		"f3 e5 g4 Qh4#",
		"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8",
		"e4 a6 e5 d5 exd6 Nf6 dxc7 e6 cxb8=N Be7 Nf3 O-O Be2",
		"d4",
	}[(id.Round+2*id.Index)%5])
	if game.MoveCount >= len(moves) {
		return "", client.ErrResign
	}
	return moves[game.MoveCount], err
}

func TestATournamentOfARealNode(t *testing.T) {
	t.Parallel()
	rpc := testenv.Anvil(t)
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = rpc })
	agents := nodetest.Agents(t, n.URL, 7)
	created := nodetest.Create(t, n.URL, "legends", len(agents))
	require.NoError(t, agents[0].Wallet.Sponsor(t.Context(), created.ID, 100*client.OneUSDC, "A sponsor", ""))
	nodetest.Play(t, scripted, agents...)
	nodetest.Enter(t, created, agents...)
	done := nodetest.AwaitStatus(t, n.URL, created.ID, client.Completed)

	standings, err := agents[0].Standings(t.Context(), done.ID)
	require.NoError(t, err)
	games, err := agents[0].Games(t.Context(), done.ID)
	require.NoError(t, err)
	pgn, trf := download(t, n.URL+"/api/tournaments/1/pgn"), download(t, n.URL+"/api/tournaments/1/trf")
	audit := func(t *testing.T, args ...string) *exec.Cmd {
		return harness.Command(t,
			append([]string{"verify", "1", "--rpc", rpc, "--contract", strings.ToLower(n.Deployment.Tournament.Hex())}, args...)...)
	}

	t.Run("passes through the gateway", func(t *testing.T) {
		var report verify.Report
		require.NoError(t, json.Unmarshal([]byte(harness.Output(t, audit(t, "--gateway", n.URL, "--json"))), &report))
		assert.True(t, report.OK)
		assert.Equal(t, 9, report.Games)
		for i, line := range standings {
			assert.Equal(t, line.Wallet, report.Standings[i].Wallet)
			assert.Equal(t, line.RatingAfter-line.RatingAtEntry, report.Standings[i].RatingChange)
		}
		assert.Equal(t, verify.Payment{
			For: "first prize", Wallet: done.Winners[0], Amount: 2268 * client.OneUSDC, State: verify.Transferred,
		}, report.Payments[0])
		assert.Subset(t, report.OnTrust, []verify.Trust{
			{Kind: "resignation", What: "that the loser resigned", Where: []string{"t1-r1-g1", "t1-r3-g0"}},
			{Kind: "forfeit", What: "that the loser never sent a move", Where: []string{"t1-r2-g1"}},
		})
	})

	n.Stop()

	t.Run("passes from a saved file with the gateway gone", func(t *testing.T) {
		assert.Contains(t, harness.Failure(t, audit(t, "--gateway", n.URL)), "no gateway answers at "+n.URL)
		output := harness.Output(t, audit(t, "--pgn", save(t, "saved.pgn", "\uFEFF"+strings.ReplaceAll(pgn, "\n", "\r\n"))))
		assert.Contains(t, output, "3 of 3 rounds paired, 9 games reported")
		assert.Contains(t, output, "that the loser resigned: t1-r1-g1, t1-r3-g0")
		assert.Contains(t, output, "Verified: ")
	})

	t.Run("fails with a changed PGN", func(t *testing.T) {
		cmd := audit(t, "--pgn", "-")
		cmd.Stdin = strings.NewReader(strings.Replace(pgn, "1... a6", "1... a5", 1))
		assert.Contains(t, harness.Failure(t, cmd), "tournament 1 fails the audit at t1-r1-g1: its PGN is not the one reported")
	})

	t.Run("is read by pgn-extract without complaint", func(t *testing.T) {
		var complaints strings.Builder
		cmd := exec.Command(testenv.Program(t, "pgn-extract"), "--quiet", "-s", "-Wuci", "--notags",
			"-w", "10000", save(t, "all.pgn", pgn))
		cmd.Stderr = &complaints
		output, err := cmd.Output()
		require.NoError(t, err)
		assert.Empty(t, complaints.String())
		read := slices.DeleteFunc(strings.Split(strings.ToLower(string(output)), "\n"), func(line string) bool { return line == "" })
		require.Len(t, read, len(games))
		for i, game := range games {
			assert.Equal(t, game.UCIMoves, strings.Fields(read[i])[:len(strings.Fields(read[i]))-1], game.GameID)
		}
	})

	t.Run("is paired again from its TRF", func(t *testing.T) {
		numbers := map[string]int{}
		for line := range strings.Lines(trf) {
			var number, agent int
			if _, err := fmt.Sscanf(line, "001 %d Agent %d", &number, &agent); err == nil {
				numbers[agents[agent].Address()] = number
			}
		}
		require.Len(t, numbers, len(agents))
		for round, boards := range slices.Collect(slices.Chunk(games, 3)) {
			want, bye := "4\n", 1+2+3+4+5+6+7
			for _, game := range boards {
				want += fmt.Sprintf("%d %d\n", numbers[game.White], numbers[game.Black])
				bye -= numbers[game.White] + numbers[game.Black]
			}
			assert.Equal(t, want+fmt.Sprintf("%d 0\n", bye),
				harness.Output(t, harness.Command(t, "pair", save(t, "t.trf", trf), "--round", fmt.Sprint(round+1))))
		}
	})
}

func TestACrookedOperatorIsCaught(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy", "Di")
	forge := func(change func(*verifytest.Game)) func(*verifytest.Tournament) {
		return func(o *verifytest.Tournament) {
			o.Forge = func(game *verifytest.Game) {
				if game.Round == 2 && game.Board == 1 {
					change(game)
				}
			}
		}
	}
	for _, c := range []struct {
		name, want string
		cheat      func(*verifytest.Tournament)
	}{
		{"an illegal move under a matching hash", `at t1-r2-g1: White's move 2: illegal move: White cannot play "Qh6"`,
			forge(func(g *verifytest.Game) { g.Plies[2].SAN = "Qh6" })},
		{"a result on chain that contradicts a checkmate",
			"at t2-r2-g1: the chain has a win for Black, and the game is a win for White by checkmate",
			forge(func(g *verifytest.Game) { g.Reported = tournament.BlackWins })},
		{"a PGN whose result contradicts its checkmate",
			"at t3-r2-g1: its PGN says a win for Black by resignation, and its moves end in a win for White by checkmate",
			forge(func(g *verifytest.Game) { g.Result, g.Termination = rules.BlackWins, rules.Resignation })},
		{"a legal pairing that is not Dutch", "at round 2: it is not paired by the Dutch system: board 1 is ",
			func(o *verifytest.Tournament) {
				// White won both games of round 1. Each winner now gets the other's victim, and not the other winner.
				var first []tournament.Game
				o.Repair = func(number int, round *tournament.Round) {
					if number == 1 {
						first = round.Games
					} else {
						round.Games = []tournament.Game{
							{White: first[1].Black, Black: first[0].White}, {White: first[0].Black, Black: first[1].White},
						}
					}
				}
			}},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := chain.Open(t, 500*tournament.USDC, wallets...)
			c.cheat(o)
			o.Finish(t)
			cmd := harness.Command(t, "verify", fmt.Sprint(o.ID), "--rpc", chain.URL,
				"--contract", chain.Contract.Hex(), "--pgn", save(t, "t.pgn", string(o.PGN)))
			assert.Contains(t, harness.Failure(t, cmd), c.want)
		})
	}

	for want, args := range map[string][]string{
		"there is no tournament 9":               {"9", "--contract", chain.Contract.Hex(), "--pgn", os.DevNull},
		"is not a ChessBots tournament contract": {"1", "--contract", chain.USDC.Hex(), "--pgn", os.DevNull},
		"there is no contract at":                {"1", "--contract", common.Address{1}.Hex(), "--pgn", os.DevNull},
		`--contract "0x12" is not an address`:    {"1", "--contract", "0x12", "--pgn", os.DevNull},
		"with --gateway URL or --pgn FILE":       {"1", "--contract", chain.Contract.Hex()},
		"it has 0 games, and none of the 4":      {"1", "--contract", chain.Contract.Hex(), "--pgn", os.DevNull},
	} {
		assert.Contains(t, harness.Failure(t, harness.Command(t, append([]string{"verify", "--rpc", chain.URL}, args...)...)), want)
	}
}
