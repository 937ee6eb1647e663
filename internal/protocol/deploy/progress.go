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
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// progress is what an unfinished deployment keeps beside its outbox. The outbox alone decides what is sent.
type progress struct {
	// Terms may not change from run to run.
	Terms map[string]string `json:"terms"`
	// The block tells the chain from another with the same id, such as a testnet after a reset.
	Block     int64       `json:"block"`
	BlockHash common.Hash `json:"blockHash"`
	// Begun names the steps whose cost may be paid already, so that the deployer need not hold it again.
	Begun []string `json:"begun"`
}

func (p *Plan) dir() string          { return p.out + ".progress" }
func (p *Plan) progressPath() string { return filepath.Join(p.dir(), "progress.json") }

func (p *Plan) terms() map[string]string {
	terms := map[string]string{
		"chain id": strconv.FormatInt(p.client.ID, 10), "the key of": p.Deployer.Hex(),
		"--buyback-window": p.Window.String(), "--mock-usdc": strconv.FormatBool(p.MockUSDC),
		"a release whose contracts hash to": codeHash().Hex(),
	}
	for flag, address := range map[string]common.Address{
		"--owner": p.Owner, "--operator": p.Operator, "--treasury": p.Treasury, "--token-recipient": p.TokenRecipient,
		"--usdc": p.USDC, "--router": p.Router,
	} {
		terms[flag] = ""
		if address != nobody {
			terms[flag] = address.Hex()
		}
	}
	terms["--seed-usdc"], terms["--seed-chess"] = "", ""
	if p.seeds() {
		terms["--seed-usdc"], terms["--seed-chess"] = tournament.FormatUSDC(p.SeedUSDC), tournament.FormatChess(p.SeedChess)
	}
	return terms
}

// loadProgress takes up an earlier run of this very deployment, if there was one, and refuses any other.
func (p *Plan) loadProgress(ctx context.Context) error {
	if _, err := os.Lstat(p.out); err == nil {
		return fmt.Errorf("%s exists, and a deployment file is never overwritten: for another deployment, choose another --out", p.out)
	}
	text, err := os.ReadFile(p.progressPath())
	if errors.Is(err, fs.ErrNotExist) {
		final, err := p.client.Final(ctx)
		if err != nil {
			return fmt.Errorf("find the chain's final block (if it has none, give --finality a number of blocks): %w", err)
		}
		p.progress = progress{Terms: p.terms(), Block: final.Number, BlockHash: final.Hash}
		return nil
	}
	if err == nil {
		p.progress = progress{}
		err = json.Unmarshal(text, &p.progress)
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", p.progressPath(), err)
	}
	var changes []string
	terms := p.terms()
	for _, name := range slices.Sorted(maps.Keys(terms)) {
		if was, is := p.progress.Terms[name], terms[name]; was != is {
			changes = append(changes, fmt.Sprintf("%s %s, not %s", name, cmp.Or(was, "unset"), cmp.Or(is, "unset")))
		}
	}
	wayOut := "finish it as it was begun, or delete " + p.dir() + " to abandon what it deployed"
	if len(changes) > 0 {
		return fmt.Errorf("this deployment was begun with %s: %s", strings.Join(changes, "; "), wayOut)
	}
	block, err := p.client.BlockAt(ctx, p.progress.Block)
	if chain.Unreachable(err) {
		return err
	}
	if block.Hash != p.progress.BlockHash {
		return fmt.Errorf("this deployment was begun on another chain with the same id, as this endpoint lacks its block %d: %s",
			p.progress.Block, wayOut)
	}
	p.Resumes = true
	return nil
}

func (p *Plan) begin(step string) error {
	if slices.Contains(p.progress.Begun, step) {
		return nil
	}
	p.progress.Begun = append(p.progress.Begun, step)
	return writeJSON(p.progressPath(), p.progress)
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
