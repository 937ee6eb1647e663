package serve_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"golang.org/x/time/rate"
)

// poorEndpoint stands before anvil, and behaves as the worst public endpoint of Monad might.
type poorEndpoint struct {
	url, upstream string
	limit         *rate.Limiter

	mu   sync.Mutex
	down bool
	// faults turns on the lost replies and dropped transactions.
	faults bool
	// counts holds how often each method was called, and each fault happened.
	counts map[string]int
	seen   map[string]bool
	// beforeBroadcast, if set, runs once, when the next new transaction arrives.
	beforeBroadcast func()
}

type rpcCall struct {
	JSONRPC string            `json:"jsonrpc"`
	ID      json.RawMessage   `json:"id"`
	Method  string            `json:"method"`
	Params  []json.RawMessage `json:"params,omitempty"`
}

func newPoorEndpoint(t *testing.T, upstream string) *poorEndpoint {
	p := &poorEndpoint{upstream: upstream, limit: rate.NewLimiter(20, 20), counts: map[string]int{}, seen: map[string]bool{}}
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	p.url = server.URL
	return p
}

func (p *poorEndpoint) with(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (p *poorEndpoint) count(name string) (n int) {
	p.with(func() { n = p.counts[name] })
	return n
}

// fate decides what happens to a call, and counts it.
func (p *poorEndpoint) fate(call rpcCall) (fate string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.counts["calls"]++
	p.counts[call.Method]++
	defer func() { p.counts[fate]++ }()
	switch {
	case p.down:
		return "outage"
	case !p.limit.Allow():
		return "throttled"
	case call.Method == "eth_getLogs":
		var filter struct{ FromBlock, ToBlock hexutil.Uint64 }
		if json.Unmarshal(call.Params[0], &filter) != nil || filter.ToBlock-filter.FromBlock >= 100 {
			return "too wide"
		}
	case call.Method == "eth_getTransactionByHash":
		return "unknown"
	case call.Method == "eth_sendRawTransaction" && p.faults && !p.seen[string(call.Params[0])]:
		p.seen[string(call.Params[0])] = true
		if p.beforeBroadcast != nil {
			p.beforeBroadcast()
			p.beforeBroadcast = nil
		}
		return []string{"served", "dropped", "broadcast's reply lost"}[len(p.seen)%3]
	}
	if p.faults && p.counts["calls"]%11 == 0 {
		return "reply lost"
	}
	return "served"
}

func (p *poorEndpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var call rpcCall
	if json.NewDecoder(r.Body).Decode(&call) != nil {
		http.Error(w, "no batches", http.StatusBadRequest)
		return
	}
	answer := func(field string) { fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, call.ID, field) }
	switch fate := p.fate(call); fate {
	case "outage":
		http.Error(w, "down", http.StatusBadGateway)
	case "throttled":
		http.Error(w, "slow down", http.StatusTooManyRequests)
	case "too wide":
		answer(`"error":{"code":-32614,"message":"at most 100 blocks"}`)
	case "unknown":
		answer(`"result":null`)
	case "dropped":
		answer(fmt.Sprintf(`"result":"0x%064x"`, 0))
	default:
		body, _ := json.Marshal(call)
		response, err := http.Post(p.upstream, "application/json",
			bytes.NewReader(bytes.ReplaceAll(body, []byte(`"pending"`), []byte(`"latest"`))))
		if err != nil {
			panic(http.ErrAbortHandler)
		}
		defer response.Body.Close()
		if fate != "served" {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.Copy(w, response.Body)
	}
}
