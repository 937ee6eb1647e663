package deploy

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

// progress is what an unfinished job keeps beside its outbox. The outbox alone decides what is sent.
type progress struct {
	// Terms may not change from run to run.
	Terms map[string]string `json:"terms"`
	// The block tells the chain from another with the same id, such as a testnet after a reset.
	Block     int64       `json:"block"`
	BlockHash common.Hash `json:"blockHash"`
	// Begun names the steps whose cost may be paid already, so that the deployer need not hold it again.
	Begun []string `json:"begun"`
	// Operator is the one that an upgrade found, before the owner took its role.
	Operator common.Address `json:"operator,omitzero"`
}

func (j *Job) dir() string          { return j.out + ".progress" }
func (j *Job) progressPath() string { return filepath.Join(j.dir(), "progress.json") }

// loadProgress takes up an earlier run of this very job, if there was one, and refuses any other.
func (j *Job) loadProgress(ctx context.Context) error {
	text, err := os.ReadFile(j.progressPath())
	if errors.Is(err, fs.ErrNotExist) {
		final, err := j.client.Final(ctx)
		if err != nil {
			return fmt.Errorf("find the chain's final block (if it has none, give --finality a number of blocks): %w", err)
		}
		j.progress = progress{Terms: j.terms, Block: final.Number, BlockHash: final.Hash}
		return nil
	}
	if err == nil {
		j.progress = progress{}
		err = json.Unmarshal(text, &j.progress)
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", j.progressPath(), err)
	}
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(j.terms)) {
		if was, is := j.progress.Terms[name], j.terms[name]; was != is {
			changes = append(changes, fmt.Sprintf("%s %s, not %s", name, cmp.Or(was, "unset"), cmp.Or(is, "unset")))
		}
	}
	wayOut := "finish it as it was begun"
	if !slices.Contains(j.progress.Begun, givingUp) {
		wayOut += ", or delete " + j.dir() + " to abandon what it deployed"
	}
	if len(changes) > 0 {
		return fmt.Errorf("this %s was begun with %s: %s", j.command, strings.Join(changes, "; "), wayOut)
	}
	block, err := j.client.BlockAt(ctx, j.progress.Block)
	if chain.Unreachable(err) {
		return err
	}
	if block.Hash != j.progress.BlockHash {
		return fmt.Errorf("this %s was begun on another chain with the same id, as this endpoint lacks its block %d: %s",
			j.command, j.progress.Block, wayOut)
	}
	j.Resumes = true
	return nil
}

func (j *Job) begin(step string) error {
	if slices.Contains(j.progress.Begun, step) {
		return nil
	}
	j.progress.Begun = append(j.progress.Begun, step)
	return writeJSON(j.progressPath(), j.progress)
}

func (j *Job) keepOperator(operator common.Address) error {
	if j.progress.Operator == operator {
		return nil
	}
	j.progress.Operator = operator
	return writeJSON(j.progressPath(), j.progress)
}

func writeJSON(path string, value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return writeWhole(path, append(text, '\n'))
}

// writeWhole leaves the old file or the new one after any crash.
func writeWhole(path string, content []byte) error {
	draft, err := os.Create(path + ".draft")
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // Not every system can sync a directory.
		return dir.Close()
	}
	return nil
}
