package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
)

type pairCmd struct {
	File  string `arg:"" help:"Tournament Report File (TRF), or - for standard input."`
	Round *int   `placeholder:"N" help:"Pair round N from the rounds before it, instead of the next round."`
	JSON  bool   `help:"Print JSON."`
}

func (c *pairCmd) Run(out io.Writer) error {
	tournament, err := c.read()
	if err != nil {
		return err
	}
	round, err := c.round(tournament)
	if err != nil {
		return err
	}
	pairing, err := tournament.Pair(round)
	if err != nil {
		return err
	}
	if c.JSON {
		return writePairingJSON(out, round, pairing)
	}
	return writePairingText(out, pairing)
}

// round returns the round that was asked for, or else the next.
func (c *pairCmd) round(tournament swiss.Tournament) (int, error) {
	next, open, last := tournament.NextRound(), tournament.OpenRound(), tournament.TotalRounds
	switch {
	case c.Round != nil:
		return *c.Round, nil
	case open != 0:
		return 0, fmt.Errorf("round %d has games with no result yet: enter them, or use --round %[1]d to pair it again", open)
	case last > 0 && next > last:
		return 0, fmt.Errorf("the tournament ended with round %d: use --round N to pair one of its rounds again", last)
	}
	return next, nil
}

func (c *pairCmd) read() (swiss.Tournament, error) {
	name, file := "standard input", os.Stdin
	if c.File != "-" {
		opened, err := os.Open(c.File)
		if err != nil {
			return swiss.Tournament{}, err
		}
		defer opened.Close()
		name, file = c.File, opened
	}
	tournament, err := swiss.ReadTRF(file)
	if err != nil {
		return swiss.Tournament{}, fmt.Errorf("%s: %w", name, err)
	}
	return tournament, nil
}

// writePairingText uses the form that other pairing engines print, so that diff can compare them.
func writePairingText(out io.Writer, pairing swiss.Pairing) error {
	var lines []string
	for _, board := range pairing.Boards {
		lines = append(lines, fmt.Sprintf("%d %d\n", board.White, board.Black))
	}
	if pairing.Bye != 0 {
		lines = append(lines, fmt.Sprintf("%d 0\n", pairing.Bye))
	}
	_, err := fmt.Fprintf(out, "%d\n%s", len(lines), strings.Join(lines, ""))
	return err
}

func writePairingJSON(out io.Writer, round int, pairing swiss.Pairing) error {
	type board struct {
		White int `json:"white"`
		Black int `json:"black"`
	}
	result := struct {
		Round  int     `json:"round"`
		Boards []board `json:"boards"`
		Bye    *int    `json:"bye"`
	}{Round: round, Boards: []board{}}
	for _, b := range pairing.Boards {
		result.Boards = append(result.Boards, board(b))
	}
	if pairing.Bye != 0 {
		result.Bye = &pairing.Bye
	}
	return json.NewEncoder(out).Encode(result)
}
