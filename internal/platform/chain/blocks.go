package chain

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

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

// Block is the little that the node needs of a header. The hash is the chain's word, as chains hash differently.
type Block struct {
	Number, Time int64
	Hash, Parent common.Hash
	Transactions int
}

type header struct {
	Number, Timestamp hexutil.Uint64
	Hash, ParentHash  common.Hash
	Transactions      []common.Hash
}

// block takes the answer to a request for the block with a tag, which may be an error or no header.
func (h *header) block(tag any, err error) (Block, error) {
	if err != nil {
		return Block{}, fmt.Errorf("read block %v: %w", tag, err)
	}
	if h == nil {
		return Block{}, fmt.Errorf("the chain shows no block %v (%w)", tag, ErrLagging)
	}
	return Block{
		Number: int64(h.Number), Time: int64(h.Timestamp), Hash: h.Hash, Parent: h.ParentHash, Transactions: len(h.Transactions),
	}, nil
}

// Latest returns the newest block, which may yet be replaced.
func (c *Client) Latest(ctx context.Context) (Block, error) { return c.tagged(ctx, "latest") }

// Final returns the newest block that the node may act on.
func (c *Client) Final(ctx context.Context) (Block, error) {
	if c.finality == Finalized {
		return c.tagged(ctx, "finalized")
	}
	latest, err := c.Latest(ctx)
	if err != nil || c.finality == 0 {
		return latest, err
	}
	return c.BlockAt(ctx, max(0, latest.Number-int64(c.finality)))
}

func (c *Client) tagged(ctx context.Context, tag string) (Block, error) {
	var h *header
	err := c.Call(ctx, &h, "eth_getBlockByNumber", tag, false)
	return h.block(tag, err)
}

// BlockAt returns the block with a number.
func (c *Client) BlockAt(ctx context.Context, number int64) (Block, error) {
	return RetryLagging(ctx, func() (Block, error) {
		var h *header
		err := c.Call(ctx, &h, "eth_getBlockByNumber", hexutil.Uint64(number), false)
		return h.block(number, asLagging(err))
	})
}

// blocksBack returns so many blocks, from the one with a number backwards, in one request if it can.
func (c *Client) blocksBack(ctx context.Context, number, count int64) ([]Block, error) {
	if count == 1 {
		block, err := c.BlockAt(ctx, number)
		return []Block{block}, err
	}
	headers, calls := make([]*header, count), make([]rpc.BatchElem, count)
	for i := range count {
		calls[i] = rpc.BatchElem{Method: "eth_getBlockByNumber", Args: []any{hexutil.Uint64(number - i), false}, Result: &headers[i]}
	}
	if err := c.Client.Client().BatchCallContext(ctx, calls); err != nil {
		return nil, err
	}
	blocks := make([]Block, count)
	for i := range count {
		var err error
		// The calls of a batch need not reach the same backend, so some may have to be made again.
		if blocks[i], err = headers[i].block(number-i, calls[i].Error); err != nil {
			blocks[i], err = c.BlockAt(ctx, number-i)
		}
		if err != nil {
			return nil, err
		}
	}
	return blocks, nil
}
