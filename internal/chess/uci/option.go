package uci

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	maxOptions          = 1000
	maxOptionValueBytes = 4096
)

// An option is a setting that the engine offers.
type option struct {
	name, kind string
	min, max   string
	choices    []string
}

// parseOption reads a line such as "option name Move Overhead type spin default 10 min 0 max 5000".
func parseOption(words []string) (option, bool) {
	typeAt := slices.Index(words, "type")
	if typeAt < 3 || typeAt == len(words)-1 || words[1] != "name" {
		return option{}, false
	}
	o := option{name: strings.Join(words[2:typeAt], " "), kind: words[typeAt+1]}
	// The line is read from its end, since a value is all the words up to the next keyword.
	for i, end := len(words)-1, len(words); i > typeAt; i-- {
		value := strings.Join(words[i+1:end], " ")
		switch words[i] {
		case "min":
			o.min = value
		case "max":
			o.max = value
		case "var":
			o.choices = slices.Insert(o.choices, 0, value)
		case "default":
		default:
			continue
		}
		end = i
	}
	return o, true
}

// optionCommands checks the user's settings, because an engine ignores a wrong one without a word.
func optionCommands(offered []option, settings map[string]string) ([]string, error) {
	var commands []string
	set := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		i := slices.IndexFunc(offered, func(o option) bool { return sameWords(o.name, name) })
		if i < 0 {
			return nil, fmt.Errorf("it has no option %q; %s", name, listOptions(offered))
		}
		o := offered[i]
		if set[o.name] {
			return nil, fmt.Errorf("the option %s is given twice", o.name)
		}
		set[o.name] = true
		value, err := o.check(strings.TrimSpace(settings[name]))
		if err != nil {
			return nil, fmt.Errorf("the option %s %w, not %.60q", o.name, err, settings[name])
		}
		command := "setoption name " + o.name
		if o.kind != "button" {
			command += " value " + value
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// singleThread returns the command that keeps an engine to one thread, if it offers a choice.
func singleThread(offered []option) []string {
	// The error is that of an engine with no such option.
	commands, _ := optionCommands(offered, map[string]string{"Threads": "1"})
	return commands
}

// takes is the error for a value that does not suit its option, and says what would.
type takes string

func (t takes) Error() string { return "takes " + string(t) }

// check returns the value as the engine spells it.
func (o option) check(value string) (string, error) {
	switch o.kind {
	case "check":
		return oneOf([]string{"true", "false"}, value)
	case "combo":
		return oneOf(o.choices, value)
	case "spin":
		return o.checkNumber(value)
	case "button":
		if value != "" {
			return "", takes("no value")
		}
	}
	if len(value) > maxOptionValueBytes || strings.ContainsFunc(value, breaksLine) {
		return "", takes(fmt.Sprintf("one line of at most %d bytes", maxOptionValueBytes))
	}
	return value, nil
}

func (o option) checkNumber(value string) (string, error) {
	n, err := strconv.ParseInt(value, 10, 64)
	low, noLow := strconv.ParseInt(o.min, 10, 64)
	high, noHigh := strconv.ParseInt(o.max, 10, 64)
	bounded := noLow == nil && noHigh == nil
	switch {
	case bounded && (err != nil || n < low || n > high):
		return "", takes(fmt.Sprintf("a whole number from %d to %d", low, high))
	case err != nil:
		return "", takes("a whole number")
	}
	return strconv.FormatInt(n, 10), nil
}

func oneOf(choices []string, value string) (string, error) {
	i := slices.IndexFunc(choices, func(choice string) bool { return sameWords(choice, value) })
	if i < 0 {
		return "", takes(strings.Join(choices, " or "))
	}
	return choices[i], nil
}

func sameWords(engines, users string) bool {
	return strings.EqualFold(engines, strings.Join(strings.Fields(users), " "))
}

func breaksLine(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }

func listOptions(offered []option) string {
	if len(offered) == 0 {
		return "it offers none"
	}
	names := make([]string, len(offered))
	for i, o := range offered {
		names[i] = o.name
	}
	return "it offers " + strings.Join(names, ", ")
}
