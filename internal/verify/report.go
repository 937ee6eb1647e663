package verify

import (
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Report is what an audit found. Its JSON is what `chessbots verify --json` prints.
type Report struct {
	OK           bool   `json:"ok"`
	TournamentID int64  `json:"tournamentId"`
	ChainID      int64  `json:"chainId"`
	Contract     string `json:"contract"`
	Tier         string `json:"tier"`
	Status       string `json:"status"`
	// Rounds counts those paired, and Games those with a result on chain. Plies is what was replayed.
	Rounds      int `json:"rounds"`
	TotalRounds int `json:"totalRounds"`
	Games       int `json:"games"`
	Plies       int `json:"plies"`
	// Unreported lists games of the PGN that have no result on chain, and so were not checked.
	Unreported []string   `json:"unreported"`
	Standings  []Standing `json:"standings"`
	Payments   []Payment  `json:"payments"`
	ClosingTx  string     `json:"closingTx,omitempty"`
	OnTrust    []Trust    `json:"onTrust"`
	Mismatches []Mismatch `json:"mismatches"`
}

// Standing is an entrant's line as the audit worked it out.
type Standing struct {
	Rank            int     `json:"rank"`
	Wallet          string  `json:"wallet"`
	Name            string  `json:"name"`
	Score           float64 `json:"score"`
	Buchholz        float64 `json:"buchholz"`
	SonnebornBerger float64 `json:"sonnebornBerger"`
	RatingAtEntry   int     `json:"ratingAtEntry"`
	RatingChange    int     `json:"ratingChange"`
}

// Payment is an amount that the rules give a wallet, and what became of it.
type Payment struct {
	For    string      `json:"for"`
	Wallet string      `json:"wallet"`
	Amount client.USDC `json:"amount"`
	State  string      `json:"state"`
}

// The states of a payment.
const (
	Transferred = "transferred"
	// Credited is held by the contract for the wallet: a referral bonus, or a transfer that the token refused.
	Credited  = "credited"
	Refunded  = "refunded"
	Claimable = "claimable"
	Wrong     = "wrong"
)

// Trust is something that the evidence can neither show nor refute. Where lists games or wallets.
type Trust struct {
	Kind  string   `json:"kind"`
	What  string   `json:"what"`
	Where []string `json:"where"`
}

// Mismatch is evidence that contradicts the rules or other evidence. Where is a game's id, "round N",
// "PGN", "standings", "ratings" or "payouts".
type Mismatch struct {
	Where string `json:"where"`
	What  string `json:"what"`
}

func newReport(l *history.Ledger) *Report {
	return &Report{
		TournamentID: l.ID, ChainID: l.ChainID, Contract: l.Contract.Hex(),
		Tier: tournament.Tier(l.Terms.Tier).String(), Status: l.Status.String(),
		Rounds: len(l.Rounds), TotalRounds: int(l.Terms.TotalRounds),
		Unreported: []string{}, Standings: []Standing{}, Payments: []Payment{}, Mismatches: []Mismatch{},
	}
}
