// Package chain reads an EVM chain through providers that fail, lag, ration requests and have keys in their URLs.
package chain

import (
	"context"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// Client is a connection to a chain. Its errors name an endpoint by its host alone, since the rest may hold a key.
type Client struct {
	*ethclient.Client
	ID       int64
	finality Finality
	failover *failover
}

// Options say how to reach a chain.
type Options struct {
	// URLs are tried in turn when one fails.
	URLs []string
	// Budget is the most requests a second, over all of them. Zero sets no limit.
	Budget int
	// Patience is how long to wait for an endpoint that says it has had too many requests, before it counts as failed.
	Patience time.Duration
	// ChainID is the id that they must have. Zero takes that of the first to answer.
	ChainID  int64
	Finality Finality
}

// Dial connects to one endpoint of any chain.
func Dial(ctx context.Context, address string, finality Finality) (*Client, error) {
	return Connect(ctx, Options{URLs: []string{address}, Finality: finality})
}

// Connect connects to a chain, of which at least one endpoint has to answer.
func Connect(ctx context.Context, options Options) (*Client, error) {
	transport, err := newFailover(options)
	if err != nil {
		return nil, err
	}
	// The library quotes its URL in errors, so it is given one that tells nothing. The transport ignores it.
	connection, err := rpc.DialOptions(ctx, "http://rpc.invalid", rpc.WithHTTPClient(&http.Client{Transport: transport}))
	if err != nil {
		return nil, err
	}
	c := &Client{Client: ethclient.NewClient(connection), finality: options.Finality, failover: transport}
	if err := transport.checkAll(ctx); err != nil {
		c.Close()
		return nil, err
	}
	c.ID = transport.chainID.Load()
	return c, nil
}

// Close ends the connections.
func (c *Client) Close() {
	for _, target := range c.failover.endpoints {
		target.close()
	}
}

// Call makes any JSON-RPC call.
func (c *Client) Call(ctx context.Context, result any, method string, args ...any) error {
	return c.Client.Client().CallContext(ctx, result, method, args...)
}

// Switch moves to the next endpoint, for when the present one answers but is of no use.
func (c *Client) Switch() { c.failover.leave(c.failover.switches.Load()) }

// Requests counts the requests sent so far.
func (c *Client) Requests() int64 { return c.failover.requests.Load() }
