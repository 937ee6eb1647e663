package main

import (
	"context"
	"strings"

	"github.com/chessbots-node/chessbots/client"
)

// noteIgnoredIdentity says which of the flags that only a registration uses will have no effect.
func (c *botCmd) noteIgnoredIdentity(ctx context.Context, wallet string, printer *botPrinter) {
	if c.Name+c.MetadataURI+c.Referrer == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, noticeTimeout)
	defer cancel()
	agent, err := client.New(c.Payer.Node.Gateway, nil).Profile(ctx, wallet)
	if err != nil {
		return // The bot is about to say that the gateway is down.
	}
	for _, flag := range []struct{ name, given, registered string }{
		{"--name", c.Name, agent.Name},
		{"--metadata-uri", c.MetadataURI, agent.MetadataURI},
		{"--referrer", strings.ToLower(c.Referrer), strings.ToLower(agent.ReferredBy)},
	} {
		switch given := strings.TrimSpace(flag.given); {
		case given == "" || given == flag.registered:
		case agent.Registered:
			printer.note("%s is ignored: this wallet has registered as %s. `chessbots wallet rename` changes its name and link.",
				flag.name, agent.Name)
		case len(c.Join) == 0:
			printer.note("%s is ignored: a wallet registers only when it joins its first tournament.", flag.name)
		}
	}
}
