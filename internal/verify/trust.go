package verify

import "slices"

// The kinds of trust.
const (
	trustChain       = "chain"
	trustMoves       = "moves"
	trustClocks      = "clocks"
	trustResignation = "resignation"
	trustTimeout     = "timeout"
	trustForfeit     = "forfeit"
	trustName        = "name"
	trustRating      = "rating"
	trustDiscount    = "discount"
	trustReferral    = "referral"
	trustTreasury    = "treasury"
	trustRefund      = "refund"
)

// trusted says what each kind takes on trust, in the order of the report.
var trusted = []Trust{
	{Kind: trustChain, What: "that the RPC endpoint tells the truth, and that the entrants meant to pay this contract"},
	{Kind: trustMoves, What: "that each move of a player who does not sign came from that player"},
	{Kind: trustClocks, What: "that the clocks were kept fairly off chain, and that no game began before its round's start"},
	{Kind: trustResignation, What: "that the loser resigned"},
	{Kind: trustTimeout, What: "that the loser ran out of time"},
	{Kind: trustForfeit, What: "that the loser never sent a move"},
	{Kind: trustName, What: "that these entrants had the names in the PGN at the time, as they have others now"},
	{Kind: trustRating, What: "that another tournament, too far back to find, moved the ratings behind these entrants' new ones"},
	{Kind: trustDiscount, What: "that these entrants had the stake for the discount on their fee"},
	{Kind: trustReferral, What: "that these entrants' referrers have had their ten bonuses already"},
	{Kind: trustTreasury, What: "that this wallet was the treasury at the time, as it is not now"},
	{Kind: trustRefund, What: "the contract's own record that it has paid the refunds"},
}

// trust notes something that cannot be checked, gathering the games or wallets of one kind.
func (a audit) trust(kind string, where ...string) {
	if a.onTrust[kind] == nil {
		a.onTrust[kind] = []string{}
	}
	for _, place := range where {
		if !slices.Contains(a.onTrust[kind], place) {
			a.onTrust[kind] = append(a.onTrust[kind], place)
		}
	}
}

func (a audit) listTrust() {
	for _, t := range trusted {
		where, noted := a.onTrust[t.Kind]
		if noted {
			a.report.OnTrust = append(a.report.OnTrust, Trust{Kind: t.Kind, What: t.What, Where: where})
		}
	}
}
