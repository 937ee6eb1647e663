package history

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
)

// events gathers a tournament's events, in whatever order they are found.
type events struct {
	abi *bindings.ChessBotsTournament
	id  common.Hash

	paired   map[int]*bindings.ChessBotsTournamentRoundPaired
	reported map[int]*bindings.ChessBotsTournamentResultsSubmitted
	// closed is the log of the completion or the cancellation.
	closed *types.Log
}

func newEvents(abi *bindings.ChessBotsTournament, id *big.Int) *events {
	return &events{
		abi: abi, id: common.BigToHash(id),
		paired:   map[int]*bindings.ChessBotsTournamentRoundPaired{},
		reported: map[int]*bindings.ChessBotsTournamentResultsSubmitted{},
	}
}

// has reports whether a log of the tournament contract is of this tournament.
func (e *events) has(log types.Log) bool { return len(log.Topics) > 1 && log.Topics[1] == e.id }

// add tells the events apart by unpacking, which fails for a log of another kind.
func (e *events) add(logs []types.Log) {
	for _, log := range logs {
		if !e.has(log) {
			continue
		}
		if event, err := e.abi.UnpackRoundPairedEvent(&log); err == nil {
			e.paired[int(event.Round)] = event
		} else if event, err := e.abi.UnpackResultsSubmittedEvent(&log); err == nil {
			e.reported[int(event.Round)] = event
		} else if is(log, e.abi.UnpackTournamentCompletedEvent) || is(log, e.abi.UnpackTournamentCancelledEvent) {
			e.closed = &log
		}
	}
}

// until takes logs until what is wanted has been found.
func (e *events) until(found func() bool) take {
	return func(logs []types.Log) (bool, error) {
		e.add(logs)
		return found(), nil
	}
}

func is[T any](log types.Log, unpack func(*types.Log) (T, error)) bool {
	_, err := unpack(&log)
	return err == nil
}

func errNoLog(of string) error {
	return fmt.Errorf("the RPC endpoint has no log of %s, which the contract's state says there is: "+
		"try an endpoint that keeps old logs", of)
}
