package node

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const chainDirName, houseDirName = "chain", "house"

func (n *node) openStore(ctx context.Context) error {
	lock, err := store.Lock(n.cfg.DataDir)
	if err != nil {
		return err
	}
	n.onStop(lock.Unlock)
	if n.cfg.Dev.Reset {
		// Only the node's own files go, whatever else the directory holds.
		for _, name := range []string{store.FileName, store.FileName + "-wal", store.FileName + "-shm", chainDirName, houseDirName} {
			if err := os.RemoveAll(filepath.Join(n.cfg.DataDir, name)); err != nil {
				return err
			}
		}
	}
	if n.db, err = store.Connect(ctx, n.cfg.DataDir, n.cfg.Database); err != nil {
		return err
	}
	n.onStop(n.db.Close)
	return nil
}

// claim ties the database to one value of a fact for good, and refuses any other.
func (n *node) claim(ctx context.Context, fact, value, remedy string) error {
	kept, err := n.db.GetOrSet(ctx, fact, value)
	if err == nil && kept != value {
		return fmt.Errorf("the database belongs to %s, not to %s: %s", kept, value, remedy)
	}
	return err
}
