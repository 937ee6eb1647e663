package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
)

// gatewayFlags are those of every command that talks to a node.
type gatewayFlags struct {
	Gateway string `default:"http://127.0.0.1:3002" placeholder:"URL" help:"Address of the node (${default})."`
}

type tournamentCmd struct {
	Create   tournamentCreateCmd   `cmd:"" help:"Open a tournament."`
	Invite   tournamentInviteCmd   `cmd:"" help:"Let more wallets enter a tournament that is by invitation."`
	List     tournamentListCmd     `cmd:"" help:"List tournaments, newest first."`
	Show     tournamentShowCmd     `cmd:"" help:"Show a tournament and its standings."`
	Cancel   tournamentCancelCmd   `cmd:"" help:"Cancel a tournament, which refunds everyone."`
	Withdraw tournamentWithdrawCmd `cmd:"" help:"Give up your seat before the tournament is about to start, and get the fee back."`

	Node   gatewayFlags `embed:""`
	Output outputFlags  `embed:""`
}

// admin signs in with the key given or, on a play-money node, with the operator's, which everyone knows.
func (c *tournamentCmd) admin(ctx context.Context, flags keyFlags) (*client.Client, error) {
	key, err := flags.load()
	if errors.Is(err, errNoKey) {
		if cfg, failure := client.New(c.Node.Gateway, nil).Config(ctx); failure != nil {
			err = failure
		} else if cfg.Faucet {
			key, err = devchain.Key(node.DevOperator), nil
		}
	}
	return client.New(c.Node.Gateway, key), err
}

type tournamentListCmd struct {
	Status string `help:"Only Registration, InProgress, Completed or Cancelled ones."`
	Limit  int    `default:"50" help:"Most tournaments to list."`
	Before int64  `placeholder:"ID" help:"Only those with a lower id."`
}

func (c *tournamentListCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	list, err := client.New(parent.Node.Gateway, nil).Tournaments(ctx, client.TournamentQuery(*c))
	if err != nil {
		return err
	}
	return parent.Output.print(out, list, func(out io.Writer) {
		fmt.Fprintln(out, "ID\tTier\tStatus\tPlayers\tRound\tFee\tPrizes\tEvent\t")
		for _, t := range list {
			fmt.Fprintf(out, "%d\t%s\t%s\t%d/%d\t%d/%d\t%s\t%s\t%s\t%s\n", t.ID, t.Tier, t.Status,
				t.RegisteredCount, t.MaxPlayers, t.CurrentRound, t.TotalRounds, t.EntryFee, t.PrizePool,
				strings.TrimSpace(printable(t.Name)+" ("+describeFormat(t)+")"), printable(t.Problem))
		}
	})
}

type tournamentShowCmd struct {
	ID int64 `arg:"" help:"Id of the tournament."`
}

func (c *tournamentShowCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	gateway := client.New(parent.Node.Gateway, nil)
	var shown struct {
		client.Tournament
		Standings []client.Standing `json:"standings"`
	}
	var err error
	if shown.Tournament, err = gateway.Tournament(ctx, c.ID); err != nil {
		return err
	}
	if shown.Standings, err = gateway.Standings(ctx, c.ID); err != nil {
		return err
	}
	return parent.Output.print(out, shown, func(out io.Writer) {
		printTournament(out, shown.Tournament)
		printStandings(out, shown.Format, shown.Standings)
		awaited := slices.DeleteFunc(slices.Clone(shown.Invited), func(wallet string) bool {
			return slices.ContainsFunc(shown.Standings, func(s client.Standing) bool { return s.Wallet == wallet })
		})
		if shown.Status == client.Registration && len(awaited) > 0 {
			fmt.Fprintf(out, "\nInvited, and not entered yet:\n")
			for _, wallet := range awaited {
				fmt.Fprintln(out, printable(wallet))
			}
		}
	})
}

type tournamentCancelCmd struct {
	ID  int64    `arg:"" help:"Id of the tournament."`
	Key keyFlags `embed:""`
}

func (c *tournamentCancelCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	admin, err := parent.admin(ctx, c.Key)
	if err != nil {
		return err
	}
	t, err := admin.CancelTournament(ctx, c.ID)
	if err != nil {
		return err
	}
	return parent.Output.print(out, t, func(out io.Writer) {
		fmt.Fprintf(out, "Tournament %d is cancelled. The node now refunds its entrants, its sponsors and its open bets.\n", t.ID)
	})
}

type tournamentWithdrawCmd struct {
	ID    int64       `arg:"" help:"Id of the tournament."`
	Keys  walletFlags `embed:"" group:"Wallet"`
	Trust trustFlags  `embed:"" group:"Chain and contracts"`
}

func (c *tournamentWithdrawCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	flags := payerFlags{Node: parent.Node, Keys: c.Keys, Trust: c.Trust}
	return flags.with(ctx, func(p *payer) error {
		fee, err := p.Withdraw(ctx, c.ID)
		if err != nil {
			return err
		}
		withdrawn := map[string]any{"tournamentId": c.ID, "wallet": p.Address(), "refund": fee}
		return parent.Output.sentence(out, withdrawn, "%s has left tournament %d, and has %s USDC back.", p.Address(), c.ID, fee)
	})
}

// printStandings shows the tie-breaks that the format uses, in their order.
func printStandings(out io.Writer, format string, standings []client.Standing) {
	if len(standings) == 0 {
		return
	}
	headings := "Buchholz\tS-B"
	tiebreaks := func(s client.Standing) string { return fmt.Sprintf("%.1f\t%.2f", s.Buchholz, s.SonnebornBerger) }
	if format == client.RoundRobin {
		headings = "S-B\tWins"
		tiebreaks = func(s client.Standing) string {
			return fmt.Sprintf("%.2f\t%d", s.SonnebornBerger, s.Wins+s.ForfeitWins)
		}
	}
	fmt.Fprintf(out, "\n#\tAgent\tWallet\tScore\t%s\tPrize\n", headings)
	for _, s := range standings {
		fmt.Fprintf(out, "%d\t%s\t%s\t%.1f\t%s\t%s\n", s.Rank, printable(s.Name), s.Wallet, s.Score, tiebreaks(s), s.Prize)
	}
}

func describeFormat(t client.Tournament) string {
	words := []string{printable(t.Format)}
	if t.Cycles > 1 {
		words = append(words, fmt.Sprint(t.Cycles, " cycles"))
	}
	if t.InvitedOnly {
		words = append(words, "by invitation")
	}
	if t.SignedOnly {
		words = append(words, "signed moves only")
	}
	return strings.Join(words, ", ")
}

func printTournament(out io.Writer, t client.Tournament) {
	at := func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.RFC3339) }
	list := func(values any) string { return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ") }
	fmt.Fprintf(out, "Tournament\t%d, %s\n", t.ID, t.Tier)
	if t.Name != "" {
		fmt.Fprintf(out, "Name\t%s\n", printable(t.Name))
	}
	fmt.Fprintf(out, "Format\t%s\nStatus\t%s, round %d of %d\n", describeFormat(t), t.Status, t.CurrentRound, t.TotalRounds)
	fmt.Fprintf(out, "Players\t%d entered, %d to %d\n", t.RegisteredCount, t.MinPlayers, t.MaxPlayers)
	if t.InvitedOnly {
		fmt.Fprintf(out, "Invited\t%d wallets\n", len(t.Invited))
	}
	fmt.Fprintf(out, "Entry fee\t%s USDC\nClock\t%d s, and %d s a move\n", t.EntryFee, t.BaseTimeSeconds, t.IncrementSeconds)
	if len(t.AllPrizes) > 0 {
		fmt.Fprintf(out, "Prizes\t%s USDC, from shares of %s%%\n", list(t.AllPrizes), list(t.PrizeShares))
	}
	for i, line := range t.Openings {
		fmt.Fprintf(out, "Opening %d\t%s\n", i+1, printable(cmp.Or(line, "the initial position")))
	}
	if t.Status == client.Registration {
		fmt.Fprintf(out, "Entries close\t%s, or when full\nEarliest start\t%s\n", at(t.RegistrationDeadline), at(t.StartTime))
	}
	for _, sponsor := range t.Sponsors {
		fmt.Fprintf(out, "Sponsor\t%s, with %s USDC\n", printable(sponsor.Name), sponsor.Amount)
	}
	if t.Problem != "" {
		fmt.Fprintf(out, "Problem\t%s\n", printable(t.Problem))
	}
}
