// Package game is what a casual game has to provide, and the table that any such game is played on.
// A game is pure and deterministic: its seed and its actions decide everything. This Go API is not stable.
package game

import "math/rand/v2"

// Spectator is the reader who has no seat. Players are numbered from 0.
const Spectator = -1

// Action is a value of the game's own action type. As JSON, it is what a player sends and what the log keeps.
type Action = any

// Move is one player's action.
type Move struct {
	Player int
	Action Action
}

// Game describes one game.
type Game struct {
	ID, Name, Description string
	// Version goes up whenever a seed and a log would play out differently, which voids the matches under way.
	Version                int
	MinPlayers, MaxPlayers int
	// MaxSteps bounds a match's length.
	MaxSteps int
	// SuddenDeath makes a player's first time-out a forfeit. Otherwise it takes two in a row.
	SuddenDeath bool
	// OfWords marks a game that is won by what is said or drawn, which the scripted house cannot judge.
	OfWords bool
	// Rules are the passages of an instruction that never change, which a reader who knows them may go without.
	Rules []string

	// New sets a match up. The state may keep rng, and draw from it in Apply and Forfeit alone.
	New func(players int, rng *rand.Rand) State
	// House chooses a house bot's action. It gets what State.View returned for its seat, so it cannot cheat.
	House func(view any, rng *rand.Rand) Action
}

// Turn says who acts in a step. All of it is public.
type Turn struct {
	Phase string
	// Players are in rising order, and there are none once the match is over.
	Players      []int
	Simultaneous bool
}

// State is a match in progress. Only Apply and Forfeit change it. Legal, Examples, Check and Default are asked only
// about a player whose turn it is. Whatever is returned for a reader or a player, errors included, may depend on
// nothing that they may not know.
type State interface {
	Turn() Turn
	// Legal lists what the player may do. An entry may be a template, with Fill or Pick in place of a value.
	Legal(player int) []Action
	// Examples are actions that Check accepts unchanged, at least one of each type that is open to the player.
	Examples(player int) []Action
	// Check reads what a player sent, and returns it in canonical form or says why it is refused.
	Check(player int, input Input) (Action, error)
	// Default is played for a player who is silent or has forfeited. Check must accept it.
	Default(player int) Action

	// Apply plays one step. It gets what Check returned for each of the turn's players, in their order.
	Apply(moves []Move)
	// Forfeit follows the Apply of the step in which a player left, even if that step ended the match. The player
	// can no longer win. If Turn still names them, they play Default without being waited for.
	Forfeit(player int)
	// Winners is asked once the match is over. None is a draw.
	Winners() []int

	// View is what the reader may know, as a struct. The table adds "phase" and "phaseInstruction" to its JSON.
	View(reader int) any
	// Instruction is enough to play from for a language model that has never seen the game. It never quotes a
	// player's text, which would let one bot give orders to another.
	Instruction(reader int) string
	// Witness returns as much of another player's past move as the reader may know by now, or nil for none of it.
	Witness(reader int, move Move) Action
}

// Fogged is a State that hides its board from spectators. It is asked only about a match that is over.
type Fogged interface {
	// Unfogged is the spectator's view with the whole board in it.
	Unfogged() any
}
