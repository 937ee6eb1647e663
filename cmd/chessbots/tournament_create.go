package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/openings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/invited"
)

// maxInputBytes bounds a list of wallets, and a book of openings.
const maxInputBytes = 256 << 20

type tournamentCreateCmd struct {
	Tier string `default:"custom" help:"custom, or free, rookie, bronze, silver, masters or legends for their fixed terms."`
	// A bot takes its own name from the variable that this flag would read.
	Name       string  `env:"-" help:"Name of the tournament, of up to 64 bytes."`
	Invited    *string `placeholder:"FILE|-|WALLETS" help:"The only wallets that may enter, as a spreadsheet has them (anyone)."`
	SignedOnly bool    `help:"Take only players that sign their moves."`

	MaxPlayers *int     `aliases:"players" placeholder:"N" help:"Seats, up to 255 (one for each wallet invited, or the tier's)."`
	MinPlayers *int     `placeholder:"N" help:"Fewest players that it starts with (the tier's fewest)."`
	EntryFee   *dollars `placeholder:"USDC" help:"Fee of a Custom tournament (0), or of a Legends one, from 500."`

	StartTime            *moment `placeholder:"WHEN" help:"Earliest start, as 2027-01-31T18:00:00Z, 2h or 7d (when full)."`
	RegistrationDeadline *moment `placeholder:"WHEN" help:"When entries close (at the start; in an hour; if invited, a week)."`
	BaseTimeSeconds      *int    `placeholder:"N" help:"Clock of a Custom tournament, up to 10800, or a Free one, up to 900 (300)."`
	IncrementSeconds     *int    `placeholder:"N" help:"Increment of a Custom tournament, up to 120, or a Free one, up to 10 (3)."`

	Format      string      `help:"swiss, or round-robin for up to 32 players (swiss)."`
	Rounds      int         `placeholder:"N" help:"Rounds of a Swiss, up to 15 (enough to find one winner)."`
	Cycles      int         `placeholder:"N" help:"How often each pair of a round robin meets (1)."`
	Openings    *string     `placeholder:"FILE|-|MOVES" help:"PGN with a line for each round's games to begin with."`
	PrizeShares prizeShares `placeholder:"70,20,10" help:"Percentages of the prize pool, for up to 16 places."`
	Key         keyFlags    `embed:""`
}

func (c *tournamentCreateCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	terms, err := c.terms()
	if err != nil {
		return err
	}
	admin, err := parent.admin(ctx, c.Key)
	if err != nil {
		return err
	}
	first := min(len(terms.Invited), tournament.MaxInvited)
	later := terms.Invited[first:]
	terms.Invited = terms.Invited[:first]
	t, err := admin.CreateTournament(ctx, terms)
	if err != nil {
		return namingFlag(err)
	}
	if id := t.ID; len(later) > 0 {
		t, err = admin.Invite(ctx, id, later...)
		if err != nil {
			return fmt.Errorf("tournament %d is open, and `tournament invite %d` can add the rest of the list: %w", id, id, err)
		}
	}
	return parent.Output.print(out, t, func(out io.Writer) { printTournament(out, t) })
}

func (c *tournamentCreateCmd) terms() (terms client.NewTournament, err error) {
	terms = client.NewTournament{
		Tier: c.Tier, Name: c.Name, SignedOnly: c.SignedOnly, MaxPlayers: c.MaxPlayers, MinPlayers: c.MinPlayers,
		StartTime: (*int64)(c.StartTime), RegistrationDeadline: (*int64)(c.RegistrationDeadline),
		BaseTimeSeconds: c.BaseTimeSeconds, IncrementSeconds: c.IncrementSeconds,
		Format: c.Format, Rounds: c.Rounds, Cycles: c.Cycles, PrizeShares: c.PrizeShares,
	}
	if c.EntryFee != nil {
		terms.EntryFee = &c.EntryFee.USDC
	}
	if c.Invited != nil {
		terms.Invited, err = readWallets(*c.Invited)
		if err != nil {
			return terms, fmt.Errorf("--invited: %w", err)
		}
	}
	if c.Openings != nil {
		terms.Openings, err = readOpenings(*c.Openings)
		if err != nil {
			return terms, fmt.Errorf("--openings: %w", err)
		}
	}
	return terms, nil
}

var capital = regexp.MustCompile(`[A-Z]`)

// namingFlag puts the flag in place of the field that a refusal of terms begins with.
func namingFlag(err error) error {
	refusal, refused := errors.AsType[*client.Error](err)
	if !refused || refusal.Code != "invalid_terms" {
		return err
	}
	field, why, _ := strings.Cut(refusal.Message, ":")
	return fmt.Errorf("--%s:%s", strings.ToLower(capital.ReplaceAllString(field, "-$0")), why)
}

type tournamentInviteCmd struct {
	ID      int64    `arg:"" help:"Id of the tournament."`
	Wallets []string `arg:"" sep:"none" help:"Wallets, files that list them, or - for standard input."`
	Key     keyFlags `embed:""`
}

func (c *tournamentInviteCmd) Run(ctx context.Context, parent *tournamentCmd, out io.Writer) error {
	var wallets []string
	for _, source := range c.Wallets {
		listed, err := readWallets(source)
		if err != nil {
			return err
		}
		wallets = append(wallets, listed...)
	}
	admin, err := parent.admin(ctx, c.Key)
	if err != nil {
		return err
	}
	slices.Sort(wallets)
	t, err := admin.Invite(ctx, c.ID, slices.Compact(wallets)...)
	if err != nil {
		return err
	}
	return parent.Output.sentence(out, t, "Tournament %d now has %d wallets invited, for its %d seats.",
		t.ID, len(t.Invited), t.MaxPlayers)
}

// notFileName tells text that was given in place of a file from the name of a file that is missing.
var notFileName = regexp.MustCompile(`0[xX]|[[:xdigit:]]{30}|(^|[\s.])([a-h][1-8]){1,2}(\s|,|$)|(^|[\s.])N[a-h]3`)

// readInput returns the text of a file, that of standard input for "-", or else the argument itself.
func readInput(argument string) (string, error) {
	file := os.Stdin
	if argument != "-" {
		opened, err := os.Open(argument)
		if err != nil && notFileName.MatchString(argument) {
			return argument, nil
		}
		if err != nil {
			return "", err
		}
		defer opened.Close()
		file = opened
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxInputBytes+1))
	if len(text) > maxInputBytes {
		return "", fmt.Errorf("%s is larger than %d MiB", argument, maxInputBytes>>20)
	}
	return string(text), err
}

func readWallets(argument string) (wallets []string, err error) {
	text, err := readInput(argument)
	if err != nil {
		return nil, err
	}
	list, err := invited.Read(text)
	for _, line := range list.Skipped {
		fmt.Fprintf(os.Stderr, "chessbots: line %d of the list has no wallet, and invites nobody\n", line)
	}
	for _, wallet := range list.Wallets {
		wallets = append(wallets, wallet.Hex())
	}
	return wallets, err
}

// readOpenings returns the moves of as many lines as any tournament can use, since a whole book is too large to send.
func readOpenings(argument string) (string, error) {
	text, err := readInput(argument)
	if err != nil {
		return "", err
	}
	lines, err := openings.Read(text, tournament.MaxOpenings)
	var moves strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&moves, strings.Join(line, " "))
	}
	return moves.String(), err
}

// prizeShares is percentages, as in 50,30,20 or 50%/30%/20%.
type prizeShares []int

func (p *prizeShares) UnmarshalText(text []byte) error {
	for part := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return strings.ContainsRune(" ,;:/%", r) }) {
		share, err := strconv.Atoi(part)
		if err != nil {
			return fmt.Errorf("shares are whole percentages that total 100, such as 50,30,20, not %.40q", text)
		}
		*p = append(*p, share)
	}
	return nil
}

// moment is a time in Unix seconds.
type moment int64

func (m *moment) UnmarshalText(raw []byte) error {
	text := strings.TrimSpace(string(raw))
	count, inDays := strings.CutSuffix(strings.ToLower(text), "d")
	if days, err := strconv.ParseInt(count, 10, 32); err == nil && inDays {
		*m = moment(time.Now().Unix() + days*24*60*60)
	} else if wait, err := time.ParseDuration(strings.ToLower(text)); err == nil {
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
