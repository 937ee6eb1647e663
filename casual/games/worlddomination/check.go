package worlddomination

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	moveArmy        = "move_army"
	recruitArmy     = "recruit_army"
	buildFort       = "build_fort"
	research        = "research"
	proposeTrade    = "propose_trade"
	proposeAlliance = "propose_alliance"
	acceptProposal  = "accept_proposal"
	rejectProposal  = "reject_proposal"
	breakAlliance   = "break_alliance"
	sendMessage     = "message"
	declare         = "declare"
	idle            = "idle"
)

type action struct {
	Type       string         `json:"type"`
	X          *int           `json:"x,omitempty"`
	Y          *int           `json:"y,omitempty"`
	Direction  string         `json:"direction,omitempty"`
	Then       []string       `json:"then,omitempty"`
	Count      *int           `json:"count,omitempty"`
	Tech       string         `json:"tech,omitempty"`
	Target     *int           `json:"target,omitempty"`
	Give       map[string]int `json:"give,omitempty"`
	Want       map[string]int `json:"want,omitempty"`
	ProposalID int            `json:"proposalId,omitempty"`
	Text       string         `json:"text,omitempty"`
}

func onTile(kind string, at int) action {
	return action{Type: kind, X: new(places[at].x), Y: new(places[at].y)}
}

func marchFrom(at int, route string) action {
	a := onTile(moveArmy, at)
	a.Direction = route[:1]
	for _, direction := range route[1:] {
		a.Then = append(a.Then, string(direction))
	}
	return a
}

func (a action) tile() int { return tileAt(places, *a.X, *a.Y) }

func (s *state) Default(int) game.Action { return action{Type: idle} }

func (s *state) Check(player int, input game.Input) (game.Action, error) {
	var sent action
	err := input.Decode(&sent)
	if err != nil {
		return nil, err
	}
	checked := action{Type: input.Type}
	sent.Type = input.Type
	switch sent.Type {
	case moveArmy:
		return s.checkMove(player, sent)
	case recruitArmy, buildFort:
		return s.checkBuilding(player, sent)
	case research:
		checked.Tech = game.Key(sent.Tech)
		return checked, s.checkResearch(player, checked.Tech)
	case proposeTrade, proposeAlliance, breakAlliance, sendMessage:
		return s.checkTargeted(player, sent)
	case acceptProposal, rejectProposal:
		checked.ProposalID = sent.ProposalID
		return checked, s.checkAnswer(player, checked)
	case declare:
		checked.Text, err = game.Text("text", sent.Text, maxText)
		return checked, err
	case idle:
		return checked, nil
	}
	return nil, input.Unexpected(moveArmy, recruitArmy, buildFort, research, proposeTrade, proposeAlliance,
		acceptProposal, rejectProposal, breakAlliance, sendMessage, declare, idle)
}

// ownTile reads x and y. If both are missing, it returns the fallback, unless that is nowhere.
func (s *state) ownTile(player int, sent action, fallback int) (int, error) {
	if sent.X == nil && sent.Y == nil && fallback != nowhere {
		return fallback, nil
	}
	if sent.X == nil || sent.Y == nil {
		return nowhere, errors.New("x and y have to name one of your tiles")
	}
	if at := sent.tile(); at != nowhere && s.tiles[at].owner == player {
		return at, nil
	}
	return nowhere, fmt.Errorf("(%d,%d) is not your territory", *sent.X, *sent.Y)
}

func (s *state) checkMove(player int, sent action) (game.Action, error) {
	n, stacks, only := &s.nations[player], s.stacks(player), nowhere
	if len(stacks) == 0 {
		return nil, errors.New("you have no army: recruit one")
	}
	if len(stacks) == 1 {
		only = stacks[0]
	}
	from, err := s.ownTile(player, sent, only)
	if err != nil {
		return nil, err
	}
	present := s.tiles[from].armies
	if sent.Count == nil {
		sent.Count = &present
	}
	switch {
	case present == 0:
		return nil, fmt.Errorf("you have no army at %v: you have %s", places[from], s.describeStacks(player))
	case *sent.Count < 1 || *sent.Count > present:
		return nil, fmt.Errorf("count has to be from 1 to the %d at %v", present, places[from])
	case len(sent.Then) > n.tech[military]:
		return nil, fmt.Errorf("then may hold one direction for each level of military tech, and you have %d",
			n.tech[military])
	}
	route, at := "", from
	for _, word := range append([]string{sent.Direction}, sent.Then...) {
		direction := findDirection(word)
		if direction < 0 {
			return nil, fmt.Errorf("a direction is N, S, E or W, not %.40q", word)
		}
		next := places[at].next[direction]
		if next == nowhere {
			return nil, fmt.Errorf("%c of %v is open sea, with no lane", compass[direction], places[at])
		}
		// Only the first step is sure to be in sight.
		if route == "" && s.allied(player, s.tiles[next].owner) {
			return nil, fmt.Errorf("%v is your ally's: you would have to break_alliance first", places[next])
		}
		if route == "" && s.hostile(player, next) && n.stock[oil] < *sent.Count {
			return nil, fmt.Errorf("an attack burns 1 oil for each army, so it needs %d and you have %d",
				*sent.Count, n.stock[oil])
		}
		route += compass[direction : direction+1]
		at = next
	}
	checked := marchFrom(from, route)
	checked.Count = sent.Count
	return checked, nil
}

// findDirection returns the index in compass of a direction's letter or name, or -1.
func findDirection(word string) int {
	return slices.Index([]string{"n", "e", "s", "w", "north", "east", "south", "west"}, game.Key(word)) % len(compass)
}

func (s *state) checkBuilding(player int, sent action) (game.Action, error) {
	n := &s.nations[player]
	at, err := s.ownTile(player, sent, n.capital())
	switch {
	case err != nil:
		return nil, err
	case sent.Type == recruitArmy && s.totals(player).Armies >= n.population:
		return nil, fmt.Errorf("your population of %d supports no more armies", n.population)
	case sent.Type == recruitArmy:
		return onTile(recruitArmy, at), n.afford("an army", armyCost)
	case n.tech[fortification] == 0:
		return nil, errors.New("a fort needs fortification tech: research it first")
	case s.tiles[at].fort >= fortPerLevel*n.tech[fortification]:
		return nil, fmt.Errorf("%v already has your best fort", places[at])
	}
	return onTile(buildFort, at), n.afford("a fort", fortCost)
}

func (n *nation) afford(what string, cost stock) error {
	if !n.stock.covers(cost) {
		return fmt.Errorf("%s costs %v, and you have %v", what, cost, n.stock)
	}
	return nil
}

func (s *state) checkResearch(player int, name string) error {
	n, tech := &s.nations[player], slices.Index(techNames[:], name)
	switch {
	case tech < 0:
		return fmt.Errorf("tech has to be one of %s, not %.40q", strings.Join(techNames[:], ", "), name)
	case n.tech[tech] == maxLevel:
		return fmt.Errorf("%s tech is at its highest level, %d", name, maxLevel)
	}
	return n.afford("that research", researchCosts[n.tech[tech]])
}
