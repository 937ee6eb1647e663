package main

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/node"
)

// casualFlags are those of the casual modes.
type casualFlags struct {
	NoCasual             bool `help:"Serve tournaments only, without the casual modes."`
	AllowPrivateWebhooks bool `help:"Let the league call webhooks at private and loopback addresses. For local work only."`

	LeagueTurnLimit time.Duration `default:"120s" help:"Time that a league player has to act, or to redeem an invite."`
	LeagueSeats     int           `default:"500" help:"Most seats in the league's live matches. Its other limits follow."`
}

func (f casualFlags) config() node.Casual {
	return node.Casual{
		Off: f.NoCasual, AllowPrivateWebhooks: f.AllowPrivateWebhooks,
		LeagueTurnLimit: f.LeagueTurnLimit, LeagueSeats: f.LeagueSeats,
	}
}
