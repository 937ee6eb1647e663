package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

type practiceFlags struct {
	Challenge opponent   `placeholder:"house|WALLET" help:"Play free practice games against the node's own bot, or a wallet."`
	Accept    bool       `help:"Play the practice games that others offer."`
	Games     *uint16    `placeholder:"N" help:"Stop after so many, and print the score (1 with --challenge)."`
	Clock     *gameClock `placeholder:"5+3" help:"Minutes, and seconds a move; or with units, as in 30s+1s (5+3)."`
	Opening   opening    `placeholder:"MOVES" help:"Moves that each game starts with, such as \"1. e4 c5\"."`
	Color     string     `placeholder:"white|black" help:"Your colour in the first game, after which it alternates (white)."`
}

func (f practiceFlags) wanted() bool { return f.Challenge != "" || f.Accept }

// apply sets a bot's practice games.
func (f practiceFlags) apply(bot *client.Bot) error {
	switch {
	case f.Challenge == "" && (f.Clock != nil || f.Opening != nil || f.Color != ""):
		return errors.New("--clock, --opening and --color are the challenger's to set: add --challenge")
	case f.Games != nil && !f.wanted():
		return errors.New("--games counts practice games: add --challenge or --accept")
	case f.Games != nil && *f.Games == 0:
		return errors.New("--games is at least 1")
	case f.Games != nil:
		bot.Games = int(*f.Games)
	}
	bot.Accept = f.Accept
	if f.Challenge != "" {
		bot.Challenge = &client.NewChallenge{Opponent: string(f.Challenge), Color: f.Color, Moves: f.Opening}
	}
	if f.Clock != nil {
		bot.Challenge.BaseTimeSeconds = &f.Clock.BaseTimeSeconds
		bot.Challenge.IncrementSeconds = &f.Clock.IncrementSeconds
	}
	return nil
}

// opponent is client.House or a checksummed wallet.
type opponent string

func (o *opponent) UnmarshalText(text []byte) error {
	switch clean := strings.TrimSpace(string(text)); {
	case strings.EqualFold(clean, client.House):
		*o = client.House
	case common.IsHexAddress(clean):
		*o = opponent(common.HexToAddress(clean).Hex())
	default:
		return fmt.Errorf("an opponent is house or a wallet, which is 0x and 40 hex digits, not %.42q", clean)
	}
	return nil
}

// gameClock is a time control such as 5+3, 0.5+0, 10, 90s+1s or 1h+30.
type gameClock struct{ client.TimeControl }

func (c *gameClock) UnmarshalText(text []byte) error {
	clean := strings.ToLower(strings.TrimSpace(string(text)))
	clean = strings.NewReplacer(" ", "", "|", "+", "min", "m", "sec", "s").Replace(clean)
	base, increment, hasIncrement := strings.Cut(clean, "+")
	if !hasIncrement {
		increment = "0"
	}
	c.BaseTimeSeconds, c.IncrementSeconds = wholeSeconds(base, "m"), wholeSeconds(increment, "s")
	if c.BaseTimeSeconds < 1 || c.IncrementSeconds < 0 {
		return fmt.Errorf("a clock is minutes and whole seconds a move, such as 5+3 or 30s+1s, not %.40q", text)
	}
	return nil
}

// wholeSeconds reads a duration, which is in a unit unless it names its own. It is negative for anything else.
func wholeSeconds(text, unit string) int {
	if !strings.ContainsAny(text, "hms") {
		text += unit
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration%time.Second != 0 {
		return -1
	}
	return int(duration / time.Second)
}

// opening is moves in SAN or UCI, with or without their numbers.
type opening []string

var moveNumberOrComma = regexp.MustCompile(`\b\d+\.+|[,…]`)

func (o *opening) UnmarshalText(text []byte) error {
	*o = strings.Fields(moveNumberOrComma.ReplaceAllString(string(text), " "))
	_, err := rules.Replay(*o)
	return err
}
