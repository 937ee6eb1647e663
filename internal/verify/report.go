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
	Name         string `json:"name,omitempty"`
	Format       string `json:"format"`
	// FirstGeneration is set for a tournament of the first contracts, which is audited by their rules.
	FirstGeneration bool `json:"firstGeneration,omitempty"`
	// Rounds counts those paired, and Games those with a result on chain. Plies is what was replayed.
	Rounds      int `json:"rounds"`
	TotalRounds int `json:"totalRounds"`
	Games       int `json:"games"`
	Plies       int `json:"plies"`
	// ProvenGames counts the games whose every move and whose ending a signature, the board or the referee shows.
	ProvenGames int `json:"provenGames"`
	// Unreported lists games of the PGN that have no result on chain, and so were not checked.
	Unreported []string   `json:"unreported"`
	Appeals    []Appeal   `json:"appeals"`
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
	// RatingBefore is the rating as the tournament completed, which RatingChange is added to.
	RatingBefore int  `json:"ratingBefore"`
	RatingChange int  `json:"ratingChange"`
	Signs        bool `json:"signs"`
	// Absent is set for an entrant that forfeited every game, and so wins no prize.
	Absent bool `json:"absent,omitempty"`
}

// Appeal is a game that a player took to the referee. Status and Ground are as in client.Appeal.
type Appeal struct {
	GameID string `json:"gameId"`
	// Appellant is a wallet.
	Appellant string `json:"appellant"`
	Status    string `json:"status"`
	Ground    string `json:"ground,omitempty"`
	// Reported is the operator's result, and Ruling the referee's. Each is "undecided" where there is none.
	Reported   string `json:"reported"`
	Ruling     string `json:"ruling"`
	Overturned bool   `json:"overturned"`
	What       string `json:"what"`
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

// Trust is something that the evidence can neither show nor refute. Where lists games or wallets, and is empty if
// it applies throughout.
type Trust struct {
	Kind  string   `json:"kind"`
	What  string   `json:"what"`
	Where []string `json:"where"`
}

// Mismatch is evidence that contradicts the rules or other evidence. Where is a game's id, "round N",
// "PGN", "entrants", "standings", "ratings" or "payouts".
type Mismatch struct {
	Where string `json:"where"`
	What  string `json:"what"`
}

func newReport(l *history.Ledger) *Report {
	return &Report{
		TournamentID: l.ID, ChainID: l.ChainID, Contract: l.Contract.Hex(),
		Tier: tournament.Tier(l.Terms.Tier).String(), Status: l.Status.String(),
		Name: l.Options.Name, Format: l.Options.Format.String(), FirstGeneration: l.Options.FirstGeneration,
		Rounds: len(l.Rounds), TotalRounds: int(l.Terms.TotalRounds),
		Unreported: []string{}, Appeals: []Appeal{}, Standings: []Standing{}, Payments: []Payment{}, Mismatches: []Mismatch{},
	}
}
