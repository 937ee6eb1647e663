package history

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// maxRatingRanges keeps an entry made months ahead from costing hours at an endpoint with narrow ranges.
const maxRatingRanges = 2000

// readRatingsBefore finds each entrant's rating as the tournament completed. That is the rating at entry, unless
// another tournament completed in between, which is looked for only until the new ratings are explained.
func (r *reader) readRatingsBefore(ctx context.Context) error {
	c := r.Closing
	c.RatingsBefore = r.ratingsAtEntry()
	explained := func() bool {
		_, after := r.Ratings()
		return slices.EqualFunc(after, c.Ratings, func(due int, logged uint16) bool { return due == int(logged) })
	}
	if explained() {
		return nil
	}
	wanted := map[common.Address]int{}
	for i, e := range r.Entrants {
		wanted[e.Wallet] = i
	}
	settle := func(wallet common.Address, rating uint16) {
		if i, ok := wanted[wallet]; ok {
			c.RatingsBefore[i] = int(rating)
			delete(wanted, wallet)
		}
	}
	r.rangesLeft = maxRatingRanges
	_, err := r.back(ctx, int64(c.Raw.BlockNumber), r.createdAfter(), func(logs []types.Log) (bool, error) {
		for _, log := range slices.Backward(logs) {
			if log.BlockNumber == c.Raw.BlockNumber && log.Index >= c.Raw.Index {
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
			} else {
				continue
			}
			if len(wanted) == 0 || explained() {
				return true, r.reads.Err
			}
		}
		return false, r.reads.Err
	})
	if errors.Is(err, errSearchLimit) {
		c.RatingsGuessed = true
		return nil
	}
	if err == nil && len(wanted) > 0 && !explained() {
		return errNoLog("the entry of " + r.Entrants[slices.Min(slices.Collect(maps.Values(wanted)))].Wallet.Hex())
	}
	return err
}
