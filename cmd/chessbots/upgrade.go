package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

type upgradeCmd struct {
	Target  deploymentFlags `embed:""`
	Appeals appealFlags     `embed:""`
	Send    sendFlags       `embed:""`
}

func (c *upgradeCmd) Run(ctx context.Context, out io.Writer) error {
	path := c.Target.Deployment
	old, err := deploy.ReadFile(path)
	if err != nil {
		return err
	}
	key, err := c.Send.Key.load()
	if err != nil {
		return err
	}
	client, err := c.Target.Chain.connect(ctx, deploy.NetworkOf(old.ChainID), c.Send.Finality)
	if err != nil {
		return err
	}
	defer client.Close()
	fmt.Fprintf(out, "Reading the tournaments of %s.\n\n", old.Tournament)
	upgrade, err := deploy.PrepareUpgrade(ctx, client, key, path, c.Appeals.AppealWindow)
	if errors.Is(err, deploy.ErrUpToDate) {
		fmt.Fprintf(out, "%s names this release's contracts already: there is nothing to send.\n", path)
		return nil
	}
	if err != nil {
		return err
	}
	if err := (outputFlags{}).print(out, nil, func(table io.Writer) { printUpgrade(table, upgrade) }); err != nil {
		return err
	}
	if err := c.Send.confirm(ctx, out); err != nil {
		return err
	}
	record, err := upgrade.Run(ctx, out, newLogger(slog.LevelWarn))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%s now names the new contracts and the old, and %s beside it is for explorers.\n", path, record.Sources)
	fmt.Fprintln(out, "Restart every node with that file and the same data, and publish it.")
	return nil
}

func printUpgrade(out io.Writer, u *deploy.Upgrade) {
	verb, r := "Upgrade on", u.Roles
	if u.Resumes {
		verb = "Resume on"
	}
	fmt.Fprintf(out, "%s\t%s\nOwner\t%s\nOperator\t%s\nTreasury\t%s\n", verb, u.Network, r.Owner, r.Operator, r.Treasury)
	fmt.Fprintf(out, "Vig\t%s\nAppeal window\t%s\n", deploy.Percent(r.VigBps), u.AppealWindow)
	printJob(out, u.Job)
}
