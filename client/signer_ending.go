package client

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ending is how a tournament ended for the wallet, as the chain has it.
type ending struct {
	// status is Registration for an entry that is gone.
	status    tournament.Status
	withdrawn bool
	at        time.Time
	// standing has the rank and the prize among so many entrants. It is nil unless the completion's logs were found.
	standing *Standing
	entrants int
}

// nodeIsLate reports whether the node has had its time for a step that anyone may take. Wallets wait for different
// times, so that they do not all pay for the same step. The wait doubles with each refusal that cost gas, which a cheat
// can bring about again and again.
func (t *tournamentWatch) nodeIsLate(paidRefusals int) bool {
	if t.dueSince.IsZero() {
		t.dueSince = time.Now()
	}
	return time.Since(t.dueSince) > t.interval*time.Duration(5+t.wallet.address[0]%5)<<paidRefusals
}

// endIfAbandoned completes a tournament whose results are final, or cancels one that the operator has given up.
func (t *tournamentWatch) endIfAbandoned(ctx context.Context, progress bindings.GetProgressOutput) error {
	w, now := t.wallet, t.clock.head().Time
	completable, err := t.completable(ctx, progress)
	if err != nil || !completable && now < progress.CancellableAt.Int64() {
		t.dueSince = time.Time{}
		return err
	}
	if !t.nodeIsLate(t.paidRefusals) {
		return nil
	}
	t.dueSince = time.Time{}
	call, done := w.contracts.CancelTournament(t.id), "cancelled it, as the operator had abandoned it"
	if completable {
		t.concludeAppeals(ctx, int(progress.CurrentRound))
		call, done = w.contracts.CompleteTournament(t.id), "completed it, as the node had not"
	}
	err = w.transact(ctx, call)
	if revert.Named(err, "AppealsOpen") && now >= progress.CancellableAt.Int64() {
		done = "cancelled it, as an appeal could not be concluded"
		err = w.transact(ctx, w.contracts.CancelTournament(t.id))
	}
	if err == nil {
		t.say(Report{Event: "note", TournamentID: t.id}, "Tournament %d: this wallet %s.", t.id, done)
	}
	if revert.Is(err) {
		return nil // An appeal is still being played, or someone else came first.
	}
	return err
}

// completable reports whether the last round's appeal window has closed.
func (t *tournamentWatch) completable(ctx context.Context, progress bindings.GetProgressOutput) (bool, error) {
	if tournament.Status(progress.Status) != tournament.RoundComplete {
		return false, nil
	}
	if t.windowEnds == 0 {
		reading, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		info, err := t.wallet.contracts.GetTournament(t.id).Read(reading, t.wallet.state())
		if err != nil || info.TotalRounds != progress.CurrentRound {
			return false, err
		}
		round, err := t.wallet.contracts.GetRound(t.id, int(info.TotalRounds)).Read(reading, t.wallet.state())
		if err != nil || round.ReportedAt.Sign() == 0 {
			return false, err
		}
		t.windowEnds = round.ReportedAt.Int64() + t.windowSeconds
	}
	return t.clock.head().Time >= t.windowEnds, nil
}

// concludeAppeals ends the appeals that other players have left open, since they hold the prizes up.
func (t *tournamentWatch) concludeAppeals(ctx context.Context, rounds int) {
	d, reverted := t.wallet.contracts, false
	for number := rounds; number > 0; number-- {
		round, _ := d.GetRound(t.id, number).Read(ctx, t.wallet.state())
		for index, result := range round.Results {
			if tournament.Result(result) == tournament.Undecided {
				// One that is not ready is refused before anything is sent, and completing then says so.
				err := t.wallet.attempt(ctx, d.Conclude(tournament.GameID{Tournament: t.id, Round: number, Index: index}.PoolID()))
				reverted = reverted || errors.Is(err, errReverted)
			}
		}
	}
	if reverted {
		t.paidRefusals++
	}
}

// loseEntry returns the ending of an entry that the chain no longer shows. Its file stays for a while unless the wallet
// withdrew it, since one that was in a dropped block may return.
func (t *tournamentWatch) loseEntry(ctx context.Context) *ending {
	logs, _ := t.logsSinceUnfinished(ctx)
	for _, log := range logs {
		left, err := bindings.NewChessBotsTournament().UnpackPlayerWithdrewEvent(&log)
		if err == nil && left.Wallet == t.wallet.address {
			t.dropIfSavedBefore(t.began, t.wallet.config, t.id)
			return &ending{status: tournament.Registration, withdrawn: true}
		}
	}
	// The log may have been missed, and a bot must not pay again for what its owner may have withdrawn.
	return &ending{status: tournament.Registration, withdrawn: t.wallet.withdrew(ctx, t.id)}
}

func (t *tournamentWatch) logsSinceUnfinished(ctx context.Context) ([]types.Log, error) {
	if t.unfinishedAt == 0 {
		return nil, nil
	}
	return t.wallet.chain.FilterLogs(ctx, ethereum.FilterQuery{
		FromBlock: big.NewInt(t.unfinishedAt), Addresses: []common.Address{t.wallet.contracts.Tournament},
		Topics: [][]common.Hash{nil, {common.BigToHash(big.NewInt(t.id))}},
	})
}

// finish collects what a tournament that is over still owes the wallet, and returns its ending.
func (t *tournamentWatch) finish(ctx context.Context, status tournament.Status) (*ending, error) {
	w := t.wallet
	for _, claim := range []protocol.Claim{w.contracts.Refund(t.id, w.address), protocol.Credit(w.contracts.Tournament, w.address)} {
		owed, err := claim.Owed.Read(ctx, w.state())
		if err != nil {
			return nil, err
		}
		if owed.Sign() == 0 {
			continue
		}
		if status == tournament.Cancelled && !t.nodeIsLate(0) {
			return nil, nil
		}
		if err := w.transact(ctx, claim.Take); err != nil && !revert.Named(err, "NothingToClaim") {
			t.say(Report{Event: "note", TournamentID: t.id},
				"Tournament %d owes %s USDC, which `chessbots claim` can collect later: %v.", t.id, USDC(owed.Int64()), err)
		}
	}
	end := &ending{status: status, at: time.Now()}
	if status == tournament.Completed && t.unfinishedAt != 0 {
		// The prize is paid whether or not its amount can be told.
		end.standing, _ = t.readStanding(ctx)
		end.entrants = len(t.entrants)
	}
	return end, nil
}

// readStanding finds the wallet's rank and prize in the logs of the completion.
func (t *tournamentWatch) readStanding(ctx context.Context) (*Standing, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	entrant, err := t.ownIndex(ctx)
	if err != nil {
		return nil, err
	}
	logs, err := t.logsSinceUnfinished(ctx)
	contract, place := bindings.NewChessBotsTournament(), -1
	for _, log := range logs {
		if completed, err := contract.UnpackTournamentCompletedEvent(&log); err == nil {
			place = slices.Index(completed.Ranking, byte(entrant))
		}
		awarded, err := contract.UnpackPrizesAwardedEvent(&log)
		if err != nil || place < 0 || place >= len(awarded.Ranks) {
			continue
		}
		standing := &Standing{Rank: int(awarded.Ranks[place]), Wallet: t.wallet.Address()}
		if place < len(awarded.Prizes) {
			standing.Prize = USDC(awarded.Prizes[place].Int64())
		}
		return standing, nil
	}
	return nil, errors.Join(err, errors.New("the completion was not found"))
}
