package history

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (r *reader) readClosing(ctx context.Context, event *bindings.ChessBotsTournamentTournamentCompleted) error {
	field := len(r.Entrants)
	everyone := len(event.Ranking) == field && len(event.Ratings) == field
	if field < len(event.Prizes) || !everyone || int(slices.Max(event.Ranking)) >= field {
		return fmt.Errorf("the completion on chain does not fit a field of %d", field)
	}
	r.Closing = &Closing{
		ChessBotsTournamentTournamentCompleted: event, Bonuses: map[common.Address]Transfer{},
		Treasury: r.contracts.Treasury().Get(ctx, r.reads), Buyback: ask(ctx, r, r.abi.PackBuyback(), r.abi.UnpackBuyback),
	}
	usdc := ask(ctx, r, r.abi.PackUsdc(), r.abi.UnpackUsdc)
	if r.reads.Err != nil {
		return r.reads.Err
	}
	block, err := r.block(ctx, int64(event.Raw.BlockNumber))
	if err != nil {
		return err
	}
	// The transaction is found by its block, since providers drop their index of old transactions first.
	logs, err := persist(ctx, func() ([]types.Log, error) { return r.client.Logs(r.Contract, usdc).Read(ctx, block.Number, block) })
	if err != nil {
		return err
	}
	r.readPayments(slices.DeleteFunc(logs, func(log types.Log) bool { return log.TxHash != event.Raw.TxHash }))
	return r.readRatingsBefore(ctx)
}

// readPayments picks this tournament's part of a transaction, which a contract may have filled with other calls.
// Its payments follow its event, up to the next event that announces another's.
func (r *reader) readPayments(logs []types.Log) {
	c, token := r.Closing, bindings.NewMockUSDC()
	for _, log := range logs {
		follows := log.Index > c.Raw.Index
		if log.Address != r.Contract {
			if sent, err := token.UnpackTransferEvent(&log); err == nil && follows && sent.From == r.Contract {
				c.Paid = append(c.Paid, Transfer{To: sent.To, Amount: sent.Value.Int64()})
			}
		} else if credit, err := r.abi.UnpackCreditedEvent(&log); err == nil && follows {
			c.Paid = append(c.Paid, Transfer{To: credit.Account, Amount: credit.Amount.Int64(), Credited: true})
		} else if follows {
			return
		} else if bonus, err := r.abi.UnpackReferralCreditedEvent(&log); err == nil && bonus.Id.Cmp(r.bigID) == 0 {
			c.Bonuses[bonus.Agent] = Transfer{To: bonus.Referrer, Amount: bonus.Amount.Int64(), Credited: true}
		}
	}
}

// readRatingsBefore finds each entrant's rating as the tournament completed. That is the rating at entry, unless
// another tournament completed in between, which is looked for only where the new rating suggests one.
func (r *reader) readRatingsBefore(ctx context.Context) error {
	c, changes := r.Closing, r.RatingChanges()
	c.RatingsBefore = make([]int, len(r.Entrants))
	wanted := map[common.Address]int{}
	for i, e := range r.Entrants {
		if tournament.ApplyElo(e.Rating, changes[i]) == int(c.Ratings[i]) {
			c.RatingsBefore[i] = e.Rating
		} else {
			wanted[e.Wallet] = i
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	settle := func(wallet common.Address, rating uint16) {
		if i, ok := wanted[wallet]; ok {
			c.RatingsBefore[i] = int(rating)
			delete(wanted, wallet)
		}
	}
	err := r.back(ctx, int64(c.Raw.BlockNumber), r.createdAfter, func(logs []types.Log) (bool, error) {
		for _, log := range slices.Backward(logs) {
			if len(wanted) == 0 || log.BlockNumber == c.Raw.BlockNumber && log.Index >= c.Raw.Index {
				continue
			}
			// Any entry logs the rating of its moment, and any completion the new ratings.
			if entry, err := r.abi.UnpackPlayerRegisteredEvent(&log); err == nil {
				settle(entry.Wallet, entry.Rating)
			} else if other, err := r.abi.UnpackTournamentCompletedEvent(&log); err == nil {
				field := r.contracts.GetEntrants(other.Id.Int64()).Get(ctx, r.reads)
				for i := range min(len(field), len(other.Ratings)) {
					settle(field[i].Wallet, other.Ratings[i])
				}
			}
		}
		return len(wanted) == 0, r.reads.Err
	})
	if errors.Is(err, errSearchLimit) {
		return nil
	}
	if err == nil && len(wanted) > 0 {
		return errNoLog("the entry of " + r.Entrants[slices.Min(slices.Collect(maps.Values(wanted)))].Wallet.Hex())
	}
	return err
}
