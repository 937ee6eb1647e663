// Package verify audits a tournament from the chain and its PGN alone, taking nothing on the node's word.
package verify

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol/history"
)

// Config names a tournament, and where to find its evidence.
type Config struct {
	RPC        string
	Contract   common.Address
	Tournament int64
	// PGN returns the tournament's games. It is called after the chain is read, so a node has every game reported.
	PGN func(context.Context) ([]byte, error)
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
	return check(l, pgn)
}

// audit is the evidence of the chain, and what has been found in it so far.
type audit struct {
	*history.Ledger
	report *Report
}

func check(l *history.Ledger, pgn []byte) (*Report, error) {
	a := audit{l, newReport(l)}
	a.trust("chain", "that the RPC endpoint tells the truth, and that this contract is the one that the entrants meant to pay")
	a.checkPairings()
	if err := a.checkGames(pgn); err != nil {
		return nil, err
	}
	a.checkStandings()
	a.checkMoney()
	a.report.OK = len(a.report.Mismatches) == 0
	return a.report, nil
}

func (a audit) mismatch(where, format string, args ...any) {
	a.report.Mismatches = append(a.report.Mismatches, Mismatch{Where: where, What: fmt.Sprintf(format, args...)})
}

// trust notes something that cannot be checked, gathering the games or wallets of one kind.
func (a audit) trust(kind, what string, where ...string) {
	for i, noted := range a.report.OnTrust {
		if noted.Kind == kind {
			a.report.OnTrust[i].Where = append(a.report.OnTrust[i].Where, where...)
			return
		}
	}
	a.report.OnTrust = append(a.report.OnTrust, Trust{Kind: kind, What: what, Where: append([]string{}, where...)})
}
