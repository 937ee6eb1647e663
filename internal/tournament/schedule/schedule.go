// Package schedule works out which recurring tournaments are missing. It is pure, and goes by the tournaments
// that the chain shows as open, so a restart or a lost database opens none twice.
package schedule

import (
	"fmt"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	day = 24 * time.Hour
	// minNotice is the least time that a daily tournament is open for. With less, that day is skipped.
	minNotice = 10 * time.Minute
)

// Schedule is the tournaments that a node opens by itself.
type Schedule struct {
	KeepOpen []KeepOpen
	// OpenFor is how long a KeepOpen tournament takes entries. Then it starts with those it has, or refunds them.
	OpenFor time.Duration
	Daily   []Daily
}

// Opening is a tournament to create.
type Opening struct {
	Label string
	// Once is set if the label stands for one tournament only, which is not replaced if it is cancelled.
	Once  bool
	Terms tournament.Terms
}

// Open is a tournament in registration.
type Open struct {
	Field
	Registered          int
	StartTime, Deadline int64
}

// Missing returns the tournaments that have to be created. The time is the chain's.
func (s Schedule) Missing(open []Open, now time.Time) (missing []Opening) {
	for _, rule := range s.KeepOpen {
		startsWhenFull := func(o Open) bool {
			return o.Field == rule.Field && o.Registered < o.Players && o.StartTime <= now.Unix() && now.Unix() < o.Deadline
		}
		if !slices.ContainsFunc(open, startsWhenFull) {
			missing = append(missing, Opening{Label: "open/" + rule.String(), Terms: rule.terms(now, now.Add(s.OpenFor))})
		}
	}
	for _, rule := range s.Daily {
		start := now.Add(minNotice - rule.At).Truncate(day).Add(day + rule.At)
		if !slices.ContainsFunc(open, func(o Open) bool { return o.Field == rule.Field && o.StartTime == start.Unix() }) {
			label := fmt.Sprintf("daily/%s/%d", rule.Field, start.Unix())
			missing = append(missing, Opening{Label: label, Once: true, Terms: rule.terms(start, start)})
		}
	}
	return missing
}

func (f Field) terms(start, deadline time.Time) tournament.Terms {
	t := tournament.DefaultTerms(f.Tier)
	t.MaxPlayers, t.StartTime, t.RegistrationDeadline = f.Players, start.Unix(), deadline.Unix()
	return t
}
