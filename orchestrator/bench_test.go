package orchestrator_test

import (
	"log/slog"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// BenchmarkSignedMove plays the same game of 80 plies with and without signers, from the engine down to the disk.
func BenchmarkSignedMove(b *testing.B) {
	ctx, db, log := b.Context(), storetest.Open(b), slog.New(slog.DiscardHandler)
	cfg := orchestrator.Config{Deployment: protocol.Deployment{ChainID: 31337}, Store: db, Log: log}
	client, err := chain.Dial(ctx, testenv.Anvil(b), 0)
	require.NoError(b, err)
	defer client.Close()
	cfg.Sender, err = outbox.NewSender(ctx, client, db, operator, log)
	require.NoError(b, err)
	cfg.Index, err = indexer.New(ctx, client, db, cfg.Deployment, log)
	require.NoError(b, err)
	require.NoError(b, cfg.Index.ReadHead(ctx))
	cfg.Engine, err = play.New(ctx, db, log)
	require.NoError(b, err)
	o, err := orchestrator.New(ctx, cfg)
	require.NoError(b, err)
	require.NoError(b, cfg.Engine.Resume(ctx))
	go cfg.Engine.Run(ctx)
	host, err := o.Host(ctx, 1)
	require.NoError(b, err)
	defer host.Close()

	var id play.ID
	var used [2]time.Duration
	moves := longGame(b, 80)
	for b.Loop() {
		for signers, key := range []string{"", devchain.Address(1).Hex()} {
			id++
			players := [2]play.Player{{Wallet: "w", MoveKey: key}, {Wallet: "b", MoveKey: key}}
			terms := &play.Terms{ID: id, BaseSeconds: 300, Players: players}
			require.NoError(b, host.Start(ctx, func(*store.Tx) error { return nil }, terms))
			actions := make([]play.Action, len(moves))
			for ply, uci := range moves {
				digest := cfg.Deployment.SignedGame(int64(id)).Move(ply+1, signed.HashMoves(common.Hash{}, moves[:ply+1]...))
				signature, _ := signed.Sign(devchain.Key(1), digest)
				actions[ply] = play.Action{Game: id, Wallet: terms.Players[ply%2].Wallet, Move: uci, Signature: hexutil.Encode(signature)}
			}
			before := cpuTime(b)
			for _, action := range actions {
				played, err := cfg.Engine.Act(ctx, action)
				require.NoError(b, err)
				require.Equal(b, terms.HasSigner(), played.Receipt != nil)
			}
			used[signers] += cpuTime(b) - before
		}
	}
	b.ReportMetric(float64(used[0].Microseconds())/float64(b.N*len(moves)), "cpu-µs/unsigned")
	b.ReportMetric(float64(used[1].Microseconds())/float64(b.N*len(moves)), "cpu-µs/signed")
	b.ReportMetric(used[1].Seconds()/used[0].Seconds(), "signed/unsigned")
}

func longGame(b testing.TB, plies int) (moves []string) {
	for board := rules.NewGame(); len(moves) < plies; {
		require.NotEmpty(b, board.Legal())
		move, err := board.Parse(board.Legal()[7*len(moves)%len(board.Legal())])
		require.NoError(b, err)
		board.Play(move)
		moves = append(moves, move.UCI)
	}
	return moves
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
