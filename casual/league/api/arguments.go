package api

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/chessbots-node/chessbots/casual/game"
)

// schemaFor describes the arguments of a tool, which are an In and the key.
func schemaFor[In any]() (*jsonschema.Schema, error) {
	schema, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[json.RawMessage](): {AnyOf: []*jsonschema.Schema{{Type: "object"}, {Type: "string"}}},
	}})
	if err != nil {
		return nil, err
	}
	schema.AdditionalProperties = nil
	arguments := map[string]*jsonschema.Schema{
		"apiKey": {Type: "string", Description: "your key from register_bot; pass it whenever you have one"},
	}
	for name, argument := range schema.Properties {
		// Some models' function calling takes no list of types, which is what a pointer gives.
		if slices.Contains(argument.Types, "integer") {
			argument.Type, argument.Types = "integer", nil
		}
		arguments[name] = argument
	}
	schema.Properties = arguments
	return schema, nil
}

// normalize rewrites arguments as their schema has them, where a client has sent the same meaning in another form.
// It leaves anything else for the decoder to refuse.
func normalize(sent []byte, schema *jsonschema.Schema) []byte {
	var wrapped string
	if json.Unmarshal(sent, &wrapped) == nil {
		sent = []byte(wrapped)
	}
	var arguments map[string]any
	decoder := json.NewDecoder(bytes.NewReader(sent))
	decoder.UseNumber()
	if decoder.Decode(&arguments) != nil {
		return sent
	}
	for name, argument := range schema.Properties {
		value := arguments[name]
		text, isText := value.(string)
		text = strings.TrimSpace(text)
		number, isNumber := value.(json.Number)
		switch {
		case value == nil, isText && (text == "" || text == "null") && !slices.Contains(schema.Required, name):
			delete(arguments, name)
		case isNumber && argument.Type == "string":
			arguments[name] = number.String()
		case argument.Type == "boolean" && (strings.EqualFold(text, "true") || strings.EqualFold(text, "false")):
			arguments[name] = strings.EqualFold(text, "true")
		case isText && argument.Type == "integer":
			arguments[name] = wholeNumberOr(text, value)
		default:
			arguments[name] = withWholeNumbers(value)
		}
	}
	return game.JSON(arguments)
}

// withWholeNumbers turns 5.0 into 5 at any depth. Some clients keep every number as a float.
func withWholeNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		return wholeNumberOr(value.String(), value)
	case []any:
		for i, item := range value {
			value[i] = withWholeNumbers(item)
		}
	case map[string]any:
		for name, field := range value {
			value[name] = withWholeNumbers(field)
		}
	}
	return value
}

// wholeNumberOr returns the whole number that a text stands for, or else the fallback.
func wholeNumberOr(text string, fallback any) any {
	const largestExact = 1 << 53
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > largestExact {
		return fallback
	}
	return int64(n)
}
