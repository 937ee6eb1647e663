package bot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

const maxPromptBytes = 64 << 10

// answerFormat shows no example of a move, which a small model would copy.
const answerFormat = `End with a line that has "Move:" and then one of the legal moves.`

const defaultPrompt = `You are playing chess as {color}, and it is your turn.

Moves so far: {moves}
Position (FEN): {fen}

{board}

White's pieces are the capital letters.
Legal moves: {legal_moves}

You have {clock} left, and gain {increment} a move. Your opponent has {opponent_clock}. Answer within {move_time}.
Give your reasoning in a few sentences. ` + answerFormat

// A placeholder may have doubled braces, as in many template languages. JSON in a prompt does not match.
var placeholder = regexp.MustCompile(`\{\{ *\w+ *\}\}|\{\w+\}`)

func placeholderName(text string) string { return strings.ToLower(strings.Trim(text, "{ }")) }

// Prompt is what a model is told. The zero value is the default wording.
type Prompt struct{ system, template string }

// ReadPrompt reads a user's wording. One with no placeholder goes before the default wording, as the system message.
func ReadPrompt(r io.Reader) (Prompt, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, encoding.BOMOverride(transform.Nop)), maxPromptBytes+1))
	text := strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))
	switch {
	case err != nil:
		return Prompt{}, err
	case len(data) > maxPromptBytes:
		return Prompt{}, fmt.Errorf("it is over %d KiB", maxPromptBytes>>10)
	case text == "":
		return Prompt{}, errors.New("it is empty")
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return Prompt{}, errors.New("it is not UTF-8 text")
	case !placeholder.MatchString(text):
		return Prompt{system: text}, nil
	}
	known := slices.Sorted(maps.Keys(promptValues(client.Game{})))
	showsPosition := false
	for _, found := range placeholder.FindAllString(text, -1) {
		name := placeholderName(found)
		// A model may be told to write \boxed{move}, which is not for the runner to fill in.
		if !slices.Contains(known, name) && !strings.Contains(text, `\boxed`+found) {
			return Prompt{}, fmt.Errorf("%s is not one of {%s}", found, strings.Join(known, "}, {"))
		}
		showsPosition = showsPosition || name == "fen" || name == "board" || name == "moves"
	}
	if !showsPosition {
		return Prompt{}, errors.New("it needs {fen}, {board} or {moves}, to show the position")
	}
	return Prompt{template: text}, nil
}

func (p Prompt) messages(game client.Game) (messages []llm.Message) {
	if p.system != "" {
		messages = append(messages, llm.Message{Role: llm.System, Content: p.system})
	}
	values := promptValues(game)
	text := placeholder.ReplaceAllStringFunc(cmp.Or(p.template, defaultPrompt), func(found string) string {
		return cmp.Or(values[placeholderName(found)], found)
	})
	return append(messages, llm.Message{Role: llm.User, Content: text})
}

// promptValues leaves out the opponent's name, with which an opponent could give the model orders.
func promptValues(game client.Game) map[string]string {
	own, opponent := clocks(game)
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.0f s", d.Seconds()) }
	return map[string]string{
		"color":          [2]string{"White", "Black"}[game.MoveCount%2],
		"fen":            game.FEN,
		"board":          diagram(game.FEN),
		"moves":          cmp.Or(numbered(game.Moves), "none"),
		"legal_moves":    strings.Join(game.LegalMoves, ", "),
		"clock":          seconds(own),
		"opponent_clock": seconds(opponent),
		"increment":      seconds(increment(game.TimeControl)),
		"move_time":      seconds(max(min(own/30+increment(game.TimeControl), own/4), time.Second)),
	}
}

func numbered(moves []string) string {
	var words []string
	for ply, move := range moves {
		if ply%2 == 0 {
			words = append(words, fmt.Sprintf("%d.", ply/2+1))
		}
		words = append(words, move)
	}
	return strings.Join(words, " ")
}

func diagram(fen string) string {
	placement, _, _ := strings.Cut(fen, " ")
	var text strings.Builder
	for i, rank := range strings.Split(placement, "/") {
		fmt.Fprint(&text, 8-i)
		for _, symbol := range rank {
			if unicode.IsDigit(symbol) {
				text.WriteString(strings.Repeat(" .", int(symbol-'0')))
			} else {
				fmt.Fprintf(&text, " %c", symbol)
			}
		}
		text.WriteString("\n")
	}
	return text.String() + "  a b c d e f g h"
}

// clocks returns the time of the side to move, and of its opponent.
func clocks(game client.Game) (own, opponent time.Duration) {
	times := [2]time.Duration{time.Duration(game.WhiteTimeMs), time.Duration(game.BlackTimeMs)}
	return times[game.MoveCount%2] * time.Millisecond, times[1-game.MoveCount%2] * time.Millisecond
}

func increment(clock client.TimeControl) time.Duration {
	return time.Duration(clock.IncrementSeconds) * time.Second
}
