// Package verify audits a tournament from the chain and its PGN alone, taking nothing on the node's word.
package verify

import (
	"context"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol/history"
)

// Config names a tournament, and where to find its evidence.
type Config struct {
	RPC        string
	Contract   common.Address
	Tournament int64
	// PGN opens the tournament's games. It is called after the chain is read, so a node has every game reported.
	PGN func(context.Context) (io.ReadCloser, error)
	// Slow, if set, is called once if the endpoint turns out to serve only the narrowest ranges of logs.
	Slow func()
}

// Audit checks a tournament as far as it has gone. An error means that it could not; mismatches are in the report.
func Audit(ctx context.Context, cfg Config) (*Report, error) {
	l, err := history.Read(ctx, history.Source{RPC: cfg.RPC, Contract: cfg.Contract, Tournament: cfg.Tournament, Slow: cfg.Slow})
	if err != nil {
		return nil, err
	}
	pgn, err := cfg.PGN(ctx)
	if err != nil {
		return nil, err
	}
	defer pgn.Close()
	return check(l, pgn)
}

// audit is the evidence of the chain, and what has been found in it so far.
type audit struct {
	*history.Ledger
	report  *Report
	onTrust map[string][]string
}

func check(l *history.Ledger, pgn io.Reader) (*Report, error) {
	a := audit{l, newReport(l), map[string][]string{}}
	a.trust(trustChain)
	a.checkEntrants()
	a.checkPairings()
	if err := a.checkGames(pgn); err != nil {
		return nil, err
	}
	a.listAppeals()
	a.checkStandings()
	a.checkMoney()
	a.listTrust()
	a.report.OK = len(a.report.Mismatches) == 0
	return a.report, nil
}

func (a audit) mismatch(where, format string, args ...any) {
	a.report.Mismatches = append(a.report.Mismatches, Mismatch{Where: where, What: fmt.Sprintf(format, args...)})
}

// who names an entrant. Names are not unique, and may hold anything.
func (a audit) who(entrant int) string {
	return fmt.Sprintf("%q (%.8s)", a.Entrants[entrant].Name, a.Entrants[entrant].Wallet.Hex())
}
