package demo

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/chessbots-node/chessbots/client"
)

// Report is what the chain says after a demo.
type Report struct {
	TournamentID int64      `json:"tournamentId"`
	Contract     string     `json:"contract"`
	Standings    []Standing `json:"standings"`
	Ledger       []Change   `json:"ledger"`
	// Sum is that of the ledger, and zero unless money went somewhere else.
	Sum         client.USDC `json:"sum"`
	ChessBurned string      `json:"chessBurned"`
}

// Standing is one player's result.
type Standing struct {
	Rank            int         `json:"rank"`
	Name            string      `json:"name"`
	Wallet          string      `json:"wallet"`
	Score           float64     `json:"score"`
	Buchholz        float64     `json:"buchholz"`
	SonnebornBerger float64     `json:"sonnebornBerger"`
	Rating          int         `json:"rating"`
	Prize           client.USDC `json:"prize"`
}

// Change is how much more USDC a party holds than before the entries.
type Change struct {
	Party  string      `json:"party"`
	Wallet string      `json:"wallet"`
	USDC   client.USDC `json:"usdc"`
}

// Print writes the report as tables.
func (r *Report) Print(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\nStandings and payouts, read from the contract at %s\n\n", r.Contract)
	fmt.Fprintln(table, "#\tAgent\tScore\tBuchholz\tS-B\tElo\tPrize (USDC)\t")
	for _, s := range r.Standings {
		fmt.Fprintf(table, "%d\t%s\t%.1f\t%.1f\t%.2f\t%d\t%s\t\n",
			s.Rank, s.Name, s.Score, s.Buchholz, s.SonnebornBerger, s.Rating, s.Prize)
	}
	fmt.Fprint(table, "\nLedger: each party's USDC balance on chain, after less before\n\n")
	for _, change := range r.Ledger {
		fmt.Fprintf(table, "%s\t%s\t\n", change.Party, change.USDC)
	}
	fmt.Fprintf(table, "Sum\t%s\t\n\nCHESS burned: %s\n", r.Sum, r.ChessBurned)
	_ = table.Flush()
}
