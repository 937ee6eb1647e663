package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/verify"
)

// auditCommands check a node's work without trusting it.
type auditCommands struct {
	Verify verifyCmd `cmd:"" help:"Audit a tournament from the chain and its PGN, without trusting the node."`
}

type verifyCmd struct {
	ID       int64       `arg:"" help:"Id of the tournament."`
	RPC      string      `required:"" placeholder:"URL" help:"Endpoint of the chain, from someone other than the node's operator."`
	Contract string      `required:"" placeholder:"ADDR" help:"Address of the tournament contract, or of its successor."`
	Gateway  string      `placeholder:"URL" help:"Node to fetch the PGN from."`
	PGN      string      `placeholder:"FILE" help:"Saved PGN of the tournament, or - for standard input. No node is asked."`
	Output   outputFlags `embed:""`
}

func (c *verifyCmd) Run(ctx context.Context, out io.Writer) error {
	contract, err := parseAddress("--contract", c.Contract)
	if err != nil {
		return err
	}
	source, err := c.source()
	if err != nil {
		return err
	}
	report, err := verify.Audit(ctx, verify.Config{
		RPC: strings.TrimSpace(c.RPC), Contract: contract, Tournament: c.ID, PGN: source,
		Slow: func() {
			fmt.Fprintln(os.Stderr, "The RPC endpoint serves few blocks at a time, so a long tournament may take some minutes.")
		},
	})
	if err != nil {
		// The error may quote the node or the endpoint.
		return errors.New(printable(err.Error()))
	}
	if err := c.Output.print(out, report, func(out io.Writer) { printAudit(out, report) }); err != nil || report.OK {
		return err
	}
	var places []string
	for _, mismatch := range report.Mismatches {
		if !slices.Contains(places, mismatch.Where) {
			places = append(places, mismatch.Where)
		}
	}
	return fmt.Errorf("tournament %d fails the audit at %s: %s",
		c.ID, abridged(places), printable(report.Mismatches[0].What))
}

// source prefers the file, since a gateway may be named by the environment alone.
func (c *verifyCmd) source() (func(context.Context) (io.ReadCloser, error), error) {
	if c.PGN == "" && c.Gateway == "" {
		return nil, errors.New("say where the games are, with --gateway URL or --pgn FILE")
	}
	if c.PGN == "" {
		return verify.FromGateway(c.Gateway, c.ID), nil
	}
	file := os.Stdin
	if c.PGN != "-" {
		var err error
		if file, err = os.Open(c.PGN); err != nil {
			return nil, err
		}
	}
	return func(context.Context) (io.ReadCloser, error) { return file, nil }, nil
}

// abridged keeps a long event's lists to a line.
func abridged(places []string) string {
	const shown = 12
	if len(places) <= shown {
		return strings.Join(places, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(places[:shown], ", "), len(places)-shown)
}

func printAudit(out io.Writer, r *verify.Report) {
	title := strings.TrimSuffix(fmt.Sprintf("Tournament %d, %s", r.TournamentID, printable(r.Name)), ", ")
	fmt.Fprintf(out, "%s (%s, %s, %s) of %s on chain %d\n", title, r.Tier, r.Format, r.Status, r.Contract, r.ChainID)
	fmt.Fprintf(out, "%d of %d rounds paired, %d games reported, %d plies replayed\n", r.Rounds, r.TotalRounds, r.Games, r.Plies)
	if r.FirstGeneration {
		fmt.Fprintln(out, "This is a first-generation contract, so its own rules for ranks, ratings and prizes apply.")
	} else if r.Games > 0 {
		fmt.Fprintf(out, "Every move and the ending are proven in %d of the %d games.\n", r.ProvenGames, r.Games)
	}
	if r.Games > 0 {
		printAuditedStandings(out, r.Standings)
	}
	if len(r.Payments) > 0 {
		fmt.Fprintln(out, "\nPayment\tTo\tUSDC\tState")
		for _, p := range r.Payments {
			fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", p.For, p.Wallet, p.Amount, p.State)
		}
	}
	if len(r.Appeals) > 0 {
		fmt.Fprintln(out, "\nAppeals (the standings and the money are checked by the rulings):")
		for _, appeal := range r.Appeals {
			fmt.Fprintf(out, "  - %s: %s\n", appeal.GameID, appeal.What)
		}
	}
	if len(r.Unreported) > 0 {
		fmt.Fprintf(out, "\nNot checked, as they have no result on chain: %s\n", abridged(r.Unreported))
	}
	fmt.Fprintln(out, "\nTaken on trust:")
	for _, t := range r.OnTrust {
		fmt.Fprintln(out, "  -", strings.TrimSuffix(t.What+": "+abridged(t.Where), ": "))
	}
	printVerdict(out, r)
}

func printAuditedStandings(out io.Writer, standings []verify.Standing) {
	fmt.Fprintln(out, "\n#\tAgent\tWallet\tScore\tBuchholz\tS-B\tElo\tSigns")
	for _, s := range standings {
		name, signs := printable(s.Name), "no"
		if s.Absent {
			name += " (absent)"
		}
		if s.Signs {
			signs = "yes"
		}
		fmt.Fprintf(out, "%d\t%s\t%s\t%.1f\t%.1f\t%.2f\t%d %+d\t%s\n",
			s.Rank, name, s.Wallet, s.Score, s.Buchholz, s.SonnebornBerger, s.RatingBefore, s.RatingChange, signs)
	}
}

func printVerdict(out io.Writer, r *verify.Report) {
	switch {
	case !r.OK:
		fmt.Fprintln(out, "\nMISMATCHES:")
		for _, m := range r.Mismatches {
			fmt.Fprintf(out, "  - %s: %s\n", m.Where, printable(m.What))
		}
	case r.Status == client.Completed:
		fmt.Fprintln(out, "\nVerified: every hash, move, result and pairing, the standings, the ratings and the payouts.")
	case r.Status == client.Cancelled:
		fmt.Fprintln(out, "\nVerified up to its cancellation. It pays no prizes and changes no ratings.")
	default:
		fmt.Fprintln(out, "\nVerified so far. It is not over, so there are no final standings or payouts to check.")
	}
}
