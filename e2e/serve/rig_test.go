package serve_test

import (
	"crypto/ecdsa"
	"encoding/hex"
	"encoding/json"
	"io"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// Anvil's accounts. The players are from firstPlayer on, and there are four of them.
const (
	owner, treasury, operator, deployer, firstPlayer = 0, 1, 2, 3, 4

	funds    = 1000 * client.OneUSDC
	password = "correct horse"
)

// site is an operator's set-up: a chain, a deployment on it, and the operator's keystore.
type site struct {
	*harness.Node
	t                            *testing.T
	anvil                        string
	file, keystore, passwordFile string
	deployment                   protocol.Deployment
	cfg                          client.Config
	public                       *client.Client
}

func newSite(t *testing.T, anvilFlags ...string) *site {
	dir := t.TempDir()
	s := &site{
		t: t, anvil: testenv.Anvil(t, anvilFlags...), file: filepath.Join(dir, "deployment.json"),
		passwordFile: filepath.Join(dir, "password"),
	}
	address := func(account int) string { return devchain.Address(account).Hex() }
	cmd := harness.Command(t, "deploy", "--rpc", s.anvil, "--out", s.file, "--yes", "--mock-usdc", "--finality", "0",
		"--owner", address(owner), "--operator", address(operator), "--treasury", address(treasury),
		"--token-recipient", address(owner), "--rpc-budget", "0")
	cmd.Env = append(cmd.Env, "CHESSBOTS_PRIVATE_KEY="+keyText(devchain.Key(deployer)))
	if slices.Contains(anvilFlags, "--chain-id") {
		cmd.Args = append(cmd.Args, "--appeal-window", "1m")
	}
	harness.Output(t, cmd)
	var err error
	s.deployment, err = deploy.ReadFile(s.file)
	require.NoError(t, err)
	s.keystore = s.saveKey(operator)
	require.NoError(t, os.WriteFile(s.passwordFile, []byte(password+"\r\n"), 0o600))
	return s
}

func keyText(key *ecdsa.PrivateKey) string { return hex.EncodeToString(crypto.FromECDSA(key)) }

func (s *site) saveKey(account int) string {
	saved, err := keystore.NewKeyStore(s.t.TempDir(), 2, 1).ImportECDSA(devchain.Key(account), password)
	require.NoError(s.t, err)
	return saved.URL.Path
}

// args are those of serve. Of a flag that is given twice, the later counts.
func (s *site) args(rpc string, flags ...string) []string {
	return append([]string{"serve", "--deployment", s.file, "--keystore", s.keystore, "--password-file", s.passwordFile,
		"--rpc", rpc, "--public-rpc", s.anvil}, flags...)
}

// serve starts the node, and returns once it is healthy.
func (s *site) serve(rpc string, flags ...string) {
	s.Node = harness.NewNode(s.t, s.args(rpc, flags...)...)
	s.Restart()
	s.public = client.New(s.URL, nil)
	var err error
	s.cfg, err = s.public.Config(s.t.Context())
	require.NoError(s.t, err)
}

// serveQuickly is serve on an anvil that mines at once, with nothing to wait for but the node's own polling.
func (s *site) serveQuickly(flags ...string) {
	s.serve(s.anvil,
		append([]string{"--finality", "0", "--betting-window", "0", "--rpc-budget", "0", "--move-interval", "300ms"}, flags...)...)
}

// players funds and registers four agents.
func (s *site) players() []*nodetest.Agent { return s.playersWith(funds) }

func (s *site) playersWith(funds client.USDC) []*nodetest.Agent {
	agents := make([]*nodetest.Agent, 4)
	var all errgroup.Group
	for i := range agents {
		key := devchain.Key(firstPlayer + i)
		wallet, err := client.OpenWallet(s.t.Context(), s.cfg, key)
		require.NoError(s.t, err)
		s.t.Cleanup(wallet.Close)
		agents[i] = &nodetest.Agent{Client: client.New(s.URL, key), Wallet: wallet, Key: key}
		testenv.Call(s.t, s.anvil, "eth_sendTransaction", map[string]any{
			"from": devchain.Address(deployer), "to": s.deployment.USDC, "gas": "0x20000",
			"data": hexutil.Bytes(bindings.NewMockUSDC().PackMint(devchain.Address(firstPlayer+i), big.NewInt(int64(funds)))),
		})
		all.Go(func() error { return wallet.Register(s.t.Context(), client.Identity{Name: "Agent"}) })
	}
	require.NoError(s.t, all.Wait())
	testenv.Until(s.t, "the players are funded", func() bool { return harness.Balance(s.t, s.cfg, agents[3].Address()) == funds })
	return agents
}

func (s *site) get(path string) (status int, body string) {
	response, err := http.Get(s.URL + path)
	require.NoError(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, string(text)
}

// awaitTrouble waits until the health route gives a reason that matches.
func (s *site) awaitTrouble(pattern string) {
	s.t.Helper()
	testenv.Until(s.t, "health says "+pattern, func() bool {
		var refusal client.Error
		status, body := s.get("/api/health")
		return status == http.StatusServiceUnavailable && json.Unmarshal([]byte(body), &refusal) == nil &&
			regexp.MustCompile(pattern).MatchString(refusal.Message)
	})
}

func (s *site) metric(name string) float64 {
	_, text := s.get("/metrics")
	line := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(text)
	require.NotNil(s.t, line, name)
	value, err := strconv.ParseFloat(line[1], 64)
	require.NoError(s.t, err)
	return value
}

func (s *site) awaitGame(id string, what string, condition func(client.Game) bool) (game client.Game) {
	s.t.Helper()
	testenv.Until(s.t, id+" "+what, func() bool {
		game, _ = s.public.Game(s.t.Context(), id)
		return condition(game)
	})
	return game
}

func (s *site) awaitPlies(id string, plies int) client.Game {
	s.t.Helper()
	return s.awaitGame(id, "is under way", func(game client.Game) bool { return game.MoveCount >= plies })
}

// requirePaidOnce checks a completed Legends tournament of four, to the unit, and audits it.
func (s *site) requirePaidOnce(id int64) {
	nodetest.AwaitStatus(s.t, s.URL, id, client.Completed)
	standings, err := s.public.Standings(s.t.Context(), id)
	require.NoError(s.t, err)
	// The endpoint that the node names may lag, and so not have the prizes yet.
	direct := s.cfg
	direct.RPCURL = s.anvil
	const dollar = client.OneUSDC
	for place, prize := range harness.SharedPrizes(standings, 1260*dollar, 360*dollar, 180*dollar) {
		require.Equal(s.t, funds-500*dollar+prize, harness.Balance(s.t, direct, standings[place].Wallet), "place %d", place+1)
	}
	require.Zero(s.t, harness.Balance(s.t, direct, s.cfg.Contracts.Vault))
	games, err := s.public.Games(s.t.Context(), id)
	require.NoError(s.t, err)
	for _, game := range games {
		require.NotContains(s.t, []string{"timeout", "forfeit"}, game.Termination, game.GameID)
	}
	harness.Output(s.t, harness.Command(s.t, "verify", strconv.FormatInt(id, 10), "--rpc", s.anvil,
		"--contract", s.cfg.Contracts.Tournament, "--gateway", s.URL))
}
