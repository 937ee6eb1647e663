package pages

import (
	"context"
	"fmt"
	"math/big"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type walletPage struct {
	// Owner is empty until a wallet is connected or looked up.
	Owner   string
	Account indexer.Account
	Bets    []bet
	// Entries are those that can still be withdrawn.
	Entries   []outing
	Claims    []claim
	Claimable int64
	Discounts []tournament.Discount
	Discount  int
	Buybacks  indexer.Buybacks
}

// bet is a wallet's bet, as the chain has decided it, with its game.
type bet struct {
	indexer.PlacedBet
	Game board
}

// claim is something that a wallet is owed. Action, and Field with its Value, are what its button sends.
type claim struct {
	What, Note, Link     string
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
	history, err := p.history(ctx, page.Account)
	if err != nil {
		return err
	}
	page.Entries = slices.DeleteFunc(history, func(o outing) bool { return !o.Event.Withdrawable() })
	latest, err := p.Index.LatestBets(ctx, page.Owner, pageSize)
	if err != nil {
		return err
	}
	details := map[int64]*indexer.Detail{}
	for _, placed := range latest {
		b, err := p.betOf(ctx, details, placed)
		if err != nil {
			return err
		}
		page.Bets = append(page.Bets, b)
	}
	// An unclaimed bet may be older than the latest.
	for _, unclaimed := range page.Account.Bets {
		b, err := p.betOf(ctx, details, indexer.PlacedBet{Bet: unclaimed})
		if err != nil {
			return err
		}
		what, game := "Winning bet on ", b.Game.Name
		if b.Refunded {
			what = "Refunded bet on "
		}
		owe(claim{what + game, b.Game.Pairing(), "/games/" + game, b.Claimable(), "winnings", "game", game})
	}
	for _, refund := range page.Account.Refunds {
		id := fmt.Sprint(refund.TournamentID)
		owe(claim{"Refund of tournament " + id, "", "/tournaments/" + id, refund.Amount, "refund", "tournament", id})
	}
	for _, held := range page.Account.Agent.ReferralsIn(p.Deployment) {
		owe(claim{"Referral earnings", p.noteOn(held.Contract), "", held.Amount, "referrals", "contract", held.Contract})
	}
	for _, credit := range page.Account.Credits {
		owe(claim{"A payment that USDC refused earlier", p.noteOn(credit.Contract), "",
			credit.Amount, "credit", "contract", credit.Contract})
	}
	return nil
}

// betOf finds a bet's game. It keeps each tournament that it reads in details.
func (p *pages) betOf(ctx context.Context, details map[int64]*indexer.Detail, placed indexer.PlacedBet) (_ bet, err error) {
	place := tournament.GameOfPool(placed.ID)
	d := details[place.Tournament]
	if d == nil {
		d, err = p.detail(ctx, place.Tournament)
		if err != nil {
			return bet{}, err
		}
		details[place.Tournament] = d
	}
	if place.Round > len(d.Rounds) { // The index is being rebuilt.
		return bet{}, notFound("game %s", place)
	}
	placed.Pool = d.Judged(placed.Pool)
	return bet{placed, boardOf(d, p.Catalog.OnChain(d, place.Round)[place.Index])}, nil
}

// noteOn tells a claim on a contract from before an upgrade from its like on today's.
func (p *pages) noteOn(contract string) string {
	if contract == p.Deployment.Tournament.Hex() || contract == p.Deployment.Betting.Hex() {
		return ""
	}
	return "From the earlier contracts"
}
