package verify

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (a audit) checkMoney() {
	switch a.status {
	case tournament.Completed:
		a.report.ClosingTx = a.closing.Raw.TxHash.Hex()
		a.checkPayouts(a.checkBonuses())
	case tournament.Cancelled:
		a.checkRefunds()
	}
}

func (a audit) pay(purpose string, t transfer) {
	a.report.Payments = append(a.report.Payments, Payment{For: purpose, Wallet: t.to.Hex(), Amount: client.USDC(t.amount), State: t.state})
}

// checkBonuses returns the sum of the referral bonuses that were due.
func (a audit) checkBonuses() (sum int64) {
	for i, e := range a.entrants {
		got, credited := a.closing.bonuses[e.wallet]
		due := transfer{e.referrer, tournament.ReferralBonus(e.feePaid), Credited}
		switch {
		case e.referrer == (common.Address{}) || e.feePaid == 0:
			if credited {
				a.mismatch("payouts", "%s was credited %s USDC for %s, whose entry earns no referral bonus", got.to, client.USDC(got.amount), a.who(i))
			}
			continue
		case !credited:
			a.trust("referral", "that these entrants' referrers have had their ten bonuses already", e.wallet.Hex())
			continue
		case got != due:
			a.mismatch("payouts", "the referral bonus for %s is %s USDC to %s, and %s was credited %s",
				a.who(i), client.USDC(due.amount), due.to, got.to, client.USDC(got.amount))
			due.state = Wrong
		}
		a.pay("referral bonus", due)
		sum += due.amount
	}
	return sum
}

// checkPayouts holds what is due against what the token moved, in the order in which the contract pays.
func (a audit) checkPayouts(bonuses int64) {
	var fees int64
	for _, e := range a.entrants {
		if fees += e.feePaid; e.feePaid != a.terms.EntryFee.Int64() {
			a.trust("discount", "that these entrants had the stake for the discount on their fee", e.wallet.Hex())
		}
	}
	payout, table, paid := tournament.Split(fees, a.sponsor.Amount.Int64(), bonuses), a.table(), a.closing.paid
	const treasury = "treasury"
	placed := func(place int) common.Address { return a.entrants[table[place].Entrant].wallet }
	for _, due := range []struct {
		purpose string
		to      common.Address
		amount  int64
	}{
		{"first prize", placed(0), payout.Prizes[0]}, {"second prize", placed(1), payout.Prizes[1]}, {"third prize", placed(2), payout.Prizes[2]},
		{treasury, a.closing.treasury, payout.Treasury}, {"buyback", a.closing.buyback, payout.Buyback},
	} {
		if due.amount == 0 {
			continue
		}
		if len(paid) == 0 {
			a.mismatch("payouts", "the %s payment of %s USDC to %s was not made", due.purpose, client.USDC(due.amount), due.to)
			a.pay(due.purpose, transfer{due.to, due.amount, Wrong})
			continue
		}
		got := paid[0]
		paid = paid[1:]
		if due.purpose == treasury && got.to != due.to {
			a.trust("treasury", "that this wallet was the treasury at the time, as it is not now", got.to.Hex())
			due.to = got.to
		}
		if got.to != due.to || got.amount != due.amount {
			a.mismatch("payouts", "the %s payment is %s USDC to %s, and %s got %s", due.purpose, client.USDC(due.amount), due.to, got.to, client.USDC(got.amount))
			got = transfer{due.to, due.amount, Wrong}
		}
		a.pay(due.purpose, got)
	}
	for _, extra := range paid {
		a.mismatch("payouts", "%s got %s USDC that nothing accounts for", extra.to, client.USDC(extra.amount))
	}
}

func (a audit) checkRefunds() {
	payers, amounts := a.paidIn()
	for _, payer := range payers {
		refund := transfer{payer, amounts[payer], Claimable}
		switch owed := a.unclaimed[payer]; owed {
		case refund.amount:
		case 0:
			refund.state = Refunded
			a.trust("refund", "the contract's own record that it has paid the refunds")
		default:
			refund.state = Wrong
			a.mismatch("payouts", "%s paid %s USDC, and the contract would refund %s", payer, client.USDC(refund.amount), client.USDC(owed))
		}
		a.pay("refund", refund)
	}
}
