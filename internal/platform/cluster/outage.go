package cluster

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// rosterTopic has the other nodes read the members now, rather than within a second.
const rosterTopic = "roster"

// OnLoss sets the function that is called when clients may have been cut off by a node's fault: one has gone, was
// silent for a while, or has reported an outage. It is told how long that is known to have lasted.
func (c *Cluster) OnLoss(listener func(lasted time.Duration)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onLoss = listener
}

// ReportOutage tells every node that requests to this one have gone unserved just now. It works after Leave too.
func (c *Cluster) ReportOutage(ctx context.Context) error {
	if c.Peers() == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, lateAfter)
	defer cancel()
	if err := c.db.Exec(ctx, `UPDATE cluster SET failures = failures + 1`); err != nil {
		return err
	}
	return c.notify(ctx, rosterTopic, nil)
}

// Survey lets any node ask all the others for what answer returns. It waits a while for one that does not answer.
func Survey[A any](c *Cluster, operation string, answer func() A) func(context.Context) ([]A, error) {
	c.handle(operation, func(context.Context, message) (any, error) { return answer(), nil })
	return func(ctx context.Context) ([]A, error) {
		ctx, cancel := context.WithTimeout(ctx, lateAfter)
		defer cancel()
		peers := c.roster.Load().peers
		answers, failures := make([]A, len(peers)), make([]error, len(peers))
		var asking sync.WaitGroup
		for i, p := range slices.Collect(maps.Values(peers)) {
			asking.Go(func() { failures[i] = p.call(ctx, message{Operation: operation}, nil, &answers[i]) })
		}
		asking.Wait()
		return answers, errors.Join(failures...)
	}
}
