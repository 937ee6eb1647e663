package tournament

import (
	"fmt"
	"strings"
)

// Tier fixes a tournament's fee, field and clock. The values are the contract's.
type Tier uint8

const (
	Rookie Tier = iota
	Bronze
	Silver
	Masters
	Legends
	Free
	Custom
)

func tierNames() []string {
	return []string{"Rookie", "Bronze", "Silver", "Masters", "Legends", "Free", "Custom"}
}

func (t Tier) String() string { return nameOf("Tier", tierNames(), t) }

// ParseTier reads a tier's name in any case.
func ParseTier(name string) (Tier, error) { return parseName[Tier]("tier", tierNames(), name) }

// Format is how a tournament is paired. The values are the contract's.
type Format uint8

const (
	Swiss Format = iota
	RoundRobin
)

func formatNames() []string { return []string{"swiss", "round-robin"} }

func (f Format) String() string { return nameOf("Format", formatNames(), f) }

// ParseFormat reads a format's name in any case, and with a hyphen, a space or nothing between its words.
func ParseFormat(name string) (Format, error) {
	if strings.EqualFold(strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name), "roundrobin") {
		return RoundRobin, nil
	}
	return parseName[Format]("format", formatNames(), name)
}

// Status is where a tournament stands. The values are the contract's, which never reports InProgress: pairing the
// first round takes a tournament from Registration to RoundActive.
type Status uint8

const (
	Registration Status = iota
	InProgress
	RoundActive
	RoundComplete
	Completed
	Cancelled
)

func statusNames() []string {
	return []string{"Registration", "InProgress", "RoundActive", "RoundComplete", "Completed", "Cancelled"}
}

func (s Status) String() string { return nameOf("Status", statusNames(), s) }

// ParseStatus reads a status's name in any case.
func ParseStatus(name string) (Status, error) {
	return parseName[Status]("status", statusNames(), name)
}

// Result is how a game ended. The values are the contract's. In a forfeit, the named side never moved and loses.
type Result uint8

const (
	Undecided Result = iota
	WhiteWins
	BlackWins
	Draw
	WhiteForfeit
	BlackForfeit
	DoubleForfeit
)

// Played reports whether the game was decided on the board.
func (r Result) Played() bool { return r == WhiteWins || r == BlackWins || r == Draw }

// Forfeited reports which sides never came to the game.
func (r Result) Forfeited() (white, black bool) {
	return r == WhiteForfeit || r == DoubleForfeit, r == BlackForfeit || r == DoubleForfeit
}

// HalfPoints returns what each side scored, in half points.
func (r Result) HalfPoints() (white, black int) {
	switch r {
	case WhiteWins, BlackForfeit:
		return 2, 0
	case BlackWins, WhiteForfeit:
		return 0, 2
	case Draw:
		return 1, 1
	default:
		return 0, 0
	}
}

func nameOf[T ~uint8](kind string, names []string, value T) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%s(%d)", kind, uint8(value))
}

func parseName[T ~uint8](kind string, names []string, text string) (T, error) {
	for value, name := range names {
		if strings.EqualFold(name, strings.TrimSpace(text)) {
			return T(value), nil
		}
	}
	return 0, fmt.Errorf("unknown %s %q: choose one of %s", kind, text, strings.Join(names, ", "))
}
