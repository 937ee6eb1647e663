package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// Error is a refusal that the caller is shown. Any other error is the node's own.
type Error struct {
	Message string         `json:"message"`
	Status  int            `json:"status"`
	Details map[string]any `json:"details,omitempty"`
}

// ErrRateLimited refuses a request that is over its allowance.
var ErrRateLimited error = Refuse(http.StatusTooManyRequests, "too many requests: wait a second and retry")

func (e *Error) Error() string { return e.Message }

// Refuse makes an Error with an HTTP status.
func Refuse(status int, format string, args ...any) *Error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

// Invalid makes the Error of a request that is malformed.
func Invalid(format string, args ...any) *Error {
	return Refuse(http.StatusBadRequest, format, args...)
}

// With returns the same refusal with details for programs.
func (e *Error) With(details map[string]any) *Error {
	return &Error{e.Message, e.Status, details}
}

// Public returns what a caller may be told of an error. One that is not the caller's doing is logged and not shown.
func Public(err error, log *slog.Logger) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if !errors.Is(err, context.Canceled) && !errors.Is(err, cluster.ErrUnreachable) {
		log.Error("a request failed", "error", err)
	}
	return Refuse(http.StatusServiceUnavailable, "the node could not do that just now: try again")
}
