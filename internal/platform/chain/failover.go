package chain

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const retryPause = 200 * time.Millisecond

var (
	// ErrOtherChain marks an endpoint that must never be used, as opposed to one that is down.
	ErrOtherChain = errors.New("is of another chain")
	errNoChainID  = errors.New("refuses to give its chain id")
)

// Unreachable tells a fault of the connection from an answer.
func Unreachable(err error) bool {
	failure, ok := errors.AsType[rpc.HTTPError](err)
	return ok && failure.StatusCode == http.StatusBadGateway
}

// failover is an http.RoundTripper that keeps to one endpoint while it answers and then moves to the next, all under
// one budget of requests.
type failover struct {
	endpoints []*endpoint
	budget    *rate.Limiter
	patience  time.Duration
	// chainID is the id that every endpoint must have, or 0 until the first has answered.
	chainID atomic.Int64
	// switches counts the moves from one endpoint to the next, and so says which is in use.
	switches, requests atomic.Int64
}

func newFailover(options Options) (*failover, error) {
	f := &failover{budget: rate.NewLimiter(rate.Inf, 1), patience: options.Patience}
	f.chainID.Store(options.ChainID)
	if options.Budget > 0 {
		f.budget.SetLimit(rate.Limit(options.Budget))
	}
	for _, address := range options.URLs {
		target, err := newEndpoint(address)
		if err != nil {
			return nil, err
		}
		f.endpoints = append(f.endpoints, target)
	}
	if len(f.endpoints) == 0 {
		return nil, errors.New("no RPC address is given")
	}
	return f, nil
}

// checkAll refuses an endpoint of another chain, and a list of which none answers.
func (f *failover) checkAll(ctx context.Context) error {
	var failures []error
	for _, target := range f.endpoints {
		refused := func(err error) bool { return errors.Is(err, errNoChainID) }
		_, err := RetryFor(ctx, f.patience, refused, func() (any, error) { return nil, f.check(ctx, target) })
		if err != nil && !errors.Is(err, ErrOtherChain) && wait.Sleep(ctx, retryPause, nil) {
			err = f.check(ctx, target)
		}
		if errors.Is(err, ErrOtherChain) {
			return err
		}
		if err != nil {
			failures = append(failures, err)
		}
	}
	if len(failures) == len(f.endpoints) {
		return fmt.Errorf("no chain answers: %w", errors.Join(failures...))
	}
	return nil
}

// check asks an endpoint for its chain before its first use.
func (f *failover) check(ctx context.Context, target *endpoint) error {
	if target.checked.Load() {
		return nil
	}
	response, err := f.ask(ctx, target, []byte(`{"jsonrpc":"2.0","id":1,"method":"eth_chainId","params":[]}`))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct {
		Result hexutil.Uint64
		Error  struct{ Message string }
	}
	_ = json.NewDecoder(response.Body).Decode(&answer) // Anything but JSON-RPC leaves both fields empty.
	host, id := target.name(), int64(answer.Result)
	if answer.Error.Message != "" {
		return fmt.Errorf("%s %w: %.200q", host, errNoChainID, answer.Error.Message)
	}
	if id == 0 {
		return fmt.Errorf("%s does not answer as a chain's JSON-RPC does", host)
	}
	f.chainID.CompareAndSwap(0, id)
	if wanted := f.chainID.Load(); id != wanted {
		return fmt.Errorf("the RPC endpoint at %s %w: its id is %d, not %d", host, ErrOtherChain, id, wanted)
	}
	target.checked.Store(true)
	return nil
}

// RoundTrip tries each endpoint, and then the first again. Every call is safe to repeat.
func (f *failover) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	call, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	ctx := r.Context()
	for attempt := range len(f.endpoints) + 1 {
		if attempt == len(f.endpoints) {
			wait.Sleep(ctx, retryPause, nil)
		}
		turn := f.switches.Load()
		target := f.endpoints[turn%int64(len(f.endpoints))]
		var response *http.Response
		err = f.check(ctx, target)
		if err == nil {
			response, err = f.ask(ctx, target, call)
		}
		if err == nil {
			return response, nil
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		f.leave(turn)
	}
	// The RPC library would put an error behind a method and a URL. It gives a response's status and body as they are.
	return newResponse(http.StatusBadGateway, "the chain cannot be reached", []byte(err.Error())), nil
}

// leave moves to the next endpoint, unless another request has already.
func (f *failover) leave(turn int64) {
	if len(f.endpoints) > 1 {
		f.switches.CompareAndSwap(turn, turn+1)
	}
}

type budgetKey struct{}

// WithBudget returns a context whose requests also wait for a limiter, on whichever client. Nil lifts an earlier one.
func WithBudget(ctx context.Context, budget *rate.Limiter) context.Context {
	return context.WithValue(ctx, budgetKey{}, budget)
}

func (f *failover) awaitBudgets(ctx context.Context) error {
	if budget, _ := ctx.Value(budgetKey{}).(*rate.Limiter); budget != nil {
		if err := budget.Wait(ctx); err != nil {
			return err
		}
	}
	return f.budget.Wait(ctx)
}

func (f *failover) ask(ctx context.Context, target *endpoint, call []byte) (*http.Response, error) {
	busy := func(err error) bool { return errors.Is(err, errBusy) }
	return RetryFor(ctx, f.patience, busy, func() (*http.Response, error) {
		if err := f.awaitBudgets(ctx); err != nil {
			return nil, err
		}
		f.requests.Add(1)
		status, answer, err := target.ask(ctx, call)
		if err != nil {
			return nil, err
		}
		return newResponse(status, http.StatusText(status), answer), nil
	})
}

func newResponse(code int, status string, body []byte) *http.Response {
	return &http.Response{StatusCode: code, Status: status, Body: io.NopCloser(bytes.NewReader(body))}
}
