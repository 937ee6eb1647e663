package history

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// readClosing reads the transaction that paid the prizes or, if nobody qualified, the refunds.
func (r *reader) readClosing(ctx context.Context) error {
	if err := r.findClosing(ctx); err != nil {
		return err
	}
	closed, usdc := r.found.closed, ask(ctx, r, r.abi.PackUsdc(), r.abi.UnpackUsdc)
	if r.reads.Err != nil {
		return r.reads.Err
	}
	block, err := r.block(ctx, int64(closed.BlockNumber))
	if err != nil {
		return err
	}
	// The transaction is found by its block, since providers drop their index of old transactions first.
	logs, err := persist(ctx, func() ([]types.Log, error) { return r.client.Logs(r.Contract, usdc).Read(ctx, block.Number, block) })
	if err != nil {
		return err
	}
	logs = slices.DeleteFunc(logs, func(log types.Log) bool { return log.TxHash != closed.TxHash })
	r.readPayments(logs)
	if r.Status == tournament.Cancelled {
		return nil
	}
	if err := r.readCompletion(ctx, logs); err != nil {
		return err
	}
	return r.readRatingsBefore(ctx)
}

// findClosing searches on from the first moment at which the tournament could have been closed.
func (r *reader) findClosing(ctx context.Context) error {
	found := func() bool { return r.found.closed != nil }
	if found() {
		return nil
	}
	earliest := r.Rounds[len(r.Rounds)-1].ReportedAt
	if r.Status == tournament.Completed && !r.Options.FirstGeneration {
		earliest += int64(r.contracts.AppealWindow().Get(ctx, r.reads))
		for _, round := range r.Rounds {
			for _, appeal := range round.Appeals {
				earliest = max(earliest, appeal.AnswersUntil, appeal.TurnStartsAt)
			}
		}
	}
	from, err := r.blockNear(ctx, earliest-1, r.head)
	if err == nil {
		err = r.forward(ctx, from, r.head, r.found.until(found))
	}
	if err == nil && !found() {
		return errNoLog("the completion")
	}
	return err
}

// readPayments picks this tournament's part of a transaction, which a contract may have filled with other calls.
// Its payments follow its event, up to the next event that announces another's.
func (r *reader) readPayments(logs []types.Log) {
	token, payer := bindings.NewMockUSDC(), r.contracts.Vault()
	if r.Options.FirstGeneration {
		payer = r.Contract
	}
	for _, log := range logs {
		if log.Index <= r.found.closed.Index {
			continue
		}
		if log.Address != r.Contract {
			// Anyone can have the token log a transfer of nothing from any account.
			if sent, err := token.UnpackTransferEvent(&log); err == nil && sent.From == payer && sent.Value.Sign() > 0 {
				r.Paid = append(r.Paid, Transfer{To: sent.To, Amount: sent.Value.Int64()})
			}
		} else if credit, err := r.abi.UnpackCreditedEvent(&log); err == nil {
			r.Paid = append(r.Paid, Transfer{To: credit.Account, Amount: credit.Amount.Int64(), Credited: true})
		} else if !r.found.has(log) || !is(log, r.abi.UnpackPrizesAwardedEvent) && !is(log, r.abi.UnpackRefundedEvent) {
			// The vault pays a credit out before its event, where every other payment comes after its own.
			if is(log, r.abi.UnpackCreditWithdrawnEvent) && !r.Options.FirstGeneration {
				r.Paid = r.Paid[:max(0, len(r.Paid)-1)]
			}
			return
		}
	}
}

// readCompletion is given the logs of the completing transaction.
func (r *reader) readCompletion(ctx context.Context, logs []types.Log) error {
	event, err := r.abi.UnpackTournamentCompletedEvent(r.found.closed)
	if err != nil {
		return errNoLog("the completion")
	}
	c := &Closing{
		ChessBotsTournamentTournamentCompleted: event, Bonuses: map[common.Address]Transfer{},
		Treasury: r.contracts.Treasury().Get(ctx, r.reads), Buyback: ask(ctx, r, r.abi.PackBuyback(), r.abi.UnpackBuyback),
	}
	for _, log := range logs {
		if log.Address != r.Contract || !r.found.has(log) {
			continue
		}
		if bonus, err := r.abi.UnpackReferralCreditedEvent(&log); err == nil {
			c.Bonuses[bonus.Agent] = Transfer{To: bonus.Referrer, Amount: bonus.Amount.Int64(), Credited: true}
		} else if awarded, err := r.abi.UnpackPrizesAwardedEvent(&log); err == nil {
			c.Awarded = awarded
		}
	}
	field := len(r.Entrants)
	ranked := r.Options.FirstGeneration || c.Awarded != nil && len(c.Awarded.Ranks) == field
	if !ranked || len(c.Ranking) != field || len(c.Ratings) != field || int(slices.Max(c.Ranking)) >= field {
		return fmt.Errorf("the completion on chain does not fit a field of %d", field)
	}
	r.Closing = c
	if r.Options.FirstGeneration {
		return r.reads.Err
	}
	vault := bindings.NewChessVault()
	left := protocol.NewView(r.contracts.Vault(), vault.PackEscrowOf(r.bigID), vault.UnpackEscrowOf).Get(ctx, r.reads)
	if r.reads.Err == nil {
		c.LeftInVault = left.Int64()
	}
	return r.reads.Err
}
