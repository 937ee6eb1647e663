package practice

import (
	"context"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// offersTopic wakes the other nodes for a new open challenge.
const offersTopic = "challenges"

// Received returns the open challenges to a wallet, oldest first.
func (s *Service) Received(ctx context.Context, wallet string) ([]client.GameChallenge, error) {
	rows, err := s.loadOpen(ctx, `opponent = $2`, wallet)
	return views(rows), err
}

// Follow tells of each open challenge to a wallet, whichever node it was sent to, until the context ends. It looks
// when woken and each second, so a lost wake-up loses nothing.
func (s *Service) Follow(ctx context.Context, tell func(client.GameChallenge)) {
	var last int64
	for ctx.Err() == nil {
		offered := s.offered.Next()
		rows, err := s.loadOpen(ctx, `id > $2 AND opponent <> ''`, last)
		if err != nil && ctx.Err() == nil {
			s.cfg.Log.Debug("new challenges could not be read", "error", err)
		}
		for _, row := range rows {
			last = row.ID
			tell(row.view())
		}
		wait.Sleep(ctx, time.Second, offered)
	}
}
