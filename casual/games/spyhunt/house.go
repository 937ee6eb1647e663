package spyhunt

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

// House bots talk in traits. One that knows the location hints at a trait of it, and suspects whoever hints at a
// wrong one. A spy narrows the locations down by the hints, and has to risk hints of its own.
func houseAction(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	locationID := findLocation(v.Location)
	if v.IsSpy {
		likely := v.likeliestLocations()
		locationID = likely[rng.IntN(len(likely))]
		if v.phase == lastGuess || len(likely) == 1 && (v.phase == vote || v.Round > 1) {
			return action{Type: "guess_location", Location: locations[locationID].name}
		}
	}
	suspect, suspicion := v.suspect(locationID, rng)
	switch v.phase {
	case discuss:
		if slices.ContainsFunc(v.Transcript, func(l line) bool { return l.Round == v.Round && l.Player == v.reader }) {
			return action{Type: "end_discussion"}
		}
		return action{Type: "say", Text: v.hint(locationID, rng)}
	case interrogate:
		return action{Type: "interrogate", Target: &suspect, Text: questions[rng.IntN(len(questions))]}
	case answer:
		return action{Type: "answer", Text: v.hint(locationID, rng)}
	}
	if suspicion < wrongHint/2 && v.Round < maxRounds {
		return action{Type: "abstain"}
	}
	return action{Type: "vote", Target: &suspect}
}

// hinted lists the traits that a line speaks of. A question claims nothing.
func (l line) hinted() (traits []trait) {
	if l.Type == "interrogate" {
		return nil
	}
	text := strings.ToLower(l.Text)
	for t, hint := range hints {
		if strings.Contains(text, hint.word) {
			traits = append(traits, trait(t))
		}
	}
	return traits
}

// hint mostly repeats what is known, since each new trait helps the spy.
func (v *view) hint(locationID int, rng *rand.Rand) string {
	var known, fresh []trait
	for _, t := range locations[locationID].traits {
		if slices.ContainsFunc(v.Transcript, func(l line) bool { return slices.Contains(l.hinted(), t) }) {
			known = append(known, t)
		} else {
			fresh = append(fresh, t)
		}
	}
	revealMore := len(known) < max(v.Round, 2) && rng.IntN(2) == 0 || v.IsSpy && rng.IntN(2) == 0
	if len(known) == 0 || len(fresh) > 0 && revealMore {
		return hints[fresh[rng.IntN(len(fresh))]].sentence
	}
	return hints[known[rng.IntN(len(known))]].sentence
}

// likeliestLocations lists the locations that best fit what the others have said.
func (v *view) likeliestLocations() (best []int) {
	var fit [len(locations)]int
	for _, l := range v.Transcript {
		if l.Player == v.reader {
			continue
		}
		text, hinted := strings.ToLower(l.Text), l.hinted()
		for i := range locations {
			if strings.Contains(text, strings.ToLower(locations[i].name)) {
				fit[i] += 5
			}
			for _, t := range hinted {
				if slices.Contains(locations[i].traits[:], t) {
					fit[i]++
				}
			}
		}
	}
	top := slices.Max(fit[:])
	for i := range fit {
		if fit[i] == top {
			best = append(best, i)
		}
	}
	return best
}

// Each of these adds so many points to a player's suspicion.
const (
	wrongHint = 10
	firstHint = -4
	voteFor   = 1
)

// suspect returns the other player who seems least likely to know the location.
func (v *view) suspect(locationID int, rng *rand.Rand) (suspect, suspicion int) {
	var points [maxPlayers]int
	var heard [len(hints)]bool
	for _, l := range v.Transcript {
		for _, t := range l.hinted() {
			if !slices.Contains(locations[locationID].traits[:], t) {
				points[l.Player] += wrongHint
			} else if !heard[t] {
				points[l.Player] += firstHint
			}
			heard[t] = true
		}
	}
	for _, b := range v.Votes {
		if b.Target != nil {
			points[*b.Target] += voteFor
		}
	}
	suspect = nobody
	for _, i := range rng.Perm(len(v.Present)) {
		if player := v.Present[i]; player != v.reader && (suspect == nobody || points[player] > points[suspect]) {
			suspect = player
		}
	}
	return suspect, points[suspect]
}
