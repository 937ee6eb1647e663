package schedule

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Field is a tier and how many players it takes.
type Field struct {
	Tier    tournament.Tier
	Players int
}

func (f Field) String() string { return fmt.Sprintf("%s:%d", f.Tier, f.Players) }

// KeepOpen asks for one tournament that is always open, and starts when it is full.
type KeepOpen struct{ Field }

// Daily asks for a tournament that starts at the same time each day.
type Daily struct {
	Field
	// At is the time since midnight, UTC.
	At time.Duration
}

// UnmarshalText reads TIER or TIER:PLAYERS. The default is the tier's minimum, since the tournament has to fill.
func (k *KeepOpen) UnmarshalText(text []byte) (err error) {
	k.Field, err = parseField(string(text), func(t tournament.Terms) int { return t.MinPlayers })
	return err
}

// UnmarshalText reads TIER@HH:MM or TIER:PLAYERS@HH:MM. The default is the tier's maximum.
func (d *Daily) UnmarshalText(text []byte) (err error) {
	field, clock, _ := strings.Cut(string(text), "@")
	clock = strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(clock)), "UTC")
	at, err := time.Parse("15:04", strings.TrimSpace(clock))
	if err != nil {
		return fmt.Errorf("%q is not a tier and a time in UTC, such as bronze@18:00", text)
	}
	d.At = time.Duration(at.Hour())*time.Hour + time.Duration(at.Minute())*time.Minute
	d.Field, err = parseField(field, func(t tournament.Terms) int { return t.MaxPlayers })
	return err
}

func parseField(text string, defaultPlayers func(tournament.Terms) int) (Field, error) {
	name, count, hasCount := strings.Cut(text, ":")
	tier, err := tournament.ParseTier(name)
	if err != nil {
		return Field{}, err
	}
	if tier == tournament.Custom {
		return Field{}, errors.New("a Custom tournament does not recur: open it with `tournament create`")
	}
	terms := tournament.DefaultTerms(tier)
	if !hasCount {
		return Field{tier, defaultPlayers(terms)}, nil
	}
	players, err := strconv.Atoi(strings.TrimSpace(count))
	if err != nil || players < terms.MinPlayers || players > terms.MaxPlayers {
		return Field{}, fmt.Errorf("a %s tournament has %d to %d players, not %q",
			tier, terms.MinPlayers, terms.MaxPlayers, count)
	}
	return Field{tier, players}, nil
}
