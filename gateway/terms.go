package gateway

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/openings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/invited"
)

const (
	// Entries close after these by default. Those who are invited have yet to hear of it.
	defaultEntryPeriod = time.Hour
	invitedEntryPeriod = 7 * 24 * time.Hour
	// clockSlack lets a caller's "now" pass for a start time, though its clock is a little behind.
	clockSlack = time.Minute
)

// termsOf fills in what was left out. An idle chain's time lags the wall clock, and a test chain's may lead it.
// An error begins with the name of its field.
func termsOf(asked client.NewTournament, chainTime, wallTime int64) (tournament.Terms, error) {
	tier, err := tournament.ParseTier(cmp.Or(asked.Tier, tournament.Custom.String()))
	if err != nil {
		return tournament.Terms{}, fmt.Errorf("tier: %.200w", err)
	}
	terms := tournament.DefaultTerms(tier)
	if err := setOptions(&terms, asked); err != nil {
		return terms, err
	}
	override(&terms.MaxPlayers, asked.MaxPlayers)
	override(&terms.MinPlayers, asked.MinPlayers)
	override(&terms.EntryFee, (*int64)(asked.EntryFee))
	override(&terms.BaseTimeSeconds, asked.BaseTimeSeconds)
	override(&terms.IncrementSeconds, asked.IncrementSeconds)

	now := max(chainTime, wallTime)
	terms.StartTime, terms.RegistrationDeadline = chainTime, now+int64(defaultEntryPeriod.Seconds())
	if terms.InvitedOnly {
		terms.RegistrationDeadline = now + int64(invitedEntryPeriod.Seconds())
	}
	if start := asked.StartTime; start != nil && *start < now-int64(clockSlack.Seconds()) {
		return terms, fmt.Errorf("startTime: the start time %s is in the past: leave it out to start when full",
			time.Unix(*start, 0).UTC().Format(time.RFC3339))
	} else if start != nil && *start > now {
		terms.RegistrationDeadline = *start
	}
	override(&terms.StartTime, asked.StartTime)
	override(&terms.RegistrationDeadline, asked.RegistrationDeadline)

	// How many openings can be used follows from the other terms, so those have to be right first.
	if err := terms.Validate(now); err != nil || asked.Openings == "" {
		return terms, err
	}
	// A Swiss of one round plays two if its field is odd.
	usable := max(terms.UsableOpenings(terms.MaxPlayers), terms.UsableOpenings(terms.MaxPlayers-1))
	lines, err := openings.Read(asked.Openings, min(usable, tournament.MaxOpenings))
	if err != nil {
		return terms, fmt.Errorf("openings: %w", err)
	}
	terms.Openings = convert(lines, openings.Even)
	return terms, terms.Validate(now)
}

// setOptions sets all but the openings. By default a tournament by invitation has a seat for each wallet.
func setOptions(terms *tournament.Terms, asked client.NewTournament) (err error) {
	terms.Options = tournament.Options{
		Name: strings.TrimSpace(asked.Name), InvitedOnly: asked.Invited != nil, SignedOnly: asked.SignedOnly,
		Rounds: asked.Rounds, Cycles: asked.Cycles, PrizeShares: asked.PrizeShares,
	}
	terms.Format, err = tournament.ParseFormat(cmp.Or(asked.Format, client.Swiss))
	if err != nil {
		return fmt.Errorf("format: %.200w", err)
	}
	if !terms.InvitedOnly {
		return nil
	}
	terms.Invited, err = parseInvited(asked.Invited)
	if terms.Tier == tournament.Custom {
		terms.MaxPlayers = tournament.MaxPlayers
	}
	terms.MaxPlayers = max(terms.MinPlayers, min(terms.MaxPlayers, len(terms.Invited)))
	return err
}

func parseInvited(texts []string) (wallets []common.Address, err error) {
	if len(texts) == 0 {
		return nil, errors.New("invited: the list has no wallet in it")
	}
	for i, text := range texts {
		wallet, err := invited.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("invited: wallet %d: %w", i+1, err)
		}
		if !slices.Contains(wallets, wallet) {
			wallets = append(wallets, wallet)
		}
		if len(wallets) > tournament.MaxInvited {
			return nil, fmt.Errorf("invited: 1 to %d wallets are invited at a time, not %d", tournament.MaxInvited, len(texts))
		}
	}
	return wallets, nil
}

func override[T any](value, with *T) {
	if with != nil {
		*value = *with
	}
}
