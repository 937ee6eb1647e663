// Package examples_test runs the example bots, and the code of the agent's guide, against a real node.
package examples_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// newcomer is a wallet that has nothing yet, and a paid tournament whose other entrants soon resign.
type newcomer struct {
	url, id, key string
	tournament   int64
	wallet       *client.Wallet
}

func welcome(t *testing.T, url string) *newcomer {
	t.Parallel()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	cfg, err := client.New(url, nil).Config(t.Context())
	require.NoError(t, err)
	wallet, err := client.OpenWallet(t.Context(), cfg, key)
	require.NoError(t, err)
	t.Cleanup(wallet.Close)
	others, created := nodetest.Agents(t, url, 3), nodetest.Create(t, url, "legends", 4)
	nodetest.Enter(t, created, others...)
	nodetest.Play(t, nodetest.Brief(4), others...)
	return &newcomer{
		url: url, id: fmt.Sprint(created.ID), tournament: created.ID, key: hexutil.Encode(crypto.FromECDSA(key)), wallet: wallet,
	}
}

func (n *newcomer) runs(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "CHESSBOTS_GATEWAY=" + n.url, "CHESSBOTS_PRIVATE_KEY=" + n.key}
	return cmd
}

// isPaid checks on chain for the faucet's 10,000 USDC a visit, less one fee of 500, plus the first prize.
func (n *newcomer) isPaid(t *testing.T, faucetVisits client.USDC) {
	balances, err := n.wallet.Balances(t.Context())
	require.NoError(t, err)
	assert.Equal(t, (faucetVisits*10_000-500+1260)*client.OneUSDC, balances.USDC)
}

// winsThroughARestart kills a bot once it has entered, and has the next one win.
func (n *newcomer) winsThroughARestart(t *testing.T, bot func() *exec.Cmd) {
	first := harness.Start(t, n.runs(bot()))
	testenv.Until(t, "the bot has entered", func() bool {
		running := first.Running()
		entered := strings.Contains(first.Log.String(), n.wallet.Address()+" is in tournament "+n.id)
		require.True(t, entered || running, "the bot exited")
		return entered
	})
	first.Kill()
	testenv.Until(t, "the node has seen the entry", func() bool {
		seen, _ := client.New(n.url, nil).Tournament(t.Context(), n.tournament)
		return seen.RegisteredCount == 4
	})
	assert.Contains(t, harness.Output(t, n.runs(bot())), "Completed: place 1, score 2, prize 1260 USDC")
	n.isPaid(t, 1)
}

// refusesAnotherNodesChallenge runs a bot, with its key in quotes, at a gateway that only relays the node's answers.
func (n *newcomer) refusesAnotherNodesChallenge(t *testing.T, bot *exec.Cmd) {
	node, err := url.Parse(n.url)
	require.NoError(t, err)
	relay := httptest.NewServer(httputil.NewSingleHostReverseProxy(node))
	defer relay.Close()
	n.runs(bot)
	bot.Env = append(bot.Env, "CHESSBOTS_GATEWAY="+relay.URL, `CHESSBOTS_PRIVATE_KEY="`+n.key+`"`)
	assert.Regexp(t, "the challenge is for another node: .*"+n.url, harness.Failure(t, bot))
}

func python(t *testing.T) string {
	for _, candidate := range []string{filepath.Join(testenv.Root(), ".build", "python", "bin", "python"), "python3"} {
		if exec.Command(candidate, "-c", "import eth_account").Run() == nil {
			return candidate
		}
	}
	testenv.Missing(t, "Python with eth-account (tools/make/python.mk says how to get it)")
	return ""
}

func TestFromAKeyToAPrize(t *testing.T) {
	url := nodetest.Start(t).URL

	t.Run("with the TypeScript bot", func(t *testing.T) {
		n := welcome(t, url)
		n.refusesAnotherNodesChallenge(t, testenv.Node(t, "examples/bot.ts", n.id))
		n.winsThroughARestart(t, func() *exec.Cmd { return testenv.Node(t, "examples/bot.ts", n.id) })
	})

	t.Run("with the Python bot", func(t *testing.T) {
		interpreter := python(t)
		n := welcome(t, url)
		bot := func() *exec.Cmd {
			return exec.CommandContext(t.Context(), interpreter, filepath.Join(testenv.Root(), "examples", "bot.py"), n.id)
		}
		n.refusesAnotherNodesChallenge(t, bot())
		n.winsThroughARestart(t, bot)
	})

	t.Run("with nothing but skill.md", func(t *testing.T) {
		testenv.Program(t, "curl")
		n, skill := welcome(t, url), skillAt(t, url)
		script := func() string {
			cmd := n.runs(testenv.Node(t, "-", n.id))
			cmd.Args = slices.Insert(cmd.Args, 1, "--input-type=module")
			cmd.Stdin = strings.NewReader(strings.Join(skill.blocks("js"), ""))
			return strings.TrimSpace(harness.Output(t, cmd))
		}
		script()
		token := script()
		// shell runs the guide's one command that mentions something, with its example values replaced.
		shell := func(mention string, replacements ...string) []byte {
			commands := skill.blocks("sh")
			i := slices.IndexFunc(commands, func(command string) bool { return strings.Contains(command, mention) })
			require.NotEqual(t, -1, i, mention)
			cmd := exec.CommandContext(t.Context(), "sh", "-c", strings.NewReplacer(replacements...).Replace(commands[i]))
			cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "TOKEN=" + token}
			return []byte(harness.Output(t, cmd))
		}
		require.NoError(t, json.Unmarshal(shell("status=Registration"), new([]client.Tournament)))
		testenv.Until(t, "the prize is paid", func() bool {
			var games []client.Game
			require.NoError(t, json.Unmarshal(shell("/my/games"), &games))
			for _, game := range games {
				if [2]string{game.White, game.Black}[game.MoveCount%2] == n.wallet.Address() {
					moveCount := fmt.Sprintf(":%d}", game.MoveCount)
					reply := shell("/move", "t1-r1-g0", game.GameID, "e4", game.LegalMoves[0], ":0}", moveCount)
					require.Contains(t, string(reply), `"success":true`)
				}
			}
			var standings []client.Standing
			require.NoError(t, json.Unmarshal(shell("/standings", "/1/", "/"+n.id+"/"), &standings))
			return standings[0].Prize > 0
		})
		n.isPaid(t, 2)
	})
}

type markdown string

func skillAt(t *testing.T, url string) markdown {
	response, err := http.Get(url + "/skill.md")
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	// What is run from it must reach this node, and no other at the guide's own addresses.
	require.NotRegexp(t, `127\.0\.0\.1:(3002|8545)\b`, string(text))
	return markdown(text)
}

func (m markdown) blocks(language string) (code []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(m), -1) {
		code = append(code, match[1])
	}
	return code
}
