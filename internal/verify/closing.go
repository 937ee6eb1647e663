package verify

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

// closing is what the completing transaction did.
type closing struct {
	*bindings.ChessBotsTournamentTournamentCompleted
	// treasury is today's, as the one of the day is in old state.
	treasury, buyback common.Address
	paid              []transfer
	// bonuses is keyed by the entrant who was referred.
	bonuses map[common.Address]transfer
	// ratingsBefore is what the changes were added to, by entrant. Zero is unknown.
	ratingsBefore []int
}

type transfer struct {
	to     common.Address
	amount int64
	state  string
}

func (r *reader) readClosing(ctx context.Context, event *bindings.ChessBotsTournamentTournamentCompleted) error {
	if field := len(r.entrants); field < len(event.Prizes) || len(event.Ranking) != field || len(event.Ratings) != field || int(slices.Max(event.Ranking)) >= field {
		return fmt.Errorf("the completion on chain does not fit a field of %d", field)
	}
	r.closing = &closing{
		ChessBotsTournamentTournamentCompleted: event, bonuses: map[common.Address]transfer{},
		treasury: call(ctx, r, r.abi.PackTreasury(), r.abi.UnpackTreasury), buyback: call(ctx, r, r.abi.PackBuyback(), r.abi.UnpackBuyback),
	}
	usdc := call(ctx, r, r.abi.PackUsdc(), r.abi.UnpackUsdc)
	if r.err != nil {
		return r.err
	}
	// Logs and not the receipt, since providers drop their index of old transactions first.
	number := int64(event.Raw.BlockNumber)
	logs, _, err := r.chain.logs(ctx, filter{addresses: []common.Address{r.contract, usdc}}, number, number)
	if err != nil {
		return err
	}
	r.readPayments(slices.DeleteFunc(logs, func(log types.Log) bool { return log.TxHash != event.Raw.TxHash }))
	return r.readRatingsBefore(ctx)
}

// readPayments picks this tournament's part of a transaction, which a contract may have filled with other calls.
// Its payments follow its event, up to the next event that announces another's.
func (r *reader) readPayments(logs []types.Log) {
	c, token := r.closing, bindings.NewMockUSDC()
	for _, log := range logs {
		follows := log.Index > c.Raw.Index
		if log.Address != r.contract {
			if sent, err := token.UnpackTransferEvent(&log); err == nil && follows && sent.From == r.contract {
				c.paid = append(c.paid, transfer{sent.To, sent.Value.Int64(), Transferred})
			}
		} else if credit, err := r.abi.UnpackCreditedEvent(&log); err == nil && follows {
			c.paid = append(c.paid, transfer{credit.Account, credit.Amount.Int64(), Credited})
		} else if follows {
			return
		} else if bonus, err := r.abi.UnpackReferralCreditedEvent(&log); err == nil && bonus.Id.Cmp(r.bigID) == 0 {
			c.bonuses[bonus.Agent] = transfer{bonus.Referrer, bonus.Amount.Int64(), Credited}
		}
	}
}

// readRatingsBefore finds each entrant's rating as the tournament completed. That is the rating at entry, unless
// another tournament completed in between, which is looked for only where the new rating suggests one.
func (r *reader) readRatingsBefore(ctx context.Context) error {
	c, changes := r.closing, r.ratingChanges()
	c.ratingsBefore = make([]int, len(r.entrants))
	wanted := map[common.Address]int{}
	for i, e := range r.entrants {
		if tournament.ApplyElo(e.rating, changes[i]) == int(c.Ratings[i]) {
			c.ratingsBefore[i] = e.rating
		} else {
			wanted[e.wallet] = i
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	settle := func(wallet common.Address, rating uint16) {
		if i, ok := wanted[wallet]; ok {
			c.ratingsBefore[i] = int(rating)
			delete(wanted, wallet)
		}
	}
	all := filter{[]common.Address{r.contract}, [][]common.Hash{topics("PlayerRegistered", "TournamentCompleted")}}
	err := r.chain.searchBack(ctx, all, int64(c.Raw.BlockNumber), r.createdAfter, func(logs []types.Log) (bool, error) {
		for _, log := range slices.Backward(logs) {
			if len(wanted) == 0 || log.BlockNumber == c.Raw.BlockNumber && log.Index >= c.Raw.Index {
				continue
			}
			// Any entry logs the rating of its moment, and any completion the new ratings.
			if entry, err := r.abi.UnpackPlayerRegisteredEvent(&log); err == nil {
				settle(entry.Wallet, entry.Rating)
			} else if other, err := r.abi.UnpackTournamentCompletedEvent(&log); err == nil {
				field := call(ctx, r, r.abi.PackGetEntrants(other.Id), r.abi.UnpackGetEntrants)
				for i := range min(len(field), len(other.Ratings)) {
					settle(field[i].Wallet, other.Ratings[i])
				}
			}
		}
		return len(wanted) == 0, r.err
	})
	if errors.Is(err, errSearchLimit) {
		return nil
	}
	if err == nil && len(wanted) > 0 {
		return errNoLog("the entry of " + r.entrants[slices.Min(slices.Collect(maps.Values(wanted)))].wallet.Hex())
	}
	return err
}
