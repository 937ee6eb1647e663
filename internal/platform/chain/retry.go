package chain

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	firstPause = 20 * time.Millisecond
	// A read that meets a lagging backend is made up to lagTries times, over about two seconds.
	lagTries    = 10
	maxLagPause = 400 * time.Millisecond
	maxPause    = 3 * time.Second
)

// ErrLagging marks an answer from a backend that does not have the block in question.
var ErrLagging = errors.New("the RPC endpoint may be lagging")

// RetryLagging repeats a read that fails with ErrLagging. One URL usually stands for several backends, so the next
// request may well reach one that is ahead.
func RetryLagging[T any](ctx context.Context, read func() (T, error)) (T, error) {
	for try, pause := 1, firstPause; ; try, pause = try+1, min(2*pause, maxLagPause) {
		answer, err := read()
		if !errors.Is(err, ErrLagging) || try == lagTries || !wait.Sleep(ctx, pause, nil) {
			return answer, err
		}
	}
}

// RetryFor repeats a call for up to some time, for as long as its error is of a kind that may pass.
func RetryFor[T any](ctx context.Context, patience time.Duration, passing func(error) bool, call func() (T, error)) (T, error) {
	deadline := time.Now().Add(patience)
	for pause := firstPause; ; pause = min(2*pause, maxPause) {
		answer, err := call()
		if err == nil || !passing(err) || !time.Now().Before(deadline) || !wait.Sleep(ctx, pause, nil) {
			return answer, err
		}
	}
}

// Refused reports whether an error is the endpoint's own answer to a call.
func Refused(err error) bool {
	_, answered := errors.AsType[rpc.Error](err)
	return answered
}

// Reverted reports whether an error is a contract's refusal of a call.
func Reverted(err error) bool {
	answer, answered := errors.AsType[rpc.Error](err)
	return answered && strings.Contains(strings.ToLower(answer.Error()), "revert")
}

// asLagging is for the error of a call that names a block. Providers word a missing block in too many ways to match,
// so any refusal but a contract's counts.
func asLagging(err error) error {
	if Refused(err) && !Reverted(err) {
		return fmt.Errorf("%w (%w)", err, ErrLagging)
	}
	return err
}
