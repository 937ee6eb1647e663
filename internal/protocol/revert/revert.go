// Package revert tells a contract's refusal from a fault of the connection, and puts it into words.
package revert

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

// Error is a contract's refusal.
type Error struct {
	// Name is that of the Solidity error, or empty if it is none of ours.
	Name     string
	sentence string
}

func (e *Error) Error() string { return e.sentence }

// ByToken reports whether it was a token that refused, and not one of the protocol's own rules.
// Tokens refuse with the errors of ERC-6093 or, as Circle's USDC does, with a string.
func (e *Error) ByToken() bool { return e.Name == "" || strings.HasPrefix(e.Name, "ERC20") }

// Is reports whether err is a contract's refusal.
func Is(err error) bool {
	_, refused := errors.AsType[*Error](Explain(err))
	return refused
}

// Named reports whether err is a refusal with this Solidity error.
func Named(err error, name string) bool {
	refusal, refused := errors.AsType[*Error](Explain(err))
	return refused && refusal.Name == name
}

// Explain turns an RPC error that is a revert into an *Error, and returns any other error as it is.
func Explain(err error) error {
	if !chain.Reverted(err) {
		return err
	}
	var data []byte
	if detailed, ok := errors.AsType[rpc.DataError](err); ok {
		text, _ := detailed.ErrorData().(string)
		data = common.FromHex(text)
	}
	if reason, err := abi.UnpackRevert(data); err == nil {
		return &Error{sentence: fmt.Sprintf("the contract refused: %q", reason)}
	}
	if name, args, ok := decode(data); ok {
		return &Error{Name: name, sentence: sentence(name, args)}
	}
	return &Error{sentence: "the contract refused, and gave no reason"}
}

func decode(data []byte) (name string, args []any, ok bool) {
	if len(data) < 4 {
		return "", nil, false
	}
	for _, contract := range []*bind.MetaData{
		&bindings.ChessBotsTournamentMetaData, &bindings.ChessBettingPoolMetaData, &bindings.ChessStakingMetaData,
		&bindings.ChessBuybackMetaData, &bindings.ChessTokenMetaData, &bindings.ChessRefereeMetaData,
	} {
		parsed, err := contract.ParseABI()
		if err != nil {
			continue
		}
		if known, err := parsed.ErrorByID([4]byte(data)); err == nil {
			args, err := known.Inputs.Unpack(data[4:])
			name, _, _ = strings.Cut(known.Sig, "(")
			return name, args, err == nil
		}
	}
	return "", nil, false
}
