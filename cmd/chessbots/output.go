package main

import (
	"encoding/json"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// outputFlags are those of every command that prints data.
type outputFlags struct {
	JSON bool `help:"Print JSON."`
}

// print writes value as JSON if that was asked for, and otherwise lets text write tab-separated columns.
func (f outputFlags) print(out io.Writer, value any, text func(io.Writer)) error {
	if f.JSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	text(table)
	return table.Flush()
}

// printable keeps text that others chose from steering the terminal or breaking a table.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
