package verify

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (a audit) checkMoney() {
	switch a.Status {
	case tournament.Completed:
		a.report.ClosingTx = a.Closing.Raw.TxHash.Hex()
		a.checkPayouts(a.checkBonuses())
	case tournament.Cancelled:
		a.checkRefunds()
	}
}

func (a audit) pay(purpose string, to common.Address, amount int64, state string) {
	a.report.Payments = append(a.report.Payments, Payment{For: purpose, Wallet: to.Hex(), Amount: client.USDC(amount), State: state})
}

// checkBonuses returns the sum of the referral bonuses that were due.
func (a audit) checkBonuses() (sum int64) {
	for i, e := range a.Entrants {
		got, credited := a.Closing.Bonuses[e.Wallet]
		due, state := history.Transfer{To: e.Referrer, Amount: tournament.ReferralBonus(e.FeePaid), Credited: true}, Credited
		switch {
		case e.Referrer == (common.Address{}) || e.FeePaid == 0:
			if credited {
				a.mismatch("payouts", "%s was credited %s USDC for %s, whose entry earns no referral bonus",
					got.To, client.USDC(got.Amount), a.who(i))
			}
			continue
		case !credited:
			a.trust("referral", "that these entrants' referrers have had their ten bonuses already", e.Wallet.Hex())
			continue
		case got != due:
			a.mismatch("payouts", "the referral bonus for %s is %s USDC to %s, and %s was credited %s",
				a.who(i), client.USDC(due.Amount), due.To, got.To, client.USDC(got.Amount))
			state = Wrong
		}
		a.pay("referral bonus", due.To, due.Amount, state)
		sum += due.Amount
	}
	return sum
}

// checkPayouts holds what is due against what the token moved, in the order in which the contract pays.
func (a audit) checkPayouts(bonuses int64) {
	var fees int64
	for _, e := range a.Entrants {
		fees += e.FeePaid
		if e.FeePaid != a.Terms.EntryFee.Int64() {
			a.trust("discount", "that these entrants had the stake for the discount on their fee", e.Wallet.Hex())
		}
	}
	payout, table, paid := tournament.Split(fees, a.Sponsor.Amount.Int64(), bonuses), a.Standings(), a.Closing.Paid
	prizes := tournament.Options{}.Prizes(payout.Pool, table)
	const treasury = "treasury"
	placed := func(place int) common.Address { return a.Entrants[table[place].Entrant].Wallet }
	for _, due := range []struct {
		purpose string
		to      common.Address
		amount  int64
	}{
		{"first prize", placed(0), prizes[0]}, {"second prize", placed(1), prizes[1]},
		{"third prize", placed(2), prizes[2]},
		{treasury, a.Closing.Treasury, payout.Treasury}, {"buyback", a.Closing.Buyback, payout.Buyback},
	} {
		if due.amount == 0 {
			continue
		}
		if len(paid) == 0 {
			a.mismatch("payouts", "the %s payment of %s USDC to %s was not made", due.purpose, client.USDC(due.amount), due.to)
			a.pay(due.purpose, due.to, due.amount, Wrong)
			continue
		}
		got := paid[0]
		paid = paid[1:]
		if due.purpose == treasury && got.To != due.to {
			a.trust("treasury", "that this wallet was the treasury at the time, as it is not now", got.To.Hex())
			due.to = got.To
		}
		state := Transferred
		if got.Credited {
			state = Credited
		}
		if got.To != due.to || got.Amount != due.amount {
			a.mismatch("payouts", "the %s payment is %s USDC to %s, and %s got %s",
				due.purpose, client.USDC(due.amount), due.to, got.To, client.USDC(got.Amount))
			state = Wrong
		}
		a.pay(due.purpose, due.to, due.amount, state)
	}
	for _, extra := range paid {
		a.mismatch("payouts", "%s got %s USDC that nothing accounts for", extra.To, client.USDC(extra.Amount))
	}
}

func (a audit) checkRefunds() {
	payers, amounts := a.PaidIn()
	for _, payer := range payers {
		paid, state := amounts[payer], Claimable
		switch owed := a.Unclaimed[payer]; owed {
		case paid:
		case 0:
			state = Refunded
			a.trust("refund", "the contract's own record that it has paid the refunds")
		default:
			state = Wrong
			a.mismatch("payouts", "%s paid %s USDC, and the contract would refund %s", payer, client.USDC(paid), client.USDC(owed))
		}
		a.pay("refund", payer, paid, state)
	}
}
