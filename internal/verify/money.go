package verify

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (a audit) checkMoney() {
	if a.Withdrawals > 0 {
		a.trust(trustRefund)
	}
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
			a.trust(trustReferral, e.Wallet.Hex())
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

// payout is an amount that the rules give a wallet.
type payout struct {
	purpose string
	to      common.Address
	amount  int64
}

const treasury = "treasury"

// payoutsDue lists the prizes and the fees, in the order in which the contract pays.
func (a audit) payoutsDue(bonuses int64) (due []payout) {
	var fees, sponsored int64
	for _, e := range a.Entrants {
		fees += e.FeePaid
		if e.FeePaid != a.Terms.EntryFee.Int64() {
			a.trust(trustDiscount, e.Wallet.Hex())
		}
	}
	for _, s := range a.Sponsors {
		sponsored += s.Amount.Int64()
	}
	split, table := tournament.Split(fees, sponsored, bonuses), a.Standings()
	for place, prize := range a.Options.Prizes(split.Pool, table) {
		due = append(due, payout{prizeName(table, place), a.Entrants[table[place].Entrant].Wallet, prize})
	}
	return append(due, payout{treasury, a.Closing.Treasury, split.Treasury}, payout{"buyback", a.Closing.Buyback, split.Buyback})
}

func prizeName(table []tournament.Standing, place int) string {
	rank := table[place].Rank
	name := fmt.Sprintf("prize for place %d", rank)
	if rank <= 3 {
		name = [...]string{"first", "second", "third"}[rank-1] + " prize"
	}
	if rank != place+1 || place+1 < len(table) && table[place+1].Rank == rank {
		return "shared " + name
	}
	return name
}

// checkPayouts holds what is due against what the token moved.
func (a audit) checkPayouts(bonuses int64) {
	paid := a.Paid
	for _, due := range a.payoutsDue(bonuses) {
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
			a.trust(trustTreasury, got.To.Hex())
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
	if left := a.Closing.LeftInVault; left != 0 {
		a.mismatch("payouts", "the vault still holds %s USDC of this tournament's, which nobody can claim", client.USDC(left))
	}
}

// checkRefunds goes by the token's transfers where the closing transaction refunded, and else by the contract's record.
func (a audit) checkRefunds() {
	payers, amounts := a.PaidIn()
	for _, payer := range payers {
		paid, owed, state := amounts[payer], a.Unclaimed[payer], Refunded
		i := slices.IndexFunc(a.Paid, func(sent history.Transfer) bool { return sent.To == payer })
		switch {
		case i >= 0 && a.Paid[i].Amount != paid:
			state = Wrong
			a.mismatch("payouts", "%s paid %s USDC, and was refunded %s", payer, client.USDC(paid), client.USDC(a.Paid[i].Amount))
		case i >= 0 && a.Paid[i].Credited:
			state = Credited
		case i >= 0:
		case owed == paid:
			state = Claimable
		case owed == 0:
			a.trust(trustRefund)
		default:
			state = Wrong
			a.mismatch("payouts", "%s paid %s USDC, and the contract would refund %s", payer, client.USDC(paid), client.USDC(owed))
		}
		a.pay("refund", payer, paid, state)
	}
}
