package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestLongStockfishWinsAmongHouseBotsAndIsPaid(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	testenv.Program(t, "stockfish")
	u := newUser(t, harness.Dev(t, "--move-interval", "0", "--betting-window", "0", "--appeal-window", "10s").URL)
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

	wrongKey := llmtest.New(t, llmtest.Script(llmtest.Fail(401, "wrong key")))
	betting := n.Deployment.Betting.Hex()
	// One has gas money, so that it could send, and no USDC. The other has nothing.
	u, poor, key := newUser(t, n.URL), newUser(t, n.URL), devchain.Key(6)
	u.env = append(u.env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(key)))
	for _, c := range []struct{ line, sentence string }{
		{"--join bronze", "so give the most to spend on entry fees, such as --budget 50"},
		{"--join bronze --budget 50 --engine stokfish", `the engine "stokfish" is not on PATH`},
		{"--join free --nodes 1", "name one with --engine"},
		{"--join free --model tiny", "name its endpoint with --llm"},
		{"--join free --model tiny --llm " + wrongKey.URL, "HTTP 401: wrong key (the key is read from CHESSBOTS_LLM_KEY)"},
		{"--join free --challenge house", "choose one"},
		{fmt.Sprint("--budget 50 --no-faucet --join ", open.ID), "has too little USDC: it holds 0, and this takes 50"},
		{fmt.Sprint("--budget 500 --join ", full.ID), fmt.Sprintf("tournament %d is full, with 4 players", full.ID)},
		{"--join free --rpc " + testenv.Anvil(t, "--chain-id", "10143"), "10143, and the tournaments are on chain 31337"},
		{"--join free --contract " + strings.ToLower(betting), "as its tournament contract, not " + betting},
		{fmt.Sprint("--referrer ", devchain.Address(7).Hex(), " --join ", free.ID), "is not a registered agent"},
	} {
		assert.Contains(t, u.refused("bot "+c.line), c.sentence)
	}
	assert.Contains(t, poor.refused("bot --join free --no-faucet"), "has too little gas money: it holds 0")

	sent, err := chain.PendingNonceAt(t.Context(), devchain.Address(6))
	require.NoError(t, err)
	require.Zero(t, sent)
	require.Zero(t, u.wallet("show").USDC, "not even the faucet's money has moved")
}

// crashing is the argument of `--engine sh --engine-arg=-c` for an engine that answers only the go of a trial search,
// and only while no file has the name in $BROKEN.
const crashing = `--engine-arg=while read -r line; do case "$line" in
	uci) echo uciok;; isready) echo readyok;;
	go*"btime 1000 "*) [ -e "$BROKEN" ] && exit 1; echo bestmove a2a3;;
	go*|quit) exit 1;; esac; done`

func botStopsPayingForABrokenEngine(t *testing.T, n *nodetest.Node) {
	u, others := newUser(t, n.URL), nodetest.Agents(t, n.URL, 7)
	broken := filepath.Join(t.TempDir(), "broken")
	u.env = append(u.env, "BROKEN="+broken)
	first := nodetest.Create(t, n.URL, "masters", 8)
	nodetest.Create(t, n.URL, "masters", 8)
	nodetest.Play(t, nodetest.Brief(2), others...)
	nodetest.Enter(t, first, others...)
	const line = "bot --budget 1000 --engine sh --engine-arg=-c --join "

	// The engine passes its trials, and fails in the games.
	bot := harness.Start(t, u.command(line+"masters", crashing))
	require.Error(t, bot.Wait())
	said := bot.Log.String()
	assert.Regexp(t, `Game t.*\. The house bot made [12] of the moves`, said)
	assert.Regexp(t, `is over: .*\. The house bot made [3-6] of the moves`, said)
	assert.Regexp(t, `chessbots: nothing was paid for tournament \d+, .*the house bot had to make`, said)
	assert.Equal(t, 1, strings.Count(said, "Entered tournament"))

	// The engine breaks while the bot waits for a tournament.
	before := u.wallet("show").USDC
	bot = harness.Start(t, u.command(line+"rookie", crashing))
	awaitLine(t, bot, "No Rookie tournament is open")
	require.NoError(t, os.WriteFile(broken, nil, 0o600))
	nodetest.Create(t, n.URL, "rookie", 8)
	require.Error(t, bot.Wait())
	assert.Regexp(t, `chessbots: nothing was paid for tournament \d+, .*failed a trial search`, bot.Log.String())
	assert.Contains(t, u.refused(line+"rookie", crashing), "failed a trial search")
	assert.Equal(t, before, u.wallet("show").USDC)
}

// The bot is in two tournaments on its whole budget, with an engine that crashes in every game, when it is killed.
func TestLongAKilledBotResumesItsGames(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := nodetest.Start(t, nodetest.Appealable)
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
	line := fmt.Sprintf("bot --wallet Alice --json --budget 1000 --join %d,%d,legends --engine sh --engine-arg=-c",
		first.ID, second.ID)
	bot := harness.Start(t, u.command(line, crashing))
	awaitLine(t, bot, fmt.Sprint("Entered tournament ", second.ID))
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
		events[report.Event]++
		if report.Standing != nil {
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
	n := harness.Dev(t, "--move-interval", "0", "--betting-window", "0", "--appeal-window", "10s")
	u := newUser(t, n.URL)
	enter := func(flags ...string) {
		bot := harness.Start(t, u.command("bot --join bronze --budget 50", flags...))
		awaitLine(t, bot, "Entered tournament 1 (Bronze) for 50 USDC")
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
