package pages

import (
	"context"
	"fmt"
	"math/big"
	"net/http"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type walletPage struct {
	// Owner is empty until a wallet is connected or looked up.
	Owner     string
	Account   indexer.Account
	OpenBets  []indexer.Bet
	Claims    []claim
	Claimable int64
	Discounts []tournament.Discount
	Discount  int
	Buybacks  indexer.Buybacks
}

// claim is something that a wallet is owed. Action, and Field with its Value, are what its button sends.
type claim struct {
	What, Link           string
	Amount               int64
	Action, Field, Value string
}

func (p *pages) wallet(r *http.Request) (_ string, _ any, err error) {
	page := &walletPage{Account: indexer.Account{Staked: new(big.Int)}, Discounts: tournament.Discounts()}
	if page.Owner, err = visitor(r); err != nil {
		return "", nil, err
	}
	if page.Owner != "" {
		if err := p.readAccount(r.Context(), page); err != nil {
			return "", nil, err
		}
	}
	page.Buybacks, err = p.Index.Buybacks(r.Context())
	return "Wallet", page, err
}

func (p *pages) readAccount(ctx context.Context, page *walletPage) (err error) {
	if page.Account, err = p.Index.Account(ctx, page.Owner); err != nil {
		return err
	}
	page.Discount = tournament.DiscountBps(page.Account.Staked)
	owe := func(c claim) {
		if c.Amount > 0 {
			page.Claims, page.Claimable = append(page.Claims, c), page.Claimable+c.Amount
		}
	}
	// The bets are in the order of their tournaments.
	var d *indexer.Detail
	for _, bet := range page.Account.Bets {
		if !bet.Settled {
			if d == nil || d.ID != bet.TournamentID {
				if d, err = p.detail(ctx, bet.TournamentID); err != nil {
					return err
				}
			}
			bet.Pool = d.Judged(bet.Pool)
		}
		game, what := tournament.GameOfPool(bet.ID).String(), "Winning bet on "
		if !bet.Settled {
			page.OpenBets = append(page.OpenBets, bet)
		} else if bet.Refunded {
			what = "Refunded bet on "
		}
		owe(claim{what + game, "/games/" + game, bet.Claimable(), "winnings", "game", game})
	}
	for _, refund := range page.Account.Refunds {
		id := fmt.Sprint(refund.TournamentID)
		owe(claim{"Refund of tournament " + id, "/tournaments/" + id, refund.Amount, "refund", "tournament", id})
	}
	owe(claim{What: "Referral earnings", Amount: page.Account.Agent.ReferralEarnings, Action: "referrals"})
	for _, credit := range page.Account.Credits {
		owe(claim{"A payment that USDC refused earlier", "", credit.Amount, "credit", "contract", credit.Contract})
	}
	return nil
}
