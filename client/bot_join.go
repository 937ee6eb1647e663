package client

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// target is one of a Bot's Join: a tournament if id is set, and otherwise a tier.
type target struct {
	id   int64
	tier tournament.Tier
	// refusal is why it cannot be entered as things stand.
	refusal error
}

func parseTargets(join []string, budget USDC) (targets []*target, err error) {
	for _, text := range join {
		if id, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); err == nil && id > 0 {
			targets = append(targets, &target{id: id})
			continue
		}
		tier, err := tournament.ParseTier(text)
		if err != nil {
			return nil, fmt.Errorf("%w, or a tournament's id", err)
		}
		if fee := USDC(tournament.DefaultTerms(tier).EntryFee); fee > 0 && budget <= 0 {
			return nil, because(ErrBudget, "a %s tournament costs %s USDC, and the bot has no budget", tier, fee)
		}
		targets = append(targets, &target{tier: tier})
	}
	return targets, nil
}

// wants reports whether a target calls for an entry now.
func (r *botRun) wants(t *target) bool {
	if t.refusal != nil || r.over[t.id] || r.Tournaments > 0 && r.completed+len(r.playing) >= r.Tournaments {
		return false
	}
	for id, tier := range r.playing {
		if id == t.id || t.id == 0 && tier == t.tier.String() {
			return false
		}
	}
	return true
}

// exitError is why the bot stops. A budget that it has played out is no error.
func (r *botRun) exitError() (err error) {
	if r.match != nil {
		if r.match.score.games() == 0 || !errors.Is(r.match.refusal, ErrBudget) {
			return r.match.refusal
		}
		r.note("refusal", "Playing no more: %v.", r.match.refusal)
	}
	for _, t := range r.targets {
		if r.completed == 0 || !errors.Is(t.refusal, ErrBudget) {
			err = errors.Join(err, t.refusal)
			t.refusal = nil
		}
	}
	r.noteRefusals()
	return err
}

func (r *botRun) noteRefusals() {
	for i, t := range r.targets {
		if t.refusal != nil {
			r.note(fmt.Sprint("refusal ", i), "Not entering: %v.", t.refusal)
		}
	}
}
