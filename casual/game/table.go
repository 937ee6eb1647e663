package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Seed decides all of a match's chance.
type Seed [32]byte

// These are the kinds of Entry. The last two play the default action, and carry it unless the player resigned.
const (
	Acted     = "action"
	TimedOut  = "timeout"
	Forfeited = "forfeit"
)

// resignation is open to a player in every game. Unless the game has its own, it is a forfeit.
const resignation = `{"type":"resign"}`

// These errors say why a player may not act. Any other error of Prepare is about the action.
var (
	ErrOver        = errors.New("the match is over")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrSubmitted   = errors.New("you have already submitted an action for this step")
	ErrForfeited   = errors.New("you have forfeited this match")
)

// Entry is a line of a match's log.
type Entry struct {
	Step   int    `json:"step"`
	Phase  string `json:"phase"`
	Kind   string `json:"kind"`
	Player int    `json:"playerId"`
	// Action is null for a reader who may not know it yet.
	Action json.RawMessage `json:"action"`
	// Reasoning is the player's own account of the action. A table does not keep it, and so cannot give it away.
	Reasoning string `json:"reasoning,omitempty"`
	// ByModel marks an action that the house's model chose. A table does not keep this either.
	ByModel bool `json:"byModel,omitempty"`

	checked Action
}

// Table plays any game: it collects each step's actions, counts time-outs and keeps the log.
// It is not safe for concurrent use.
type Table struct {
	game    *Game
	seed    Seed
	state   State
	turn    Turn
	step    int
	pending []Entry
	log     []Entry
	// timedOut marks the players whose last turn timed out, and left those who have forfeited.
	timedOut, left []bool
	afterStep      func(*Table)
}

// NewTable starts a match.
func NewTable(g *Game, players int, seed Seed) *Table {
	state := g.New(players, rand.New(rand.NewChaCha8(seed)))
	return &Table{
		game: g, seed: seed, state: state, turn: state.Turn(), afterStep: func(*Table) {},
		timedOut: make([]bool, players), left: make([]bool, players),
	}
}

// Replay plays a log, whose last step may be incomplete.
func Replay(g *Game, players int, seed Seed, log []Entry) (*Table, error) {
	return Retrace(g, players, seed, log, func(*Table) {})
}

// Retrace is Replay with a call of visit before the first step and after each.
func Retrace(g *Game, players int, seed Seed, log []Entry, visit func(*Table)) (*Table, error) {
	t := NewTable(g, players, seed)
	t.afterStep = visit
	visit(t)
	for _, logged := range log {
		entry, err := t.Prepare(logged.Player, logged.Action)
		if err == nil && entry.Step != logged.Step {
			err = fmt.Errorf("the match is at step %d", entry.Step)
		}
		if err != nil {
			return nil, fmt.Errorf("player %d's action in step %d: %w", logged.Player, logged.Step, err)
		}
		entry.Kind = logged.Kind
		t.Record(entry)
	}
	return t, nil
}

// Prepare checks an action and changes nothing, so that the entry can be stored before it is recorded.
func (t *Table) Prepare(player int, action []byte) (Entry, error) {
	switch {
	case t.Over():
		return Entry{}, ErrOver
	case t.Left(player):
		return Entry{}, ErrForfeited
	case t.Submitted(player):
		return Entry{}, ErrSubmitted
	case !t.CanAct(player):
		return Entry{}, ErrNotYourTurn
	}
	checked, err := t.check(player, action)
	if err == nil {
		return t.newEntry(Acted, player, checked), nil
	}
	if input, _ := ReadInput(action); input.Type != "resign" {
		return Entry{}, err
	}
	entry := t.newEntry(Forfeited, player, t.defaultAction(player))
	entry.Action = json.RawMessage(resignation)
	return entry, nil
}

func (t *Table) newEntry(kind string, player int, checked Action) Entry {
	return Entry{Step: t.step, Phase: t.turn.Phase, Kind: kind, Player: player, Action: JSON(checked), checked: checked}
}

func (t *Table) check(player int, action []byte) (Action, error) {
	input, err := ReadInput(action)
	if err != nil {
		return nil, err
	}
	return t.state.Check(player, input)
}

// Timeout prepares the entry of an awaited player whose time is up.
func (t *Table) Timeout(player int) Entry {
	kind := TimedOut
	if t.timedOut[player] || t.game.SuddenDeath {
		kind = Forfeited
	}
	return t.newEntry(kind, player, t.defaultAction(player))
}

func (t *Table) defaultAction(player int) Action {
	checked, err := t.check(player, JSON(t.state.Default(player)))
	if err != nil {
		panic(fmt.Sprintf("game: %s refuses its own default action: %v", t.game.ID, err))
	}
	return checked
}

// Record takes an entry that was prepared in this step, and plays the step once nobody is awaited.
func (t *Table) Record(entry Entry) {
	entry.Reasoning, entry.ByModel = "", false
	t.timedOut[entry.Player] = entry.Kind != Acted
	t.pending = append(t.pending, entry)
	slices.SortFunc(t.pending, func(a, b Entry) int { return cmp.Compare(a.Player, b.Player) })
	for !t.Over() && len(t.Awaited()) == 0 {
		t.playStep()
	}
}

func (t *Table) playStep() {
	moves := make([]Move, len(t.turn.Players))
	for i, player := range t.turn.Players {
		if at := t.pendingOf(player); at >= 0 {
			moves[i] = Move{player, t.pending[at].checked}
		} else {
			moves[i] = Move{player, t.defaultAction(player)}
		}
	}
	t.state.Apply(moves)
	for _, entry := range t.pending {
		if entry.Kind == Forfeited {
			t.left[entry.Player] = true
			t.state.Forfeit(entry.Player)
		}
	}
	t.log = append(t.log, t.pending...)
	t.pending = nil
	t.step++
	t.turn = t.state.Turn()
	t.afterStep(t)
}

func (t *Table) pendingOf(player int) int {
	return slices.IndexFunc(t.pending, func(e Entry) bool { return e.Player == player })
}

// State is the game's own state, secrets and all.
func (t *Table) State() State { return t.state }

// Step counts the steps played.
func (t *Table) Step() int { return t.step }

// Turn is the step under way.
func (t *Table) Turn() Turn { return t.turn }

// Over reports whether the game has ended, or everyone has left it.
func (t *Table) Over() bool { return len(t.turn.Players) == 0 || !slices.Contains(t.left, false) }

// Left reports whether the reader is a player who has forfeited.
func (t *Table) Left(reader int) bool { return reader >= 0 && reader < len(t.left) && t.left[reader] }

// Submitted reports whether the reader's action for this step is in.
func (t *Table) Submitted(reader int) bool { return t.pendingOf(reader) >= 0 }

// Submissions counts the actions that are in for this step.
func (t *Table) Submissions() int { return len(t.pending) }

// CanAct reports whether the step is waiting for the reader.
func (t *Table) CanAct(reader int) bool {
	return slices.Contains(t.turn.Players, reader) && !t.left[reader] && !t.Submitted(reader)
}

// Awaited lists the players that the step is waiting for.
func (t *Table) Awaited() []int {
	return slices.DeleteFunc(slices.Clone(t.turn.Players), func(player int) bool { return !t.CanAct(player) })
}

// Winners is empty until the match is over, and after a draw.
func (t *Table) Winners() []int {
	if len(t.turn.Players) > 0 {
		return []int{}
	}
	return append([]int{}, t.state.Winners()...)
}
