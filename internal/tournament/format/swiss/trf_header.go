package swiss

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// absence is a bye given on a line of its own.
type absence struct {
	number, line int
	round        int // It is 0 for the next round.
	outcome      Outcome
}

var errAcceleration = errors.New("accelerated pairings are not supported")

// readHeader reads, in upper case, a line that is about the whole tournament.
// The numeric codes are FIDE's, those with XX are JaVaFo's, and those with BB are bbpPairings'.
func (f *trfFile) readHeader(code, text string) error {
	words := strings.Fields(text)
	if len(words) == 0 {
		// Programs also write the lines that they have nothing for.
		return nil
	}
	switch code {
	case "062":
		n, err := parseNumber("the number of players", words[0], 0, MaxPlayers)
		f.playerCount = setting{n, f.line}
		return err
	case "142", "XXR":
		n, err := parseNumber("the number of rounds", text, 1, MaxRounds)
		if err != nil {
			return err
		}
		return f.set(&f.totalRounds, "the number of rounds", n)
	case "152", "XXC":
		return f.readColour(words)
	case "XXZ":
		return f.readAbsences(words, 0, Absent)
	case "240":
		return f.readByes(words)
	case "092", "192":
		return checkSystem(code, text)
	case "162", "XXS":
		return checkScoring(strings.Fields(strings.ReplaceAll(text, "=", " ")))
	case "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU":
		return checkScoring([]string{code, text})
	case "XXA":
		if slices.ContainsFunc(words[1:], func(points string) bool { return !sameNumber(points, 0) }) {
			return errAcceleration
		}
	case "250":
		return errAcceleration
	case "260", "XXP":
		return errors.New("forbidden pairs are not supported")
	case "299":
		return errors.New("points given by the arbiter are not supported")
	}
	return nil
}

func (f *trfFile) set(s *setting, what string, value int) error {
	if s.line > 0 && s.value != value {
		return fmt.Errorf("%s differs from that on line %d", what, s.line)
	}
	*s = setting{value, f.line}
	return nil
}

func (f *trfFile) readColour(words []string) error {
	for _, word := range words {
		var err error
		switch word {
		case "W", "WHITE", "WHITE1":
			err = f.set(&f.initialColour, "the initial colour", int(White))
		case "B", "BLACK", "BLACK1":
			err = f.set(&f.initialColour, "the initial colour", int(Black))
		case "RANK":
			f.seedByLine = true
		default:
			err = fmt.Errorf("the initial colour must be W, B, white1 or black1, not %.20q", word)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *trfFile) readByes(words []string) error {
	outcome, ok := map[string]Outcome{"F": FullBye, "H": HalfBye, "Z": Absent}[words[0]]
	if !ok || len(words) < 2 {
		return errors.New("a 240 line gives F, H or Z, then a round, then pairing numbers")
	}
	round, err := parseNumber("the round", words[1], 1, MaxRounds)
	if err != nil {
		return err
	}
	return f.readAbsences(words[2:], round, outcome)
}

func (f *trfFile) readAbsences(numbers []string, round int, outcome Outcome) error {
	for _, word := range numbers {
		number, err := parseNumber("a pairing number", word, 1, MaxPlayers)
		if err != nil {
			return err
		}
		f.absences = append(f.absences, absence{number: number, line: f.line, round: round, outcome: outcome})
	}
	return nil
}

// checkSystem reads 192, which is a code, and 092, which is free text but where some programs put the code.
func checkSystem(code, system string) error {
	switch {
	case code == "092" && !strings.HasPrefix(system, "FIDE_"):
		return nil
	case slices.Contains([]string{"FIDE_DUTCH", "FIDE_DUTCH_2025", "FIDE_DUTCH_2026"}, system):
		return nil
	case strings.HasSuffix(system, "_BAKU"):
		return errAcceleration
	}
	return fmt.Errorf("the pairing system %.40q is not supported, only FIDE_DUTCH", system)
}

// checkScoring reads kinds of result, each followed by its points.
func checkScoring(words []string) error {
	for pair := range slices.Chunk(words, 2) {
		var halfPoints int
		switch pair[0] {
		case "W", "WW", "BW", "FW", "P", "PAB", "FPB", "BBW", "BBU":
			halfPoints = 2
		case "D", "WD", "BD", "HPB", "X", "BBD":
			halfPoints = 1
		case "L", "WL", "BL", "FL", "A", "Z", "ZPB", "BBL", "BBZ", "BBF":
			halfPoints = 0
		default:
			return fmt.Errorf("%.20q is not a kind of result", pair[0])
		}
		if len(pair) < 2 || !sameNumber(pair[1], halfPoints) {
			return fmt.Errorf("other point systems are not supported: %s must be %s", pair[0], formatPoints(halfPoints))
		}
	}
	return nil
}
