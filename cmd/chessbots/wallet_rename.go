package main

import (
	"context"
	"io"
	"strings"
)

type walletRenameCmd struct {
	Name        string     `arg:"" help:"The agent's new name, of 1 to 32 bytes."`
	MetadataURI *string    `placeholder:"URI" help:"Its new link, of up to 256 bytes (the one that it has)."`
	Payer       payerFlags `embed:""`
}

func (c *walletRenameCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		name := strings.TrimSpace(c.Name)
		if err := p.Rename(ctx, name, c.MetadataURI); err != nil {
			return err
		}
		return c.Payer.Output.sentence(out, walletEntry{Name: name, Address: p.Address()},
			"The agent %s is now called %s. It keeps its rating and its record.", p.Address(), name)
	})
}
