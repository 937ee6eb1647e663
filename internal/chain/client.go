// Package chain is the node's side of an EVM chain: which blocks are final, and the one sender of the
// operator's transactions.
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

const callTimeout = 15 * time.Second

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
	ID       int64
	finality Finality
}

// Block is the little that the node needs of a header. The hash is the chain's word, as chains hash differently.
type Block struct {
	Number, Time int64
	Hash, Parent common.Hash
	Transactions int
}

// Dial connects to a chain and learns its id.
func Dial(ctx context.Context, address string, finality Finality) (*Client, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	connection, err := rpc.DialOptions(ctx, address, rpc.WithHTTPClient(&http.Client{Timeout: callTimeout, Transport: transport}))
	if err != nil {
		return nil, fmt.Errorf("connect to the chain (an RPC address looks like http://127.0.0.1:8545): %w", err)
	}
	eth := ethclient.NewClient(connection)
	id, err := eth.ChainID(ctx)
	if err != nil {
		eth.Close()
		return nil, fmt.Errorf("no chain answers at the RPC address: %w", err)
	}
	return &Client{Client: eth, ID: id.Int64(), finality: finality}, nil
}

// Public returns an error's text without the RPC address in it, which may hold a key.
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
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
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
