package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Fill stands, in a legal action, for text that the player has to write.
const Fill = "<<FILL>>"

// Pick stands, in a legal action, for n choices that the player has to make.
func Pick(n int) string { return fmt.Sprintf("<<PICK %d>>", n) }

// Input is an action as a player sent it: an object, or a bare string that stands for its type.
type Input struct {
	// Type is the object's type or the bare string, as a Key.
	Type string
	// Bare is the bare string as it was written, and is empty for an object.
	Bare   string
	object []byte
}

// ReadInput reads an action. An object may come wrapped in a string, as tool calls often deliver it.
func ReadInput(raw []byte) (Input, error) {
	raw = bytes.TrimSpace(raw)
	if bytes.HasPrefix(raw, []byte(`"`)) {
		var text string
		if err := json.Unmarshal(raw, &text); err != nil {
			return Input{}, fmt.Errorf("the action is not valid JSON: %w", err)
		}
		text = strings.TrimSpace(text)
		if !strings.HasPrefix(text, "{") {
			return Input{Type: Key(text), Bare: text, object: []byte("{}")}, nil
		}
		raw = []byte(text)
	}
	if !bytes.HasPrefix(raw, []byte("{")) {
		return Input{}, errors.New(`an action is a JSON object with a "type"`)
	}
	input := Input{object: raw}
	var head struct {
		Type string `json:"type"`
	}
	err := input.Decode(&head)
	input.Type = Key(head.Type)
	return input, err
}

// Decode reads the action's fields into a struct, ignoring those that it does not have.
func (in Input) Decode(into any) error {
	err := json.Unmarshal(in.object, into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%.40s has to be %s, not a JSON %.40s", mistyped.Field, web.Describe(mistyped.Type), mistyped.Value)
	}
	if err != nil {
		return fmt.Errorf("the action is not valid JSON: %w", err)
	}
	return nil
}

// Unexpected is the refusal of an action whose type is none of those that are open.
func (in Input) Unexpected(open ...string) error {
	return fmt.Errorf("the action's type has to be %s now, not %.40q", strings.Join(open, " or "), in.Type)
}

// JSON encodes a view or an action. It leaves < and > alone, so that a template reads as it is documented.
func JSON(value any) json.RawMessage {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(fmt.Sprintf("game: a %T cannot be JSON: %v", value, err))
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
