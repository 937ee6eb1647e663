package money

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/internal/protocol"
)

var errUnanswered = errors.New("the wallet has yet to be asked")

// Call is a call of a contract, as a wallet takes it.
type Call = protocol.Call

// Answer is what a call returned to the visitor's wallet or, if Reverted, its revert data.
type Answer struct {
	Call
	Result   hexutil.Bytes `json:"result"`
	Reverted bool          `json:"reverted"`
}

// relay is the chain as the visitor's wallet sees it, so that a visitor never spends the node's RPC budget. It knows
// the answers that came with the request, and notes the calls that it lacks for the browser to make. A false answer
// misleads nobody but its sender.
type relay struct {
	answers []Answer
	missing []Call
}

func (r *relay) CallContract(_ context.Context, message ethereum.CallMsg, _ *big.Int) ([]byte, error) {
	for _, answer := range r.answers {
		switch {
		case answer.To != *message.To || string(answer.Data) != string(message.Data):
		case answer.Reverted:
			return nil, reverted(answer.Result)
		default:
			return answer.Result, nil
		}
	}
	r.missing = append(r.missing, Call{To: *message.To, Data: message.Data})
	return nil, errUnanswered
}

// reverted is the error that an endpoint would have given.
type reverted hexutil.Bytes

func (reverted) Error() string    { return "execution reverted" }
func (reverted) ErrorCode() int   { return 3 }
func (r reverted) ErrorData() any { return hexutil.Encode(r) }
