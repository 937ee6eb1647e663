package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestLongStockfishWinsAmongHouseBotsAndIsPaid(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	testenv.Program(t, "stockfish")
	u := newUser(t, harness.Dev(t, "--move-interval", "0", "--betting-window", "0").URL)
	said := u.run("bot --engine stockfish --join bronze --budget 50 --move-time 30ms --option hash=8")
	t.Log(said)
	require.Equal(t, 3, strings.Count(said, ": beat House"))
	require.Contains(t, said, "place 1 of 8 with a score of 3, and a prize of 252 USDC")

	held := u.wallet("show")
	require.Contains(t, said, "Made the wallet "+held.Address+" in "+held.File)
	require.Equal(t, (10_000-50+252)*usdc, held.USDC)
	require.Contains(t, u.refused("bot --join bronze --budget 99"), "entry fees already come to 50 of a budget of 99")
}

func botRefuses(t *testing.T, n *nodetest.Node) {
	full, open := nodetest.Create(t, n.URL, "legends", 4), nodetest.Create(t, n.URL, "bronze", 8)
	free := nodetest.Create(t, n.URL, "free", 8)
	nodetest.Enter(t, full, nodetest.Agents(t, n.URL, 4)...)
	chain, err := ethclient.Dial(n.RPCURL)
	require.NoError(t, err)
	defer chain.Close()

	// One has gas money, so that it could send, and no USDC. The other has nothing.
	u, poor, key := newUser(t, n.URL), newUser(t, n.URL), devchain.Key(6)
	u.env = append(u.env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(key)))
	for line, sentence := range map[string]string{
		"--join bronze": "so give the most to spend on entry fees, such as --budget 50",
		"--join bronze --budget 50 --engine stokfish":                             `the engine "stokfish" is not on PATH`,
		fmt.Sprint("--budget 50 --no-faucet --join ", open.ID):                    "has too little USDC: it holds 0, and this takes 50",
		fmt.Sprint("--budget 500 --join ", full.ID):                               fmt.Sprintf("tournament %d is full, with 4 players", full.ID),
		"--join free --rpc " + testenv.Anvil(t, "--chain-id", "10143"):            "is of chain 10143, and the tournaments are on chain 31337",
		"--join free --contract " + strings.ToLower(n.Deployment.Betting.Hex()):   "as its tournament contract, not " + n.Deployment.Betting.Hex(),
		fmt.Sprint("--referrer ", devchain.Address(7).Hex(), " --join ", free.ID): "is not a registered agent",
	} {
		assert.Contains(t, u.refused("bot "+line), sentence)
	}
	assert.Contains(t, poor.refused("bot --join free --no-faucet"), "has too little gas money: it holds 0")

	sent, err := chain.PendingNonceAt(t.Context(), devchain.Address(6))
	require.NoError(t, err)
	require.Zero(t, sent)
	require.Zero(t, u.wallet("show").USDC, "not even the faucet's money has moved")
}

// The bot is in two tournaments on its whole budget, with an engine that crashes at every search, when it is killed.
func TestLongAKilledBotResumesItsGames(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := nodetest.Start(t)
	u, others := newUser(t, n.URL), nodetest.Agents(t, n.URL, 3)
	first, second := nodetest.Create(t, n.URL, "legends", 4), nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Create(t, n.URL, "legends", 4)
	var waiting atomic.Int64
	killed := make(chan struct{})
	nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
		if game.Round == 1 && game.MoveCount >= 2 && (game.WhiteName == "alice" || game.BlackName == "alice") {
			waiting.Add(1)
			select {
			case <-killed:
			case <-ctx.Done():
			}
		}
		return nodetest.Brief(6)(ctx, game)
	}, others...)
	line := fmt.Sprintf("bot --wallet Alice --json --budget 1000 --join %d,%d,legends --engine sh --engine-arg=-c", first.ID, second.ID)
	const crashing = `--engine-arg=while read -r line; do case "$line" in uci) echo uciok;; isready) echo readyok;; go*|quit) exit 1;; esac; done`
	bot := harness.Start(t, u.command(line, crashing))
	nodetest.Enter(t, first, others...)
	nodetest.Enter(t, second, others...)
	testenv.Until(t, "both its games are under way", func() bool { return waiting.Load() >= 2 })
	bot.Kill()
	close(killed)
	require.Contains(t, bot.Log.String(), "the house bot moves in place of the engine")

	events, prizes := map[string]int{}, client.USDC(0)
	for text := range strings.Lines(u.run(line, crashing)) {
		var report client.Report
		require.NoError(t, json.Unmarshal([]byte(text), &report))
		if events[report.Event]++; report.Standing != nil {
			prizes += report.Standing.Prize
		}
	}
	delete(events, "note")
	require.Equal(t, map[string]int{"resumed": 2, "game": 4, "completed": 2}, events)
	require.Equal(t, 2*1260*usdc, prizes)
	require.Equal(t, 9000*usdc+prizes, u.wallet("show --wallet alice").USDC)
}

func TestLongADevNodeThatIsReset(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--move-interval", "0", "--betting-window", "0")
	u := newUser(t, n.URL)
	enter := func(flags ...string) {
		bot := harness.Start(t, u.command("bot --join bronze --budget 50", flags...))
		testenv.Until(t, "the bot has entered", func() bool {
			require.True(t, bot.Running())
			return strings.Contains(bot.Log.String(), "Entered tournament 1 (Bronze) for 50 USDC")
		})
		require.NoError(t, bot.Signal(os.Interrupt))
		require.NoError(t, bot.Wait())
		require.Contains(t, bot.Log.String(), "run the bot again to resume it")
	}
	enter()

	// The contracts come back at the same addresses, and the old fees are gone with the old chain.
	n.Args = append(n.Args, "--reset")
	n.Restart()
	enter()

	n.Args = append(n.Args, "--chain-id", "10143")
	n.Restart()
	message := u.refused("bot --join bronze --budget 50")
	require.Contains(t, message, "is now on chain 10143, and was first seen on chain 31337")
	require.Contains(t, message, "--forget-contracts")
	enter("--forget-contracts")
	require.Equal(t, 9950*usdc, u.wallet("show").USDC)
}
