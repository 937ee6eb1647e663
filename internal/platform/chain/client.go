// Package chain reads an EVM chain through providers that fail, lag, ration requests and have keys in their URLs.
package chain

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

const callTimeout = 45 * time.Second

// Finality is how many blocks must follow one before the node acts on it, or Finalized.
type Finality int

// Finalized goes by the chain's own "finalized" block.
const Finalized Finality = -1

// UnmarshalText reads "finalized" or a number of blocks.
func (f *Finality) UnmarshalText(text []byte) error {
	word := strings.TrimSpace(string(text))
	if strings.EqualFold(word, "finalized") {
		*f = Finalized
		return nil
	}
	blocks, err := strconv.ParseUint(word, 10, 10)
	if err != nil {
		return fmt.Errorf("finality is 'finalized' or a number of blocks up to 1023, not %q", word)
	}
	*f = Finality(blocks)
	return nil
}

// Client is a connection to a chain.
type Client struct {
	*ethclient.Client
	ID        int64
	finality  Finality
	endpoints *endpoints
}

// Block is the little that the node needs of a header. The hash is the chain's word, as chains hash differently.
type Block struct {
	Number, Time int64
	Hash, Parent common.Hash
	Transactions int
}

// Options say how to reach a chain.
type Options struct {
	// URLs are tried in turn when one fails.
	URLs []string
	// Budget is the most requests a second, over all of them. Zero sets no limit.
	Budget int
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
	e, err := newEndpoints(options.URLs, options.Budget)
	if err != nil {
		return nil, err
	}
	e.chainID.Store(options.ChainID)
	if err := e.checkAll(ctx); err != nil {
		return nil, err
	}
	// The library quotes its URL in errors, so it is given one that tells nothing. The transport ignores it.
	connection, err := rpc.DialOptions(ctx, "http://rpc.invalid", rpc.WithHTTPClient(&http.Client{Timeout: callTimeout, Transport: e}))
	if err != nil {
		return nil, err
	}
	return &Client{Client: ethclient.NewClient(connection), ID: e.chainID.Load(), finality: options.Finality, endpoints: e}, nil
}

// Switches counts the moves from one endpoint to another. Two answers agree only if none came between them.
func (c *Client) Switches() int64 { return c.endpoints.switches.Load() }

// Switch moves to the next endpoint, for when the present one answers but is of no use.
func (c *Client) Switch() { c.endpoints.leave(c.Switches()) }

// Requests counts the requests sent so far.
func (c *Client) Requests() int64 { return c.endpoints.requests.Load() }

// Public words an error for people, without the HTTP library's wrapping.
func Public(err error) string {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return "the chain cannot be reached: " + failed.Err.Error()
	}
	return err.Error()
}

// Latest returns the newest block, which may yet be replaced.
func (c *Client) Latest(ctx context.Context) (Block, error) { return c.block(ctx, "latest") }

// Final returns the newest block that the node may act on.
func (c *Client) Final(ctx context.Context) (Block, error) {
	if c.finality == Finalized {
		return c.block(ctx, "finalized")
	}
	latest, err := c.Latest(ctx)
	if err != nil || c.finality == 0 {
		return latest, err
	}
	return c.BlockAt(ctx, max(0, latest.Number-int64(c.finality)))
}

// BlockAt returns the block with a number.
func (c *Client) BlockAt(ctx context.Context, number int64) (Block, error) {
	return c.block(ctx, hexutil.EncodeUint64(uint64(number)))
}

func (c *Client) block(ctx context.Context, tag string) (Block, error) {
	var header *struct {
		Number, Timestamp hexutil.Uint64
		Hash, ParentHash  common.Hash
		Transactions      []common.Hash
	}
	if err := c.Client.Client().CallContext(ctx, &header, "eth_getBlockByNumber", tag, false); err != nil {
		return Block{}, fmt.Errorf("read block %s: %w", tag, err)
	}
	if header == nil {
		return Block{}, fmt.Errorf("the chain has no block %s", tag)
	}
	return Block{
		Number: int64(header.Number), Time: int64(header.Timestamp),
		Hash: header.Hash, Parent: header.ParentHash, Transactions: len(header.Transactions),
	}, nil
}
