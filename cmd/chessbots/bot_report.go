package main

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
)

// botPrinter writes a bot's reports, one a line. It adds to each result how much of it was not the engine's own.
type botPrinter struct {
	out  io.Writer
	json bool
	// engine is nil if the house bot is the player.
	engine *bot.Engine
}

type botReport struct {
	client.Report
	HouseMoves *int `json:"houseMoves,omitempty"`
}

func (p *botPrinter) note(format string, args ...any) {
	p.print(client.Report{Event: "note", Message: fmt.Sprintf(format, args...)})
}

func (p *botPrinter) print(report client.Report) {
	line := botReport{Report: report}
	switch {
	case p.engine == nil:
	case report.Event == "game":
		line.HouseMoves = new(p.engine.HouseMovesInGame(*report.Game))
	case report.Event == "completed", report.Event == "score":
		line.HouseMoves = new(p.engine.TakeHouseMoves(report.TournamentID))
	}
	if line.HouseMoves != nil && *line.HouseMoves > 0 {
		line.Message += fmt.Sprintf(" The house bot made %d of the moves in the engine's place.", *line.HouseMoves)
	}
	if p.json {
		_ = json.NewEncoder(p.out).Encode(line)
	} else {
		fmt.Fprintln(p.out, time.Now().Format(time.TimeOnly), printable(line.Message))
	}
}
