package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const entryFile = "entry.json"

// entryFiles keeps a wallet's signed entries at one gateway.
type entryFiles struct {
	gateway *Client
	trust   Trust
}

// savedEntry is all that a later run needs to find a tournament without the gateway.
type savedEntry struct {
	Gateway    string    `json:"gateway"`
	Config     Config    `json:"config"`
	Tournament int64     `json:"tournament"`
	SavedAt    time.Time `json:"savedAt"`
}

// dir holds a tournament's entry and games.
func (s entryFiles) dir(cfg Config, id int64) string {
	contract := common.HexToAddress(cfg.Contracts.Tournament)
	return s.trust.path("games", fmt.Sprintf("%d-%s-%s-t%d", cfg.ChainID, contract, s.gateway.address, id))
}

func (s entryFiles) saveEntry(w *Wallet, id int64) error {
	entry := savedEntry{Gateway: s.gateway.displayURL(), Config: w.config, Tournament: id, SavedAt: time.Now()}
	return jsonfile.Write(filepath.Join(s.dir(w.config, id), entryFile), entry)
}

// dropEntry keeps any games, since a move must never be forgotten on the word of an endpoint that may lag.
func (s entryFiles) dropEntry(cfg Config, id int64) {
	_ = os.Remove(filepath.Join(s.dir(cfg, id), entryFile))
	_ = os.Remove(s.dir(cfg, id))
}

// savedEntries returns the tournaments at this gateway that earlier runs left unfinished.
func (s entryFiles) savedEntries() (entries []savedEntry, err error) {
	dirs, err := os.ReadDir(s.trust.path("games"))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	for _, dir := range dirs {
		if !dir.IsDir() {
			continue
		}
		var entry savedEntry
		found, err := jsonfile.Read(s.trust.path("games", dir.Name(), entryFile), &entry)
		if err != nil {
			return nil, err
		}
		if found && entry.Gateway == s.gateway.displayURL() && filepath.Base(s.dir(entry.Config, entry.Tournament)) == dir.Name() {
			entries = append(entries, entry)
		}
	}
	return entries, err
}

// followEntries watches each saved entry once it is mined, so that Play does not depend on a gateway to announce a game.
func (s *signer) followEntries() {
	refused, said := map[int64]bool{}, ""
	for ok := true; ok; ok = wait.Sleep(s.ctx, pollInterval, nil) {
		entries, trouble := s.savedEntries()
		for _, entry := range entries {
			if id := entry.Tournament; s.watching(id) == nil && !refused[id] {
				err := s.followEntry(entry)
				refused[id] = err != nil && !transient(err)
				trouble = errors.Join(trouble, err)
			}
		}
		if trouble != nil && trouble.Error() != said && s.ctx.Err() == nil {
			said = trouble.Error()
			s.say(Report{Event: "note"}, "A signed entry is not being watched: %v.", trouble)
		}
	}
}

func (s *signer) followEntry(entry savedEntry) error {
	ctx, cancel := context.WithTimeout(s.ctx, attemptTimeout)
	defer cancel()
	if err := s.trust.allows(entry.Config, entry.Config); err != nil {
		return err
	}
	w, err := s.openSaved(ctx, entry.Config)
	if err != nil {
		return err
	}
	signs, err := s.followOrClose(ctx, w, entry.Tournament)
	// An entry is saved before it is sent, so it may yet be mined.
	if err == nil && !signs && time.Since(entry.SavedAt) > 2*receiptTimeout {
		s.dropEntry(entry.Config, entry.Tournament)
	}
	return err
}

// openSaved opens the wallet on an entry's contracts, with no word from the gateway.
func (s entryFiles) openSaved(ctx context.Context, cfg Config) (*Wallet, error) {
	cfg.RPCURL = cmp.Or(s.trust.RPCURL, cfg.RPCURL)
	return OpenWallet(ctx, cfg, s.gateway.key)
}
