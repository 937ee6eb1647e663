package client

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// Causes that callers can tell apart with errors.Is. The errors themselves give the amounts or addresses.
var (
	// ErrBudget is an entry fee that is more than is left of a budget.
	ErrBudget = errors.New("over budget")
	// ErrFunds is a wallet with too little USDC, $CHESS or gas money.
	ErrFunds = errors.New("too little money")
	// ErrCannotSign is an entry that could be made only unsigned, since an appeal would be out of reach.
	ErrCannotSign = errors.New("could not appeal")
	// ErrChanged is a gateway that names another chain or contract than it did at first.
	ErrChanged = errors.New("the contracts have changed")
)

// permanentError is a refusal by this package, which trying again does not change.
type permanentError struct {
	sentence string
	cause    error
}

func (e *permanentError) Error() string { return e.sentence }
func (e *permanentError) Unwrap() error { return e.cause }

func refusef(format string, args ...any) error { return because(nil, format, args...) }

func because(cause error, format string, args ...any) error {
	return &permanentError{sentence: fmt.Sprintf(format, args...), cause: cause}
}

// statusOf returns the HTTP status of a refusal, and 0 for any other error or none.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Status
	}
	return 0
}

// transient reports whether an error may be gone at the next try.
func transient(err error) bool {
	if refusal, ok := errors.AsType[*Error](err); ok {
		if refusal.Code == "" {
			return true // This is not the gateway's answer, but that of a proxy in front of a node that is down.
		}
		// A held move is either played, and then a repeat succeeds, or lost with the node, and then it is needed.
		return refusal.Status == http.StatusTooManyRequests || refusal.Status >= http.StatusInternalServerError ||
			refusal.Code == "move_pending"
	}
	_, permanent := errors.AsType[*permanentError](err)
	return err != nil && !permanent && !revert.Is(err)
}
