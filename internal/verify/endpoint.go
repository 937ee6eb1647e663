package verify

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

const (
	widestRange    = 100_000
	narrowestRange = 100
	maxLogRequests = 20_000
	requestTimeout = 15 * time.Second
	// patience outlasts a limit on requests a minute.
	patience     = 75 * time.Second
	longestPause = 5 * time.Second
	// datedEvery is how many ranges a search goes back before it looks at the time.
	datedEvery = 10

	latest = int64(rpc.LatestBlockNumber)
)

var errSearchLimit = fmt.Errorf("the logs were not found in %d requests: use an RPC endpoint that serves wider ranges", maxLogRequests)

// endpoint reads a chain through a provider that may ration requests and ranges, and keeps no old state.
// It is not the node's chain.Client, which moves to another provider where this has to wait for its only one.
type endpoint struct {
	*ethclient.Client
	id          int64
	slow        func()
	span        int64
	logRequests int
}

type block struct{ number, time int64 }

func dial(ctx context.Context, address string, slow func()) (*endpoint, error) {
	if parsed, err := url.Parse(address); err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("the RPC address is not an http or https URL, such as http://127.0.0.1:8545")
	}
	connection, err := rpc.DialOptions(ctx, address, rpc.WithHTTPClient(&http.Client{Timeout: requestTimeout}))
	if err != nil {
		return nil, err
	}
	client := ethclient.NewClient(connection)
	// A wrong address is reported at once, and only a refusal is waited out.
	refused := func(err error) bool {
		_, answered := errors.AsType[rpc.Error](err)
		return answered || throttled(err)
	}
	id, err := persist(ctx, refused, func() (*big.Int, error) { return client.ChainID(ctx) })
	if err != nil {
		client.Close()
		return nil, fmt.Errorf("no chain answers at the RPC address: %w", err)
	}
	return &endpoint{Client: client, id: id.Int64(), slow: slow, span: widestRange}, nil
}

func throttled(err error) bool {
	refusal, ok := errors.AsType[rpc.HTTPError](err)
	return ok && refusal.StatusCode == http.StatusTooManyRequests
}

// passing is true of nearly any error, as providers word their limits in too many ways to match.
func passing(err error) bool { return !revert.Is(err) }

func persist[T any](ctx context.Context, again func(error) bool, ask func() (T, error)) (T, error) {
	deadline := time.Now().Add(patience)
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, longestPause) {
		answer, err := ask()
		if err == nil || !again(err) || time.Now().After(deadline) || !wait.Sleep(ctx, pause, nil) {
			return answer, err
		}
	}
}

// CallContract makes the endpoint an ethereum.ContractCaller that waits refusals out.
func (e *endpoint) CallContract(ctx context.Context, call ethereum.CallMsg, block *big.Int) ([]byte, error) {
	return persist(ctx, passing, func() ([]byte, error) { return e.Client.CallContract(ctx, call, block) })
}

// block takes a number, or latest.
func (e *endpoint) block(ctx context.Context, number int64) (block, error) {
	return persist(ctx, passing, func() (block, error) {
		var header *struct{ Number, Timestamp hexutil.Uint64 }
		if err := e.Client.Client().CallContext(ctx, &header, "eth_getBlockByNumber", rpc.BlockNumber(number), false); err != nil {
			return block{}, fmt.Errorf("read block %d: %w", number, err)
		}
		if header == nil {
			return block{}, fmt.Errorf("the RPC endpoint has no block %d: try one that keeps old blocks", number)
		}
		return block{int64(header.Number), int64(header.Timestamp)}, nil
	})
}

// blockNear returns a block within narrowestRange of the given time. It goes back by the chain's own pace
// and overshoots little, since a provider may have dropped blocks not much older.
func (e *endpoint) blockNear(ctx context.Context, at int64, head block) (number int64, err error) {
	early, late := head, head
	for step := int64(narrowestRange); early.time > at && early.number > 0; {
		late = early
		if early, err = e.block(ctx, max(0, late.number-step)); err != nil {
			return 0, err
		}
		covered := head.number - early.number
		ahead := float64(covered) * float64(early.time-at) / float64(max(1, head.time-early.time))
		step = min(int64(ahead), 4*covered) + covered/50 + narrowestRange
	}
	for late.number-early.number > narrowestRange {
		middle, err := e.block(ctx, (early.number+late.number)/2)
		if err != nil {
			return 0, err
		}
		if middle.time > at {
			late = middle
		} else {
			early = middle
		}
	}
	return early.number, nil
}

// filter picks logs, in any blocks.
type filter struct {
	addresses []common.Address
	topics    [][]common.Hash
}

// logs reads as many blocks as the provider will give, from one block towards another, and says how far it got.
func (e *endpoint) logs(ctx context.Context, f filter, start, towards int64) (logs []types.Log, reached int64, err error) {
	if e.logRequests++; e.logRequests > maxLogRequests {
		return nil, 0, errSearchLimit
	}
	for {
		reached = min(max(towards, start-e.span+1), start+e.span-1)
		from, to := min(start, reached), max(start, reached)
		narrow := to-from < narrowestRange
		logs, err = persist(ctx, func(err error) bool { return narrow || throttled(err) }, func() ([]types.Log, error) {
			return e.FilterLogs(ctx, ethereum.FilterQuery{FromBlock: big.NewInt(from), ToBlock: big.NewInt(to), Addresses: f.addresses, Topics: f.topics})
		})
		if err == nil {
			return logs, reached, nil
		}
		if narrow || ctx.Err() != nil {
			return nil, 0, fmt.Errorf("read the logs of blocks %d to %d: %w", from, to, err)
		}
		for e.span > to-from {
			e.span /= 10
		}
		if e.span == narrowestRange && e.slow != nil {
			e.slow()
		}
	}
}

// searchOn gives take the logs of each range from one block to another, until it has enough.
func (e *endpoint) searchOn(ctx context.Context, f filter, from, to int64, take func([]types.Log) (enough bool, err error)) error {
	for from <= to {
		logs, reached, err := e.logs(ctx, f, from, to)
		if err != nil {
			return err
		}
		if enough, err := take(logs); enough || err != nil {
			return err
		}
		from = reached + 1
	}
	return nil
}

// searchBack is searchOn into the past, as far as the earliest time at which what is still wanted can lie.
func (e *endpoint) searchBack(ctx context.Context, f filter, from int64, earliest func() int64, take func([]types.Log) (enough bool, err error)) error {
	for ranges := 1; from >= 0; ranges++ {
		logs, reached, err := e.logs(ctx, f, from, 0)
		if err != nil {
			return err
		}
		if enough, err := take(logs); enough || err != nil {
			return err
		}
		if ranges%datedEvery == 0 {
			if edge, err := e.block(ctx, reached); err != nil || edge.time < earliest() {
				return err
			}
		}
		from = reached - 1
	}
	return nil
}
