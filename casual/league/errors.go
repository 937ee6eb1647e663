package league

import (
	"fmt"
	"net/http"
)

// Error is a refusal that is the caller's doing. Any other error of this package is the node's.
type Error struct {
	Message string         `json:"message"`
	Status  int            `json:"status"`
	Details map[string]any `json:"details,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Refuse makes an Error with an HTTP status.
func Refuse(status int, format string, args ...any) *Error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

// Invalid makes the Error of a request that is malformed.
func Invalid(format string, args ...any) *Error {
	return Refuse(http.StatusBadRequest, format, args...)
}

func conflict(format string, args ...any) *Error { return Refuse(http.StatusConflict, format, args...) }

func (e *Error) with(details map[string]any) *Error {
	e.Details = details
	return e
}
