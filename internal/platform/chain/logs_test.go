package chain_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
)

var ours, system = common.Address{1}, common.Address{2}

// history is a made-up chain: for each block, the contracts that log in it. It serves ranges of 100 blocks.
type history [][]common.Address

func (h history) logs(number uint64) (logs []any) {
	for _, address := range h[number] {
		logs = append(logs, map[string]any{
			"address": address, "blockNumber": hexutil.EncodeUint64(number),
			"topics": []any{}, "data": "0x", "transactionHash": common.Hash{},
		})
	}
	return logs
}

func (h history) answer(_ context.Context, method string, params ...any) (any, error) {
	number := func(value any) uint64 { return hexutil.MustDecodeUint64(value.(string)) }
	switch method {
	case "eth_getBlockByNumber":
		return map[string]any{"number": params[0], "transactions": make([]common.Hash, len(h[number(params[0])]))}, nil
	case "eth_getBlockReceipts":
		return []any{map[string]any{"blockNumber": params[0], "logs": h.logs(number(params[0]))}}, nil
	case "eth_getLogs":
		filter, found := params[0].(map[string]any), []any{}
		from, to := number(filter["fromBlock"]), number(filter["toBlock"])
		if to-from >= 100 {
			return nil, errors.New("range too wide")
		}
		for block := from; block <= to; block++ {
			for _, log := range h.logs(block) {
				if slices.Contains(filter["address"].([]any), any(hexutil.Encode(log.(map[string]any)["address"].(common.Address).Bytes()))) {
					found = append(found, log)
				}
			}
		}
		return found, nil
	}
	return hexutil.EncodeUint64(uint64(len(h) - 1)), nil // The height does for a chain id too.
}

// newHistory has a log of ours in one block in twenty, and in the last.
func newHistory(blocks int, others func(dice *rand.Rand) []common.Address) (h history, want []uint64) {
	dice := rand.New(rand.NewPCG(3, 4))
	for number := range blocks {
		h = append(h, others(dice))
		if dice.IntN(20) == 0 || number == blocks-1 {
			h[number], want = append(h[number], ours), append(want, uint64(number))
		}
	}
	return h, want
}

func quiet(*rand.Rand) []common.Address  { return nil }
func steady(*rand.Rand) []common.Address { return []common.Address{system} }
func busy(dice *rand.Rand) []common.Address {
	return []common.Address{common.BigToAddress(big.NewInt(dice.Int64()))}
}

// readAll returns the blocks of our logs, and the requests that it took.
func readAll(t *testing.T, h history, provider chaintest.Backend) (blocks []uint64, requests int64, err error) {
	client, err := chain.Dial(t.Context(), chaintest.Serve(t, provider), 0)
	require.NoError(t, err)
	defer client.Close()
	last := len(h) - 1
	logs, err := client.Logs(ours).Read(t.Context(), 0, chain.Block{Number: int64(last), Transactions: len(h[last])})
	for _, log := range logs {
		blocks = append(blocks, log.BlockNumber)
	}
	return blocks, client.Requests(), err
}

func TestEveryLogIsReadHoweverFarABackendLags(t *testing.T) {
	t.Parallel()
	for name, others := range map[string]func(*rand.Rand) []common.Address{"quiet": quiet, "steady": steady, "busy": busy} {
		h, want := newHistory(1000, others)
		for _, lag := range []uint64{2, 150, 900} {
			got, _, err := readAll(t, h, chaintest.Balancer(h.answer, chaintest.Behind(h.answer, lag), 4))
			require.NoError(t, err, "%s, %d behind", name, lag)
			require.Equal(t, want, got, "%s, %d behind", name, lag)
		}
	}
}

func TestLogsThatNoBackendGivesAreAnErrorAndNotAGap(t *testing.T) {
	t.Parallel()
	h, _ := newHistory(50, quiet)
	_, _, err := readAll(t, h, func(ctx context.Context, method string, params ...any) (any, error) {
		if method == "eth_getLogs" {
			return chaintest.Behind(h.answer, 1)(ctx, method, params...)
		}
		return h.answer(ctx, method, params...)
	})
	require.ErrorContains(t, err, "the logs of block 49 are missing")
}

func TestCatchingUpTakesFewRequestsForEachRange(t *testing.T) {
	t.Parallel()
	const ranges = 100
	for name, c := range map[string]struct {
		others func(*rand.Rand) []common.Address
		most   float64
	}{"steady": {steady, 1.3}, "busy": {busy, 4.5}, "quiet": {quiet, 12}} {
		h, want := newHistory(100*ranges, c.others)
		got, requests, err := readAll(t, h, h.answer)
		require.NoError(t, err)
		require.Equal(t, want, got)
		t.Logf("%s: %.2f requests for 100 blocks", name, float64(requests)/ranges)
		require.LessOrEqual(t, float64(requests)/ranges, c.most, name)
	}
}
