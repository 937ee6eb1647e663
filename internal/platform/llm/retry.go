package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	defaultTimeout = 10 * time.Minute
	firstPause     = 100 * time.Millisecond
	longestPause   = 5 * time.Second
	// A server that cannot be reached is likelier to be off or misspelt than busy, so it gets few attempts.
	connectionAttempts = 3
	maxRefusalLength   = 300
)

// Error is a server's refusal.
type Error struct {
	Status  int
	Message string

	retryAfter time.Duration
	outOfQuota bool
}

func (e *Error) Error() string {
	text := strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", e.Status, e.Message), ": ")
	if e.Status == http.StatusUnauthorized {
		return text + " (the key is read from " + KeyVariable + ")"
	}
	return text
}

// Temporary reports whether the same request may succeed later.
func (e *Error) Temporary() bool {
	return !e.outOfQuota && (e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout || e.Status >= 500)
}

type connectionError struct{ reason string }

func (e *connectionError) Error() string { return e.reason }

// readRefusal returns nil for a reply that is no refusal.
func readRefusal(response *http.Response, data []byte, hide func(string) string) *Error {
	var wire struct{ Error any }
	_ = json.Unmarshal(data, &wire) // A proxy's refusal is not JSON, and is quoted as it is.
	if response.StatusCode == http.StatusOK && wire.Error == nil {
		return nil
	}
	refusal := &Error{Status: response.StatusCode, retryAfter: retryAfter(response.Header.Get("Retry-After"))}
	message, _ := wire.Error.(string)
	if detail, ok := wire.Error.(map[string]any); ok {
		message, _ = detail["message"].(string)
		refusal.outOfQuota = detail["code"] == "insufficient_quota"
		// A router that has already sent 200 puts its provider's status here.
		if code, ok := detail["code"].(float64); ok && refusal.Status == http.StatusOK {
			refusal.Status = int(code)
		}
	}
	words := strings.FieldsFunc(hide(cmp.Or(message, string(data))), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	refusal.Message = fmt.Sprintf("%.*s", maxRefusalLength, strings.Join(words, " "))
	return refusal
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return 0
}

// retry repeats an attempt that may succeed later, and gives up at once if the pause would pass the deadline.
func retry(ctx context.Context, attempt func(context.Context) (Reply, error)) (Reply, error) {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, defaultTimeout)
		defer cancel()
	}
	deadline, _ := ctx.Deadline()
	unreached := 0
	for backoff := firstPause; ; backoff = min(2*backoff, longestPause) {
		reply, err := attempt(ctx)
		pause := backoff/2 + rand.N(backoff/2)
		again := false
		if refusal, ok := errors.AsType[*Error](err); ok {
			again = refusal.Temporary()
			pause = max(pause, refusal.retryAfter)
		} else if _, ok := errors.AsType[*connectionError](err); ok {
			unreached++
			again = unreached < connectionAttempts
		}
		if !again || pause >= time.Until(deadline) {
			return reply, err
		}
		if !wait.Sleep(ctx, pause, nil) {
			return Reply{}, fmt.Errorf("%w, after %w", context.Cause(ctx), err)
		}
	}
}
