package protocol

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Outcome is how a completed tournament went.
type Outcome struct {
	Rounds []tournament.Round
	// Ranking has the entrants' numbers, and Prizes the USDC units of the first places, best first.
	Ranking []uint8
	Prizes  []*big.Int
}

// OutcomeOf reads one tournament's logs, which are in the chain's order.
func OutcomeOf(logs []types.Log) (outcome Outcome, err error) {
	t := tournamentABI()
	var pairings []byte
	// Unpacking fails for a log of another kind.
	for _, log := range logs {
		if paired, err := t.UnpackRoundPairedEvent(&log); err == nil {
			pairings = paired.Pairings
		} else if submitted, err := t.UnpackResultsSubmittedEvent(&log); err == nil {
			round, err := tournament.DecodeRound(pairings, submitted.Results)
			if err != nil {
				return Outcome{}, err
			}
			outcome.Rounds = append(outcome.Rounds, round)
		} else if completed, err := t.UnpackTournamentCompletedEvent(&log); err == nil {
			outcome.Ranking, outcome.Prizes = completed.Ranking, completed.Prizes[:]
			return outcome, nil
		}
	}
	return Outcome{}, errors.New("the tournament is not completed")
}
