// Package agent_test runs the bot and the money commands as their users do.
package agent_test

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const usdc = client.OneUSDC

// The cases mostly wait for blocks, so they run all at once and are not held to one a core.
func TestTheAgentsKit(t *testing.T) {
	var all sync.WaitGroup
	defer all.Wait()
	n := nodetest.Start(t, nodetest.Appealable)
	for name, run := range map[string]func(*testing.T, *nodetest.Node){
		"the bot refuses in one sentence before any money moves": botRefuses,
		"wallets are private files, and are never replaced":      walletsAreKept,
		"a broken engine costs no further fee":                   botStopsPayingForABrokenEngine,
		"a wallet with no gas plays Stockfish against the house": stockfishPlaysTheHouse,
		"a model finishes a game through faults":                 aModelFinishesAGameThroughFaults,
		"a model enters only where it is fast enough":            aModelEntersOnlyWhereItIsFastEnough,
		"a challenge is declined or withdrawn":                   aChallengeIsDeclinedOrWithdrawn,
		"stake, unstake, sponsor and buyback":                    moneyMoves,
		"USDC, CHESS and gas are sent":                           moneyIsSent,
		"a Lichess program practises":                            aLichessProgramPractises,
	} {
		all.Go(func() { t.Run(name, func(t *testing.T) { run(t, n) }) })
	}
}

// user has one data directory, and one gateway, for all their commands.
type user struct {
	t    *testing.T
	data string
	env  []string
}

func newUser(t *testing.T, gateway string) *user {
	data := t.TempDir()
	return &user{t: t, data: data, env: []string{"XDG_DATA_HOME=" + data, "CHESSBOTS_GATEWAY=" + gateway}}
}

func (u *user) command(line string, more ...string) *exec.Cmd {
	cmd := harness.Command(u.t, slices.Concat(strings.Fields(line), more)...)
	cmd.Env = append(cmd.Env, u.env...)
	return cmd
}

func (u *user) run(line string, more ...string) string {
	u.t.Helper()
	return harness.Output(u.t, u.command(line, more...))
}

// refused runs a command that must fail with one line.
func (u *user) refused(line string, more ...string) string {
	u.t.Helper()
	message := harness.Failure(u.t, u.command(line, more...))
	require.Regexp(u.t, `^chessbots: [^\n]+\n$`, message)
	return message
}

// awaitLine waits until a process has said something.
func awaitLine(t *testing.T, process *harness.Process, text string) {
	t.Helper()
	testenv.Until(t, "it says "+text, func() bool {
		running := process.Running()
		said := strings.Contains(process.Log.String(), text)
		require.True(t, said || running, "it exited before it said %s", text)
		return said
	})
}

type holdings struct {
	Address, File, Gas, Chess, StakedChess string
	USDC                                   client.USDC
	Agent                                  client.Agent
}

func (u *user) wallet(line string) (h holdings) {
	u.t.Helper()
	require.NoError(u.t, json.Unmarshal([]byte(u.run("wallet "+line+" --json")), &h))
	return h
}
