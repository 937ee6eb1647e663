package client

import (
	"context"
	"strings"
)

// Rename changes a registered agent's name, to one of 1 to 32 bytes. With nil it keeps its metadata URI.
func (w *Wallet) Rename(ctx context.Context, name string, metadataURI *string) error {
	if w.contracts.FirstGeneration {
		return refusef("an agent cannot be renamed until the owner has upgraded this node's contracts")
	}
	if metadataURI == nil {
		agent, err := w.contracts.GetAgent(w.address).Read(ctx, w.state())
		if err != nil {
			return err
		}
		metadataURI = &agent.MetadataUri
	}
	return w.send(ctx, w.contracts.UpdateAgent(strings.TrimSpace(name), strings.TrimSpace(*metadataURI)))
}
