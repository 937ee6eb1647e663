package clawarena

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

type view struct {
	Turn      int            `json:"turn"`
	Tide      int            `json:"tide"`
	Fighters  [2]fighterView `json:"fighters"`
	History   [][2]string    `json:"history"`
	Catalogue []abilityView  `json:"catalogue,omitempty"`

	// The house bot reads these fields, which hold the same facts in the game's own types.
	reader   int
	fighters [2]fighter
	known    [2][]int
}

type fighterView struct {
	Health     int  `json:"health"`
	Pressure   int  `json:"pressure"`
	Stunned    bool `json:"stunned"`
	Charge     int  `json:"charge"`
	VenomTurns int  `json:"venomTurns"`
	RegenTurns int  `json:"regenTurns"`
	// Cooldowns has each ability that the reader knows of, with the turns until it is ready.
	Cooldowns map[string]int8 `json:"cooldowns"`
}

type abilityView struct {
	ID       string `json:"id"`
	Kind     string `json:"kind"`
	Effect   string `json:"effect"`
	Pressure int    `json:"pressure"`
	Cooldown int    `json:"cooldown"`
}

// known is the part of a player's draft that the reader has seen: an ability shows when it is first used.
func (s *state) known(reader, player int) []int {
	return slices.DeleteFunc(slices.Clone(s.drafts[player]), func(move int) bool {
		used := slices.ContainsFunc(s.history, func(turn [2]int) bool { return turn[player] == move })
		return reader != player && !s.over() && !used
	})
}

func (s *state) View(reader int) any {
	v := view{History: make([][2]string, len(s.history)), reader: reader, fighters: s.fighters}
	if s.drafting() {
		for _, a := range abilities[firstDrafted:] {
			v.Catalogue = append(v.Catalogue, abilityView{a.id, a.kind, a.effect(), a.pressure, a.cooldown})
		}
	} else {
		v.Turn = len(s.history)
		if !s.over() {
			v.Turn++
		}
	}
	v.Tide = tide(v.Turn)
	for player, f := range s.fighters {
		v.known[player] = s.known(reader, player)
		v.Fighters[player] = fighterView{
			f.health, f.pressure, f.stunned, f.charge, f.venomTurns, f.regenTurns, map[string]int8{},
		}
		for _, move := range v.known[player] {
			v.Fighters[player].Cooldowns[abilities[move].id] = f.cooldowns[move]
		}
		for turn, moves := range s.history {
			v.History[turn][player] = "recover"
			if moves[player] != stunned {
				v.History[turn][player] = abilities[moves[player]].id
			}
		}
	}
	return v
}

var rulesText = fmt.Sprintf("Claw Arena is a duel from %d health, which is also the most. Both fighters choose at once, "+
	"and whoever has more health when one reaches 0, or after turn %d, wins. Moves build pressure: end a turn at %d or "+
	"more and you are stunned, so you lose the next turn, take half as much again from attacks, and drop to %d pressure. "+
	"An ability cannot be used again for as many turns as its cooldown. An attack that is wholly blocked has none of "+
	"its other effects. From turn %d the tide hurts both, by 1 more each turn.",
	maxHealth, maxTurns, stunAt, stunAt/2, tideTurn)

func describe(moves []int) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = abilities[move].String()
	}
	return strings.Join(texts, ", ")
}

func (s *state) Instruction(reader int) string {
	switch {
	case s.over() && len(s.Winners()) == 0:
		return "The duel is over, and nobody won."
	case s.over():
		return fmt.Sprintf("The duel is over: player %d won.", s.Winners()[0])
	case reader == game.Spectator:
		return rulesText
	case s.drafting():
		var all []int
		for move := firstDrafted; move < len(abilities); move++ {
			all = append(all, move)
		}
		return fmt.Sprintf("%s You always have %s. Now draft %d more, which your opponent learns only as you "+
			"use them: %s. Send, for example, %s.",
			rulesText, describe([]int{strike, vent}), draftSize, describe(all), game.JSON(s.Default(reader)))
	}
	me, other := &s.fighters[reader], &s.fighters[1-reader]
	text := fmt.Sprintf("%s It is turn %d. You are player %d, with %d health and %d pressure; your opponent has %d and %d.",
		rulesText, len(s.history)+1, reader, me.health, me.pressure, other.health, other.pressure)
	if other.stunned {
		text += " Your opponent is stunned."
	} else {
		text += fmt.Sprintf(" Of what you have seen, your opponent has ready: %s.",
			describe(readyMoves(other, s.known(reader, 1-reader))))
	}
	if me.stunned {
		return text + ` You are stunned: send {"type":"recover"}.`
	}
	return fmt.Sprintf("%s You have ready: %s. Send one of %s.",
		text, describe(readyMoves(me, s.drafts[reader])), game.JSON(s.Legal(reader)))
}
