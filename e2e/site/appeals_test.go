package site_test

import (
	"archive/zip"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

func TestLongAnAppealIsShownAsItGoesAndTheMoneyWaits(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	rpc := testenv.Anvil(t)
	n := nodetest.Start(t, func(cfg *node.Config) {
		cfg.RPC, cfg.BettingWindow, cfg.Dev.AppealWindow = rpc, time.Hour, time.Hour
	})
	d, at := drive(t, n.URL), n.Deployment
	agents := d.register(named("Ada", "Bishop", "Fan")...)
	// The first to enter has White in a match.
	white, black, fan := agents[0], agents[1], agents[2]
	d.create(client.NewTournament{
		Format: "round-robin", MaxPlayers: new(2), BaseTimeSeconds: new(3600), EntryFee: new(10 * client.OneUSDC),
	})
	for _, player := range []*nodetest.Agent{white, black} {
		d.send(player, at.USDCToken().Approve(at.Tournament, (10*client.OneUSDC).Units()))
		d.send(player, at.EnterSigning(1, common.HexToAddress(player.Address())))
	}
	pool := d.awaitPool(topBoard).PoolID
	require.NoError(t, fan.Wallet.Bet(t.Context(), pool, client.WhiteWins, 10*client.OneUSDC))
	game := at.SignedGame(pool)
	sign := func(who *nodetest.Agent, digest common.Hash) []byte {
		signature, err := signed.Sign(who.Key, digest)
		require.NoError(t, err)
		return signature
	}
	browse(t, "appeal.js", d.url, steps{
		"fan": func() any { return fan.Address() },
		"appeal": do(func() {
			d.closeBets()
			d.awaitGame(topBoard, client.GameInProgress)
			d.send(white, at.Appeal(pool, signed.Evidence{}))
		}),
		"move on chain": do(func() {
			d.send(white, at.MoveOnChain(pool, "e2e4", sign(white, game.Move(1, signed.HashMoves(common.Hash{}, "e2e4")))))
		}),
		"resign on chain": do(func() {
			d.send(black, at.Answer(pool, signed.Evidence{Resignation: sign(black, game.Resignation(1))}))
		}),
		"a minute passes": do(func() { d.skip(time.Minute) }),
		"an hour passes":  do(func() { d.skip(time.Hour) }),
	})
}

// What the recording holds is listed in e2e/tournament/testdata/releases.
func TestLongTheEarlierContractsKeepTheirPagesAndStillPay(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.NewNode(t, "dev", "--rpc-listen", harness.Address(t), "--bare")
	files, err := zip.OpenReader("../tournament/testdata/releases/abb91df-sqlite.zip")
	require.NoError(t, err)
	defer files.Close()
	require.NoError(t, os.CopyFS(n.Data, files))
	n.Restart()
	// The node upgrades once nothing is in play, and may begin before it has answered.
	_, _ = nodetest.Admin(n.URL).CancelTournament(t.Context(), 3)
	testenv.Until(t, "the node has upgraded", func() bool {
		cfg, _ := client.New(n.URL, nil).Config(t.Context())
		return cfg.Previous.Tournament != ""
	})
	browse(t, "earlier.js", n.URL, steps{"keys": func() any {
		var keys []string
		for account := 2; account <= 7; account++ {
			keys = append(keys, hexutil.Encode(crypto.FromECDSA(devchain.Key(account))))
		}
		return keys
	}})
}
