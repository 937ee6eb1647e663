package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
)

// Mode says how much leeway a JSON object gets.
type Mode int

const (
	// Required needs an object, and ignores its unknown fields.
	Required Mode = iota
	// Optional also takes no text at all for an empty object.
	Optional
	// Strict needs an object, and refuses unknown fields.
	Strict
)

// Decode reads a JSON object. Its error is a refusal that names what is wrong.
func Decode(data []byte, into any, mode Mode) error {
	// Windows editors and shells start a file with a byte order mark.
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// A Decoder explains more and costs more, so it reads only what this has refused.
	if mode != Strict && json.Unmarshal(data, into) == nil {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if mode == Strict {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(into)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.EOF) && mode == Optional:
		return nil
	case errors.Is(err, io.EOF), isMistyped && mistyped.Field == "":
		return Invalid("a JSON object is needed here")
	case isMistyped:
		// The path of a field starts with the Go names of the structs that embed it.
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return Invalid("%s has to be %s, not a JSON %.40s", field, Describe(mistyped.Type), mistyped.Value)
	case err != nil:
		return Invalid("the JSON cannot be read: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return Invalid("the JSON cannot be read: more follows the object")
	}
	return nil
}

// Describe names the JSON value that a Go type is read from.
func Describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a whole number"
	}
}
