// Package chaintest stands in for an RPC provider, in front of a chain of the test's own.
package chaintest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"
)

// Backend answers one JSON-RPC call.
type Backend func(ctx context.Context, method string, params ...any) (any, error)

// Direct is the chain itself.
func Direct(t testing.TB, url string) Backend {
	chain, err := rpc.Dial(url)
	require.NoError(t, err)
	t.Cleanup(chain.Close)
	return func(ctx context.Context, method string, params ...any) (result any, err error) {
		err = chain.CallContext(ctx, &result, method, params...)
		return result, err
	}
}

// Serve returns the URL of a backend. The calls of a batch reach it one by one, as they may behind a balancer.
func Serve(t testing.TB, backend Backend) string {
	type request struct {
		ID     any
		Method string
		Params []any
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		batched := bytes.HasPrefix(body, []byte("["))
		if !batched {
			body = []byte("[" + string(body) + "]")
		}
		var requests []request
		if json.Unmarshal(body, &requests) != nil {
			http.Error(w, "not JSON-RPC", http.StatusBadRequest)
			return
		}
		var answers []any
		for _, call := range requests {
			result, err := backend(r.Context(), call.Method, call.Params...)
			answers = append(answers, answer(call.ID, result, err))
		}
		if batched {
			_ = json.NewEncoder(w).Encode(answers)
		} else {
			_ = json.NewEncoder(w).Encode(answers[0])
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func answer(id, result any, err error) map[string]any {
	if err == nil {
		return map[string]any{"jsonrpc": "2.0", "id": id, "result": result}
	}
	refusal := map[string]any{"code": -32603, "message": err.Error()}
	if detailed, ok := errors.AsType[rpc.DataError](err); ok {
		refusal["data"] = detailed.ErrorData()
	}
	return map[string]any{"jsonrpc": "2.0", "id": id, "error": refusal}
}

// Balancer sends a seeded one in so many calls to the second backend, and the rest to the first.
func Balancer(first, second Backend, oneIn int) Backend {
	var mu sync.Mutex
	dice := rand.New(rand.NewPCG(1, 2))
	return func(ctx context.Context, method string, params ...any) (any, error) {
		mu.Lock()
		roll := dice.IntN(oneIn)
		mu.Unlock()
		if roll == 0 {
			return second(ctx, method, params...)
		}
		return first(ctx, method, params...)
	}
}

// Behind is a backend that lacks the chain's newest blocks. As Monad's does, it answers eth_getLogs for the blocks
// that it has, with no error, even when it is asked for one block by its hash.
func Behind(chain Backend, blocks uint64) Backend {
	return func(ctx context.Context, method string, params ...any) (any, error) {
		newest, err := chain(ctx, "eth_blockNumber")
		if err != nil {
			return nil, err
		}
		head := max(number(newest), blocks) - blocks
		tip := hexutil.EncodeUint64(head)
		// These methods name their block in this parameter.
		at, namesBlock := map[string]int{
			"eth_getBlockByNumber": 0, "eth_call": 1, "eth_estimateGas": 1,
			"eth_getBalance": 1, "eth_getCode": 1, "eth_getTransactionCount": 1,
		}[method]
		switch {
		case method == "eth_blockNumber":
			return tip, nil
		case !namesBlock:
		case len(params) == at:
			params = append(params, tip)
		case params[at] == "latest" || params[at] == "pending":
			params[at] = tip
		case number(params[at]) > head && at == 0:
			return nil, nil
		case number(params[at]) > head:
			return nil, errors.New("block requested not found")
		}
		result, err := chain(ctx, method, params...)
		return upTo(head, result), err
	}
}

// upTo drops the logs and receipts of later blocks from a result.
func upTo(head uint64, result any) any {
	switch result := result.(type) {
	case map[string]any:
		if number(result["blockNumber"]) > head {
			return nil
		}
	case []any:
		kept := []any{}
		for _, item := range result {
			if upTo(head, item) != nil {
				kept = append(kept, item)
			}
		}
		return kept
	}
	return result
}

// number is 0 for anything but a number in hex.
func number(value any) uint64 {
	text, _ := value.(string)
	n, _ := hexutil.DecodeUint64(text)
	return n
}

// Remembering is Monad's transaction pool, which gives the same bytes the same verdict again without another look.
// New bytes are refused while refuse says so.
func Remembering(chain Backend, refuse func() bool) Backend {
	var verdicts sync.Map
	return func(ctx context.Context, method string, params ...any) (any, error) {
		if method != "eth_sendRawTransaction" {
			return chain(ctx, method, params...)
		}
		verdict, _ := verdicts.LoadOrStore(params[0], sync.OnceValues(func() (any, error) {
			if refuse() {
				return nil, errors.New("Signer had insufficient balance") //nolint:staticcheck // These are Monad's words.
			}
			return chain(ctx, method, params...)
		}))
		return verdict.(func() (any, error))()
	}
}
