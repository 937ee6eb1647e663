package game

import (
	"encoding/json"
	"slices"
	"strings"
)

// Legal lists the reader's legal actions, which are none unless the reader can act.
func (t *Table) Legal(reader int) []Action {
	if !t.CanAct(reader) {
		return []Action{}
	}
	return t.state.Legal(reader)
}

// Examples lists actions that the reader could submit unchanged.
func (t *Table) Examples(reader int) []Action {
	if !t.CanAct(reader) {
		return []Action{}
	}
	return t.state.Examples(reader)
}

// View is the reader's view as a JSON object, which starts with the phase and its instruction.
func (t *Table) View(reader int) json.RawMessage {
	return t.withPhase(t.state.Instruction(reader), t.state.View(reader))
}

// BriefView is View with the game's rules left out of the instruction.
func (t *Table) BriefView(reader int) json.RawMessage {
	instruction := t.state.Instruction(reader)
	for _, passage := range t.game.Rules {
		instruction = strings.Replace(instruction, passage, "", 1)
	}
	return t.withPhase(strings.TrimSpace(instruction), t.state.View(reader))
}

// Hindsight is the spectator's view with no fog and no instruction. It must not be shown before the match is over.
func (t *Table) Hindsight() json.RawMessage {
	if fogged, ok := t.state.(Fogged); ok {
		return t.withPhase("", fogged.Unfogged())
	}
	return t.withPhase("", t.state.View(Spectator))
}

func (t *Table) withPhase(instruction string, view any) json.RawMessage {
	head := JSON(struct {
		Phase       string `json:"phase"`
		Instruction string `json:"phaseInstruction,omitempty"`
	}{t.turn.Phase, instruction})
	return slices.Concat(head[:len(head)-1], []byte(","), JSON(view)[1:])
}

// Log is what the reader may know of the steps played. Once the match is over it is whole.
func (t *Table) Log(reader int) []Entry {
	log := append([]Entry{}, t.log...)
	for i, entry := range log {
		if entry.Player != reader && !t.Over() && string(entry.Action) != resignation {
			log[i].Action = JSON(t.state.Witness(reader, Move{entry.Player, entry.checked}))
		}
		log[i].checked = nil
	}
	return log
}
