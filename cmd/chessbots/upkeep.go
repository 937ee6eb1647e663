package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/chessbots-node/chessbots/internal/node"
)

// upkeepCommands look after a node's database. Without --data, it is that of serve.
type upkeepCommands struct {
	Backup  backupCmd  `cmd:"" help:"Copy a node's SQLite database, even while it runs."`
	Restore restoreCmd `cmd:"" help:"Put a backup in place, or mark a PostgreSQL database as restored."`
	Reindex reindexCmd `cmd:"" help:"Have a stopped node rebuild its copy of the chain."`
}

type backupCmd struct {
	File  string     `arg:"" type:"path" help:"New file to write."`
	Store storeFlags `embed:""`
}

func (c *backupCmd) Run(ctx context.Context, out io.Writer) error {
	if c.Store.Database != "" {
		return errors.New("back a PostgreSQL database up with pg_dump; backup copies only SQLite")
	}
	if err := node.Backup(ctx, c.Store.dir("serve"), c.File); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s. It holds the secret that tokens are signed with, so keep it private.\n", c.File)
	return nil
}

type restoreCmd struct {
	File  string     `arg:"" optional:"" type:"path" help:"The file that backup wrote. With --database, none: use pg_restore first."`
	Store storeFlags `embed:""`
}

func (c *restoreCmd) Run(ctx context.Context, out io.Writer) (err error) {
	switch {
	case (c.File == "") == (c.Store.Database == ""):
		return errors.New("name either a backup file, or with --database a PostgreSQL database that pg_restore has filled")
	case c.File == "":
		err = node.MarkRestored(ctx, "", c.Store.Database)
	default:
		err = node.Restore(ctx, c.File, c.Store.dir("serve"))
	}
	if err == nil {
		fmt.Fprintln(out, "The database is ready. A round that is under way will halt, "+
			"and `chessbots tournament list` will say which to cancel.")
	}
	return err
}

type reindexCmd struct {
	Store storeFlags `embed:""`
}

func (c *reindexCmd) Run(ctx context.Context, out io.Writer) error {
	if err := node.Reindex(ctx, c.Store.dir("serve"), c.Store.Database); err != nil {
		return err
	}
	fmt.Fprintln(out, "The copy of the chain is cleared, and the games are kept. "+
		"Start the node: it is healthy again once it has caught up.")
	return nil
}
