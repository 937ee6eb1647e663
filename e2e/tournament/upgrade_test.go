package tournament_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var lastRelease = filepath.Join(releasesDir, "abb91df-sqlite")

func TestLongADevUpgradeSurvivesKills(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	old, n := readRecording(t, lastRelease), startOnArchive(t, lastRelease+".zip")
	cfg, err := client.New(n.URL, nil).Config(t.Context())
	require.NoError(t, err)
	chain, err := ethclient.Dial(cfg.RPCURL)
	require.NoError(t, err)
	defer chain.Close()
	sent := func() uint64 {
		nonce, _ := chain.NonceAt(t.Context(), devchain.Address(node.DevOperator), nil) // The chain is down during a restart.
		return nonce
	}
	before := sent()
	// This bot runs through the upgrade, and has to move to the new contracts by itself.
	waiting := harness.Command(t, "bot", "--gateway", n.URL, "--join", "free", "--unsigned")
	waiting.Env = append(waiting.Env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(devchain.Key(8))))
	bot := harness.Start(t, waiting)
	awaitLine := func(line string) {
		testenv.Until(t, line, func() bool {
			require.True(t, bot.Running())
			return strings.Contains(bot.Log.String(), line)
		})
	}
	awaitLine("No Free tournament is open")
	finishLiveTournament(t, n.URL, old.Tokens)
	// Three transactions end the tournament, and the upgrade has eleven.
	for _, count := range []uint64{4, 5, 10, 12, 14} {
		testenv.Until(t, fmt.Sprint(count, " transactions are mined"), func() bool {
			require.True(t, n.Running())
			return sent() >= before+count
		})
		n.Launch()
	}
	checkUpgraded(t, n.URL, old)
	require.Equal(t, before+14, sent())
	nodetest.Create(t, n.URL, "free", 8)
	awaitLine("Entered tournament 4")
}

func TestLongADevUpgradeIsNotHeldUpByAHaltedTournament(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := startOnArchive(t, lastRelease+".zip")
	gateway, trust := client.New(n.URL, devchain.Key(playerAccounts[0])), client.Trust{Dir: t.TempDir()}
	first, err := gateway.Wallet(t.Context(), trust)
	require.NoError(t, err)
	first.Close()
	n.Kill()
	require.NoError(t, node.MarkRestored(t.Context(), n.Data, ""))
	n.Launch()
	testenv.Until(t, "the node has upgraded its contracts", func() bool {
		cfg, err := gateway.Config(t.Context())
		return err == nil && cfg.Previous.LastTournamentID == liveID
	})
	nodetest.AwaitStatus(t, n.URL, liveID, client.Cancelled)

	// This bot knew the old contracts, and follows by itself. It has paid them 500 USDC that did not come back.
	created := nodetest.Create(t, n.URL, "legends", 4)
	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Minute, errors.New("the bot has entered"))
	defer cancel()
	err = client.Bot{
		Gateway: n.URL, Key: devchain.Key(playerAccounts[0]), Player: nodetest.Brief(2), Trust: trust,
		Join: []string{fmt.Sprint(created.ID)}, Budget: 999 * client.OneUSDC, Unsigned: true,
	}.Run(ctx)
	require.ErrorContains(t, err, "already come to 500 of a budget of 999")
}
