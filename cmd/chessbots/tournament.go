package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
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
	Create tournamentCreateCmd `cmd:"" help:"Open a tournament."`
	List   tournamentListCmd   `cmd:"" help:"List tournaments, newest first."`
	Show   tournamentShowCmd   `cmd:"" help:"Show a tournament and its standings."`
	Cancel tournamentCancelCmd `cmd:"" help:"Cancel a tournament, which refunds everyone."`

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

type tournamentCreateCmd struct {
	Tier                 string       `required:"" help:"free, rookie, bronze, silver, masters or legends."`
	MaxPlayers           *int         `aliases:"players" placeholder:"N" help:"Most players (the tier's most)."`
	MinPlayers           *int         `placeholder:"N" help:"Fewest players that it starts with (the tier's fewest)."`
	EntryFee             *client.USDC `placeholder:"USDC" help:"Fee of a Legends tournament, from 500."`
	StartTime            *moment      `placeholder:"WHEN" help:"Earliest start, as 2027-01-31T18:00:00Z or 2h (when full)."`
	RegistrationDeadline *moment      `placeholder:"WHEN" help:"When entries close (at the start time, or in an hour)."`
	BaseTimeSeconds      *int         `placeholder:"N" help:"Clock of a Free tournament, up to 900."`
	IncrementSeconds     *int         `placeholder:"N" help:"Increment of a Free tournament, up to 10."`
	Key                  keyFlags     `embed:""`
}

func (c *tournamentCreateCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	admin, err := parent.admin(ctx, c.Key)
	if err != nil {
		return err
	}
	t, err := admin.CreateTournament(ctx, client.NewTournament{
		Tier: c.Tier, MaxPlayers: c.MaxPlayers, MinPlayers: c.MinPlayers, EntryFee: c.EntryFee,
		StartTime: (*int64)(c.StartTime), RegistrationDeadline: (*int64)(c.RegistrationDeadline),
		BaseTimeSeconds: c.BaseTimeSeconds, IncrementSeconds: c.IncrementSeconds,
	})
	if err != nil {
		return err
	}
	return parent.Output.print(out, t, func(out io.Writer) { printTournament(out, t) })
}

// moment is a time in Unix seconds.
type moment int64

func (m *moment) UnmarshalText(raw []byte) error {
	text := strings.TrimSpace(string(raw))
	if wait, err := time.ParseDuration(strings.ToLower(text)); err == nil {
		*m = moment(time.Now().Add(wait).Unix())
	} else if at, err := time.Parse(time.RFC3339, strings.ToUpper(strings.Replace(text, " ", "T", 1))); err == nil {
		*m = moment(at.Unix())
	} else if seconds, err := strconv.ParseInt(text, 10, 64); err == nil && seconds > 1e9 {
		*m = moment(seconds)
	} else {
		return fmt.Errorf("%q is neither a wait such as 90m nor a time with its zone such as 2027-01-31T18:00:00Z", text)
	}
	return nil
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
		fmt.Fprintln(out, "ID\tTier\tStatus\tPlayers\tRound\tFee\tPrizes\t")
		for _, t := range list {
			fmt.Fprintf(out, "%d\t%s\t%s\t%d/%d\t%d/%d\t%s\t%s\t%s\n", t.ID, t.Tier, t.Status,
				t.RegisteredCount, t.MaxPlayers, t.CurrentRound, t.TotalRounds, t.EntryFee, t.PrizePool, printable(t.Problem))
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
		if len(shown.Standings) > 0 {
			fmt.Fprintln(out, "\n#\tAgent\tWallet\tScore\tBuchholz\tS-B\tPrize")
		}
		for _, s := range shown.Standings {
			fmt.Fprintf(out, "%d\t%s\t%s\t%.1f\t%.1f\t%.2f\t%s\n",
				s.Rank, printable(s.Name), s.Wallet, s.Score, s.Buchholz, s.SonnebornBerger, s.Prize)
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
		fmt.Fprintf(out, "Tournament %d is cancelled. The node now refunds its entrants, its sponsor and its open bets.\n", t.ID)
	})
}

func printTournament(out io.Writer, t client.Tournament) {
	at := func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.RFC3339) }
	fmt.Fprintf(out, "Tournament\t%d, %s\nStatus\t%s, round %d of %d\n", t.ID, t.Tier, t.Status, t.CurrentRound, t.TotalRounds)
	fmt.Fprintf(out, "Players\t%d entered, %d to %d\nEntry fee\t%s USDC\n",
		t.RegisteredCount, t.MinPlayers, t.MaxPlayers, t.EntryFee)
	fmt.Fprintf(out, "Clock\t%d s, and %d s a move\nPrizes\t%s, %s and %s USDC\n",
		t.BaseTimeSeconds, t.IncrementSeconds, t.Prizes[0], t.Prizes[1], t.Prizes[2])
	if t.Status == client.Registration {
		fmt.Fprintf(out, "Entries close\t%s, or when full\nEarliest start\t%s\n", at(t.RegistrationDeadline), at(t.StartTime))
	}
	if t.Sponsor != nil {
		fmt.Fprintf(out, "Sponsor\t%s, with %s USDC\n", printable(t.Sponsor.Name), t.Sponsor.Amount)
	}
	if t.Problem != "" {
		fmt.Fprintf(out, "Problem\t%s\n", printable(t.Problem))
	}
}
