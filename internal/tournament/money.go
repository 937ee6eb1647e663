package tournament

import "math/big"

// Payout is where a completed tournament's money goes, apart from the referral bonuses.
type Payout struct {
	Pool, Treasury, Buyback int64
}

// Split shares out the entry fees actually paid and the gross sponsorship, less the sum of the referral bonuses.
func Split(feesPaid, sponsored, referrals int64) Payout {
	protocolFee, sponsorFee := feesPaid/10, sponsored/10
	buyback := (protocolFee - referrals) * 9 / 10
	return Payout{
		Pool:     feesPaid + sponsored - protocolFee - sponsorFee,
		Treasury: protocolFee + sponsorFee - referrals - buyback,
		Buyback:  buyback,
	}
}

// ReferralBonus returns what a referrer earns from one entry, in the first ten paid tournaments that it completes.
func ReferralBonus(feePaid int64) int64 {
	return feePaid / 20
}

// BetPayout returns a winning stake plus its part of the losing pool less the vig. With no winning pool it is the stake.
func BetPayout(stake, winningPool, losingPool int64, vigBps int) int64 {
	if winningPool == 0 {
		return stake
	}
	return stake + mulDiv(losingPool-mulDiv(losingPool, int64(vigBps), 10_000), stake, winningPool)
}

// Discount is what a stake of at least so many whole $CHESS takes off entry fees.
type Discount struct {
	Tokens int64
	Bps    int
}

// Discounts lists the discounts from the smallest up.
func Discounts() []Discount {
	return []Discount{
		{10_000, 200}, {50_000, 500}, {100_000, 800}, {250_000, 1200},
		{500_000, 1500}, {1_000_000, 1800}, {5_000_000, 2200}, {10_000_000, 2500},
	}
}

// DiscountBps returns the discount on entry fees that a stake earns. The stake is in $CHESS units, 10^18 to a token.
func DiscountBps(staked *big.Int) (bps int) {
	tokens := new(big.Int).Quo(staked, big.NewInt(1e18))
	for _, step := range Discounts() {
		if tokens.Cmp(big.NewInt(step.Tokens)) >= 0 {
			bps = step.Bps
		}
	}
	return bps
}

// mulDiv returns a*b/c, rounded down, where a*b may not fit an int64.
func mulDiv(a, b, c int64) int64 {
	product := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
	return product.Quo(product, big.NewInt(c)).Int64()
}
