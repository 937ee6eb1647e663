package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

const (
	entryFile = "entry.json"
	// minedWithin is how long after it is saved an entry may still appear. Up to three transactions make one.
	minedWithin = 3*receiptTimeout + maxLag
)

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

func (s entryFiles) readEntry(cfg Config, id int64) (entry savedEntry, found bool, err error) {
	found, err = jsonfile.Read(filepath.Join(s.dir(cfg, id), entryFile), &entry)
	return entry, found, err
}

// enter saves an entry before it pays. It may be mined although its sending fails, and the gateway need not say so.
func (s entryFiles) enter(ctx context.Context, w *Wallet, id int64, entry payment) error {
	_, triedBefore, err := s.readEntry(w.config, id)
	if err == nil {
		err = s.saveEntry(w, id)
	}
	if err != nil {
		return err
	}
	err = w.spend(ctx, entry)
	if err != nil && !transient(err) && !triedBefore && !revert.Named(err, "AlreadyEntered") {
		s.dropEntry(w.config, id)
	}
	return err
}

// dropIfSavedBefore forgets an entry that the chain does not show, unless it is so new that it may yet be mined.
func (s entryFiles) dropIfSavedBefore(moment time.Time, cfg Config, id int64) {
	if entry, found, _ := s.readEntry(cfg, id); found && entry.SavedAt.Before(moment) {
		s.dropEntry(cfg, id)
	}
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

// openEntries returns the saved entries that this run has to see to.
func (s *signer) openEntries() ([]savedEntry, error) {
	entries, err := s.savedEntries()
	return slices.DeleteFunc(entries, func(entry savedEntry) bool {
		_, ignored := s.ignored.Load(s.dir(entry.Config, entry.Tournament))
		return ignored
	}), err
}

func (s *signer) ignore(entry savedEntry) {
	s.ignored.Store(s.dir(entry.Config, entry.Tournament), true)
}

// hasWork reports whether a tournament is being watched, or may be soon.
func (s *signer) hasWork() bool {
	entries, _ := s.openEntries()
	return len(entries) > 0 || s.busy()
}

// awaitsEntry reports whether there is a saved entry that may yet be mined.
func (s *signer) awaitsEntry() bool {
	entries, _ := s.openEntries()
	return slices.ContainsFunc(entries, func(entry savedEntry) bool { return time.Since(entry.SavedAt) <= minedWithin })
}

// followEntries watches each saved entry once it is mined. It never waits for the gateway.
func (s *signer) followEntries() {
	for said := ""; s.ctx.Err() == nil; wait.Sleep(s.ctx, pollInterval, nil) {
		// A finished tournament's watch deletes its entry before it ends, so in this order it is not started again.
		watched := s.watched()
		entries, trouble := s.openEntries()
		for _, entry := range entries {
			if !slices.Contains(watched, entry.Tournament) {
				trouble = errors.Join(trouble, s.followEntry(entry))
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
	_, err := s.followSaved(ctx, entry.Config, entry.Tournament)
	if err != nil && !transient(err) {
		s.ignore(entry)
	}
	return err
}

// followSaved is follow on an entry's own contracts, with no word from the gateway.
func (s *signer) followSaved(ctx context.Context, cfg Config, id int64) (*tournamentWatch, error) {
	if err := s.trust.allows(cfg, cfg); err != nil {
		return nil, err
	}
	cfg.RPCURL = cmp.Or(s.trust.RPCURL, cfg.RPCURL)
	w, err := OpenWallet(ctx, cfg, s.gateway.key)
	if err != nil {
		return nil, err
	}
	return s.followOrClose(ctx, w, id)
}
