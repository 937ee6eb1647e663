package chain

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	attemptTimeout = 12 * time.Second
	retryPause     = 200 * time.Millisecond
	maxAnswerBytes = 64 << 20
)

// errOtherChain marks an endpoint that must never be used, as opposed to one that is down.
var errOtherChain = errors.New("is of another chain")

// endpoints is an http.RoundTripper that keeps to one RPC endpoint while it answers and then moves to the next,
// all under one budget. Its errors name an endpoint by its host alone, since the rest may hold a key.
type endpoints struct {
	list      []*endpoint
	transport http.RoundTripper
	budget    *rate.Limiter
	// chainID is the id that every endpoint must have, or 0 until the first has answered.
	chainID atomic.Int64
	// switches counts the moves from one endpoint to the next, and so says which is in use.
	switches, requests atomic.Int64
}

type endpoint struct {
	url     *url.URL
	checked atomic.Bool
}

func newEndpoints(addresses []string, perSecond int) (*endpoints, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	e := &endpoints{transport: transport, budget: rate.NewLimiter(rate.Inf, 1)}
	if perSecond > 0 {
		e.budget.SetLimit(rate.Limit(perSecond))
	}
	for i, address := range addresses {
		parsed, err := url.Parse(strings.TrimSpace(address))
		if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
			return nil, fmt.Errorf("RPC address %d is not an http or https URL, such as http://127.0.0.1:8545", i+1)
		}
		e.list = append(e.list, &endpoint{url: parsed})
	}
	if len(e.list) == 0 {
		return nil, errors.New("no RPC address is given")
	}
	return e, nil
}

// checkAll refuses an endpoint of another chain, and a list of which none answers.
func (e *endpoints) checkAll(ctx context.Context) error {
	var failures []error
	for _, target := range e.list {
		err := e.check(ctx, target)
		if err != nil && !errors.Is(err, errOtherChain) && wait.Sleep(ctx, retryPause, nil) {
			err = e.check(ctx, target)
		}
		if errors.Is(err, errOtherChain) {
			return err
		} else if err != nil {
			failures = append(failures, err)
		}
	}
	if len(failures) == len(e.list) {
		return fmt.Errorf("no chain answers: %w", errors.Join(failures...))
	}
	return nil
}

// check asks an endpoint for its chain before its first use.
func (e *endpoints) check(ctx context.Context, target *endpoint) error {
	if target.checked.Load() {
		return nil
	}
	_, body, err := e.post(ctx, target, []byte(`{"jsonrpc":"2.0","id":1,"method":"eth_chainId","params":[]}`))
	if err != nil {
		return err
	}
	var answer struct{ Result hexutil.Uint64 }
	if json.Unmarshal(body, &answer) != nil || answer.Result == 0 {
		return fmt.Errorf("%s does not answer as a chain's JSON-RPC does", target.url.Host)
	}
	if e.chainID.CompareAndSwap(0, int64(answer.Result)); e.chainID.Load() != int64(answer.Result) {
		return fmt.Errorf("the RPC endpoint at %s %w: its id is %d, not %d", target.url.Host, errOtherChain, answer.Result, e.chainID.Load())
	}
	target.checked.Store(true)
	return nil
}

// RoundTrip tries each endpoint, and then the first again. Every call that the node makes is safe to repeat.
func (e *endpoints) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	call, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	for attempt := 0; ; attempt++ {
		turn := e.switches.Load()
		target := e.list[turn%int64(len(e.list))]
		if err = e.check(r.Context(), target); err == nil {
			var status int
			var answer []byte
			if status, answer, err = e.post(r.Context(), target, call); err == nil {
				return &http.Response{StatusCode: status, Status: http.StatusText(status), Body: io.NopCloser(bytes.NewReader(answer)), Request: r}, nil
			}
		}
		if r.Context().Err() != nil {
			return nil, err
		}
		e.leave(turn)
		if attempt == len(e.list) || attempt == len(e.list)-1 && !wait.Sleep(r.Context(), retryPause, nil) {
			return nil, err
		}
	}
}

// leave moves to the next endpoint, unless another request has already.
func (e *endpoints) leave(turn int64) {
	if len(e.list) > 1 {
		e.switches.CompareAndSwap(turn, turn+1)
	}
}

// post fails if the endpoint is at fault. A refusal of the call itself, such as too wide a range, is an answer.
func (e *endpoints) post(ctx context.Context, target *endpoint, call []byte) (status int, answer []byte, err error) {
	if err := e.budget.Wait(ctx); err != nil {
		return 0, nil, err
	}
	e.requests.Add(1)
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.url.String(), bytes.NewReader(call))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Transport: e.transport}).Do(request)
	if err != nil {
		return 0, nil, fmt.Errorf("%s: %w", target.url.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if status = response.StatusCode; status != http.StatusOK && status != http.StatusBadRequest && status != http.StatusRequestEntityTooLarge {
		return 0, nil, fmt.Errorf("%s answered %s", target.url.Host, response.Status)
	}
	answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	return status, answer, err
}
