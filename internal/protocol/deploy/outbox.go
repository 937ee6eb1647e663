package deploy

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const (
	poll = 300 * time.Millisecond
	// outagePatience is how long an endpoint may be down before a command gives up.
	outagePatience = 2 * time.Minute
)

// withSender runs a sender, whose outbox is in dir, for as long as use takes.
func withSender(
	ctx context.Context, client *chain.Client, key *ecdsa.PrivateKey, dir string, log *slog.Logger, use func(*outbox.Sender) error,
) (err error) {
	db, err := store.Open(ctx, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	sender, err := outbox.NewSender(ctx, client, db, key, log)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { sender.Run(ctx, poll) })
	return use(sender)
}

// patiently repeats a call for as long as it fails through an outage.
func patiently[T any](ctx context.Context, call func() (T, error)) (T, error) {
	return chain.RetryFor(ctx, outagePatience, chain.Unreachable, call)
}
