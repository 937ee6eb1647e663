package tournament_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/bot/demo"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestTheDemoPaysOutAndItsLedgerAddsUp(t *testing.T) {
	t.Parallel()
	var report demo.Report
	require.NoError(t, json.Unmarshal([]byte(harness.Output(t, harness.Command(t, "demo", "--json"))), &report))
	require.Len(t, report.Standings, 8)
	// The prizes are nine tenths of seven fees of 50, one of 46, and the sponsor's 100.
	var ranks []client.Standing
	var paid []client.USDC
	for _, line := range report.Standings {
		ranks, paid = append(ranks, client.Standing{Rank: line.Rank}), append(paid, line.Prize)
	}
	require.Equal(t, harness.SharedPrizes(ranks, 312_480_000, 89_280_000, 44_640_000), paid)
	changes, sum := map[string]client.USDC{}, client.USDC(0)
	for _, change := range report.Ledger {
		changes[change.Party], sum = change.USDC, sum+change.USDC
	}
	require.Zero(t, sum)
	require.EqualValues(t, -100_000_000, changes["Sponsor"])
	require.EqualValues(t, 33_390_000, changes["CHESS market"])
	require.Contains(t, changes, "Tournament vault")
	require.Zero(t, changes["Tournament vault"])
	require.Zero(t, changes["Betting contract"])
	require.NotEqual(t, "0", report.ChessBurned)
}

func TestLongTheDemoPlaysTheLargestFieldOnAnvil(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	anvil := testenv.Anvil(t)
	output := harness.Output(t, harness.Command(t, "demo", "--players", "64", "--tier", "Masters", "--rpc", anvil))
	require.Contains(t, output, "t1-r6-g31")
	require.Regexp(t, `Sum +0\n`, output)
}

func TestTheOperatorCreatesListsAndCancelsATournament(t *testing.T) {
	t.Parallel()
	n := harness.Dev(t, "--rpc", testenv.Anvil(t), "--bare")
	tournament := func(args ...string) []string { return append([]string{"tournament", "--gateway", n.URL}, args...) }

	var created client.Tournament
	create := tournament("create", "--tier", "LEGENDS", "--entry-fee", "750.5", "--max-players", "6", "--start-time", "2h", "--json")
	require.NoError(t, json.Unmarshal([]byte(harness.Output(t, harness.Command(t, create...))), &created))
	require.EqualValues(t, 750_500_000, created.EntryFee)
	require.Equal(t, created.StartTime, created.RegistrationDeadline)
	require.Regexp(t, `1 +Legends +Registration +0/6`, harness.Output(t, harness.Command(t, tournament("list")...)))
	require.Contains(t, harness.Failure(t, harness.Command(t, tournament("create", "--tier", "gold")...)), "Bronze")
	require.Contains(t, harness.Failure(t, harness.Command(t, tournament("show", "9")...)), "there is no tournament 9")

	stranger := harness.Command(t, tournament("cancel", "1")...)
	stranger.Env = append(stranger.Env, "CHESSBOTS_PRIVATE_KEY=0x0000000000000000000000000000000000000000000000000000000000000007")
	require.Contains(t, harness.Failure(t, stranger), "is not the owner")
	harness.Output(t, harness.Command(t, tournament("cancel", "1")...))
	show := harness.Command(t, "tournament", "show", "1")
	show.Env = append(show.Env, "CHESSBOTS_GATEWAY="+n.URL)
	require.Contains(t, harness.Output(t, show), "Cancelled")
}

func TestADataDirectoryBelongsToOneNodeAndOneChain(t *testing.T) {
	t.Parallel()
	n := harness.Dev(t, "--rpc", testenv.Anvil(t))
	gateway := client.New(n.URL, nil)
	first, err := gateway.Config(t.Context())
	require.NoError(t, err)
	refusal := func(flags ...string) string {
		args := []string{"dev", "--data", n.Data, "--listen", "127.0.0.1:0", "--rpc-listen", "127.0.0.1:0"}
		return harness.Failure(t, harness.Command(t, append(args, flags...)...))
	}
	require.Contains(t, refusal(), "in use by another node")

	n.Restart()
	open, err := gateway.Tournaments(t.Context(), client.TournamentQuery{})
	require.NoError(t, err)
	require.Len(t, open, 2, "a restart opens no more")
	require.NoError(t, n.Signal(syscall.SIGTERM))
	require.NoError(t, n.Wait())
	require.Contains(t, refusal(), "--reset")
	require.Contains(t, refusal("--rpc", testenv.Anvil(t, "--chain-id", "143")), "has id 143")

	usersFile := filepath.Join(n.Data, "notes.txt")
	require.NoError(t, os.WriteFile(usersFile, nil, 0o600))
	n.Args = append(n.Args, "--reset", "--rpc=")
	n.Restart()
	afresh, err := gateway.Config(t.Context())
	require.NoError(t, err)
	require.Equal(t, first.Contracts, afresh.Contracts)
	require.FileExists(t, usersFile)
}
