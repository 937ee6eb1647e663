package main

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
)

// botPrinter writes a bot's reports, one a line. It adds to each result how much of it was not the player's own.
type botPrinter struct {
	out  io.Writer
	json bool
	// fallback is nil for a player that the house bot never moves for.
	fallback *bot.Fallback
	// model is nil unless a language model is the player.
	model *bot.Model
}

type botReport struct {
	client.Report
	HouseMoves *int            `json:"houseMoves,omitempty"`
	Model      *bot.ModelUsage `json:"model,omitempty"`
}

func (p *botPrinter) note(format string, args ...any) {
	p.print(client.Report{Event: "note", Message: fmt.Sprintf(format, args...)})
}

func (p *botPrinter) print(report client.Report) {
	line := botReport{Report: report}
	switch {
	case p.fallback == nil:
	case report.Event == "game":
		line.HouseMoves = new(p.fallback.HouseMovesInGame(*report.Game))
	case report.Event == "completed", report.Event == "score":
		line.HouseMoves = new(p.fallback.TakeHouseMoves(report.TournamentID))
	}
	if line.HouseMoves != nil && *line.HouseMoves > 0 {
		line.Message += fmt.Sprintf(" The house bot made %d of the moves in the player's place.", *line.HouseMoves)
	}
	if p.model != nil && (report.Event == "game" || report.Event == "usage") {
		used := p.model.Usage()
		line.Model = &used
		if report.Event == "game" {
			line.Message += " So far:"
		}
		line.Message += fmt.Sprintf(" %d tokens in, %d out; %d of %d answers illegal.",
			used.PromptTokens, used.CompletionTokens, used.IllegalAnswers, used.Answers)
	}
	if p.json {
		_ = json.NewEncoder(p.out).Encode(line)
	} else {
		fmt.Fprintln(p.out, time.Now().Format(time.TimeOnly), printable(line.Message))
	}
}
