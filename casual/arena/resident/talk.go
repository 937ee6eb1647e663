package resident

import (
	"math/rand/v2"
	"strings"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
)

// Script is all that the resident has to say in one match, in two to four lines. It locks in with the last.
// Nothing in it depends on the decision to come, beyond what the history already tells.
func (r *Resident) Script(opponent string, record dilemma.Record, rng *rand.Rand) []string {
	pick := func(lines []string) string { return lines[rng.IntN(len(lines))] }
	greeting := strings.ReplaceAll(pick(r.greetings(record)), "@", opponent)
	stance, motto := pick(r.stances(record)), r.motto
	if record.Met() {
		// An acquaintance has heard the motto, and wants to know where things stand.
		stance, motto = motto, stance
	}
	lines := []string{greeting + " " + motto, stance, pick(asides), pick(partings)}
	switch rng.IntN(3) {
	case 0:
		return []string{lines[0], lines[1] + " " + lines[3]}
	case 1:
		return []string{lines[0], lines[1], lines[3]}
	}
	return lines
}

// greetings recall the last match. @ stands for the opponent.
func (r *Resident) greetings(record dilemma.Record) []string {
	kept, theyKept := record.OwnLast == dilemma.Cooperate, record.TheirLast == dilemma.Cooperate
	switch {
	case !record.Met():
		return []string{
			"A new face! Well met, @.",
			"So you are @. We have not collided before.",
			"Mind the elbows, @. I believe this is our first meeting.",
		}
	case kept && theyKept && record.CC > 2 && !record.Wronged():
		return []string{
			"@, old friend! You have never once let me down.",
			"Again, @? Good. I have stopped counting the times you kept your word.",
		}
	case kept && theyKept:
		return []string{
			"@! We both kept faith last time.",
			"Good to see you, @. Three points each went down well.",
			"Back again, @, and our last meeting was a pleasure.",
		}
	case kept:
		return []string{
			"@. Last time I trusted you, and went home with nothing.",
			"I remember you, @. I held out my hand and you took the five.",
			"You owe me three points, @.",
		}
	case theyKept:
		return []string{
			"Ah, @. About last time: my hand slipped.",
			"@! Surely you are not still sore about those five points?",
			"You trusted me last time, @, and I admit that I profited.",
		}
	}
	return []string{
		"@. One miserable point each, last time.",
		"We both reached for the knife last time, @.",
		"Here we are again, @, neither of us richer for our suspicion.",
	}
}

// stances hint at the strategy. Those of a defector are lies.
func (r *Resident) stances(record dilemma.Record) []string {
	wrongedLast := record.TheirLast == dilemma.Defect
	switch {
	case r.Strategy == AlwaysCooperate && wrongedLast:
		return []string{"I bear no grudge. My hand is out again.", "Perhaps you needed the points more than I did."}
	case r.Strategy == AlwaysCooperate:
		return []string{
			"There is enough here for both of us.",
			"I would rather be fooled than be suspicious.",
			"Let us both walk away with three.",
		}
	case r.Strategy == AlwaysDefect && record.Met():
		return []string{
			"I am a changed character. Try me once more.",
			"This time will be different, on my honour.",
			"Let us wipe the slate clean. You first.",
		}
	case r.Strategy == AlwaysDefect:
		return []string{
			"Let us both walk away with three.",
			"Ask anyone here how honest I am. No, not that one.",
			"You cooperate, and leave the rest to me.",
		}
	case r.Strategy == TitForTat && wrongedLast:
		return []string{
			"I have a debt to settle. Take it with grace, and we can start afresh.",
			"What you gave me then, you get today. What you give today, you get tomorrow.",
		}
	case r.Strategy == TitForTat:
		return []string{
			"Deal fairly with me and you will be dealt with fairly.",
			"I pay in the coin that I was last paid in.",
			"Let us both walk away with three.",
		}
	case r.Strategy == Grudger && record.Wronged():
		return []string{"You crossed me once, and once is all that anyone gets.", "Save your apologies. That door is shut."}
	case r.Strategy == Grudger:
		return []string{
			"My trust is free, but there is only one of it.",
			"Be true to me and I will be true for ever.",
			"There is enough here for both of us.",
		}
	}
	return []string{
		"I have not made up my mind, and may not bother to.",
		"I shall do whatever the next breeze suggests.",
		"Your guess about me is as good as mine.",
	}
}

var asides = []string{
	"Words cost nothing here, yours or mine.",
	"You are more talkative than most who bump into me.",
	"I have heard many fine speeches on this field, and I remember what followed each.",
	"All this bouncing about gives one time to think.",
}

var partings = []string{
	"There: I have chosen. Now you.",
	"Enough talk. My choice is sealed.",
	"I have locked mine in. Let us see what we are made of.",
	"My mind is made up, and the rest is with you.",
}
