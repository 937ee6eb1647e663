package client

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ledger is a wallet's entry fees in one deployment, across its upgrades. A fee is written down before it is sent, and
// only the chain can strike it out, so neither a crash nor a gateway's word makes room in a budget.
type ledger struct {
	path     string
	chainID  int64
	contract common.Address
	lock     *flock.Flock
	Fees     map[int64]ledgerFee `json:"fees"`
	// void holds the tournaments found to have cost nothing, so that the chain is asked only once.
	void map[int64]bool
}

type ledgerFee struct {
	Amount USDC `json:"amount"`
	// Final is set once the tournament is completed, and the fee can no longer come back.
	Final bool `json:"final"`
	// Mined is set once the entry has been seen on chain. If it is missing later, it was withdrawn and refunded.
	Mined bool `json:"mined,omitempty"`
}

// openLedger also keeps a second bot from using the wallet, until close.
func openLedger(trust Trust, cfg Config, wallet string) (*ledger, error) {
	contract := cfg.deployment().Origin()
	path := trust.path("fees", fmt.Sprintf("%d-%s-%s.json", cfg.ChainID, contract, wallet))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	l := &ledger{path: path, chainID: cfg.ChainID, contract: contract, lock: flock.New(path + ".lock"), void: map[int64]bool{}}
	locked, err := l.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, refusef("another bot on this machine is playing as %s: give each bot a wallet of its own", wallet)
	}
	if _, err := jsonfile.Read(path, l); err != nil {
		l.close()
		return nil, err
	}
	if l.Fees == nil {
		l.Fees = map[int64]ledgerFee{}
	}
	return l, nil
}

func (l *ledger) close() { _ = l.lock.Unlock() }

// reserve counts a fee that is about to be sent.
func (l *ledger) reserve(id int64, fee USDC) error {
	l.Fees[id] = ledgerFee{Amount: max(fee, l.Fees[id].Amount)}
	return jsonfile.Write(l.path, l)
}

// markMined notes that a reserved fee has been paid.
func (l *ledger) markMined(id int64) error {
	fee, reserved := l.Fees[id]
	if !reserved {
		return nil
	}
	fee.Mined = true
	l.Fees[id] = fee
	return jsonfile.Write(l.path, l)
}

// spentBesides sums the fees but for one tournament's, which can be paid only once however often it is sent.
func (l *ledger) spentBesides(id int64) (spent USDC) {
	for other, fee := range l.Fees {
		if other != id {
			spent += fee.Amount
		}
	}
	return spent
}

// reconcile brings the ledger up to date from the chain. The history adds entries made without this ledger.
func (l *ledger) reconcile(ctx context.Context, w *Wallet, history []PastEntry) error {
	if w.contracts.ChainID != l.chainID || w.contracts.Origin() != l.contract {
		return refusef("the gateway has named two tournament contracts or chains since the bot started")
	}
	// A wallet that is no agent has completed nothing, so such fees are of a chain that has been reset.
	if registration, err := w.registration(ctx, Identity{}); err != nil {
		return err
	} else if registration != nil {
		clear(l.void)
		for id, fee := range l.Fees {
			l.Fees[id] = ledgerFee{Amount: fee.Amount}
		}
	}
	for _, entry := range history {
		_, known := l.Fees[entry.TournamentID]
		if !known && entry.FeePaid > 0 && !entry.Refunded && !l.void[entry.TournamentID] {
			l.Fees[entry.TournamentID] = ledgerFee{Amount: entry.FeePaid, Mined: true}
		}
	}
	for id, fee := range l.Fees {
		if fee.Final {
			continue
		}
		switch s, err := w.seat(ctx, id); {
		case err != nil:
			return err
		case s.is(tournament.Cancelled), fee.Mined && !s.taken && w.withdrew(ctx, id):
			l.void[id] = true
			delete(l.Fees, id)
		case s.taken:
			l.Fees[id] = ledgerFee{Amount: s.feePaid, Final: s.is(tournament.Completed), Mined: true}
		case !s.is(tournament.Registration): // Until then, an entry that was sent may yet be mined.
			delete(l.Fees, id)
		}
	}
	return jsonfile.Write(l.path, l)
}
