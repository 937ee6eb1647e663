package worlddomination

import (
	"errors"
	"fmt"
	"maps"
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
	switch sent.Type = input.Type; sent.Type {
	case moveArmy:
		return s.checkMove(player, sent)
	case recruitArmy, buildFort:
		return s.checkBuilding(player, sent)
	case research:
		checked.Tech = game.Key(sent.Tech)
		return checked, s.checkResearch(player, checked.Tech)
	case proposeTrade, proposeAlliance, breakAlliance, sendMessage:
		return s.checkApproach(player, sent)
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

// ownTile reads x and y. Without either, the tile is the usual one, if there is one.
func (s *state) ownTile(player int, sent action, usual int) (int, error) {
	if sent.X == nil && sent.Y == nil && usual != nowhere {
		return usual, nil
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
	} else if len(stacks) == 1 {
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
		return nil, fmt.Errorf("then may hold one direction for each level of military tech, and you have %d", n.tech[military])
	}
	route, at := "", from
	for _, word := range append([]string{sent.Direction}, sent.Then...) {
		direction := slices.Index([]string{"n", "e", "s", "w", "north", "east", "south", "west"}, game.Key(word)) % len(compass)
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
			return nil, fmt.Errorf("an attack burns 1 oil for each army, so it needs %d and you have %d", *sent.Count, n.stock[oil])
		}
		route, at = route+compass[direction:direction+1], next
	}
	checked := marchFrom(from, route)
	checked.Count = sent.Count
	return checked, nil
}

func (s *state) checkBuilding(player int, sent action) (game.Action, error) {
	n := &s.nations[player]
	at, err := s.ownTile(player, sent, n.capital())
	switch {
	case err != nil:
		return nil, err
	case sent.Type == recruitArmy && s.count(player).Armies >= n.population:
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

func (s *state) others(player int) []int {
	return slices.DeleteFunc(s.playing(), func(other int) bool { return other == player })
}

// checkApproach checks the actions that have another nation as their target.
func (s *state) checkApproach(player int, sent action) (game.Action, error) {
	if sent.Target == nil || !slices.Contains(s.others(player), *sent.Target) {
		return nil, fmt.Errorf("target has to be the playerId of another nation that is still playing: one of %s", game.JSON(s.others(player)))
	}
	var err error
	checked := action{Type: sent.Type, Target: sent.Target}
	switch sent.Type {
	case sendMessage:
		checked.Text, err = game.Text("text", sent.Text, maxText)
	case proposeAlliance:
		err = s.checkAlliance(player, *sent.Target)
	case breakAlliance:
		if !s.allied(player, *sent.Target) {
			err = fmt.Errorf("player %d is not your ally", *sent.Target)
		}
	default:
		checked.Give, checked.Want, err = s.nations[player].checkTrade(sent)
	}
	return checked, err
}

// checkAlliance asks nothing about the other's room for allies, which would give its research away.
func (s *state) checkAlliance(player, other int) error {
	switch {
	case s.allied(player, other):
		return fmt.Errorf("player %d is your ally already", other)
	case s.traitor(player):
		return fmt.Errorf("you are a traitor until the end of turn %d, and cannot ally", s.nations[player].traitorUntil)
	case !s.canAlly(player):
		return fmt.Errorf("you have all the allies you may: %d, and one more for each level of diplomacy tech", baseAllies)
	}
	return nil
}

func (n *nation) checkTrade(sent action) (give, want map[string]int, err error) {
	var sides [2]stock
	for i, named := range []map[string]int{sent.Give, sent.Want} {
		for _, name := range slices.Sorted(maps.Keys(named)) {
			r := slices.Index(resourceNames[:], game.Key(name))
			switch amount := named[name]; {
			case r < 0:
				return nil, nil, fmt.Errorf("a trade is in %s, not %.40q", strings.Join(resourceNames[:], ", "), name)
			case amount < 0 || amount > maxTrade:
				return nil, nil, fmt.Errorf("a trade moves up to %d of a resource, not %d", maxTrade, amount)
			case amount > 0 && sides[0][r]+sides[1][r] > 0:
				return nil, nil, fmt.Errorf("%s is in the trade twice", resourceNames[r])
			default:
				sides[i][r] += amount
			}
		}
	}
	if sides == [2]stock{} {
		return nil, nil, errors.New(`a trade needs give, want or both, each like {"oil":3}`)
	}
	return sides[0].named(), sides[1].named(), n.afford("that trade", sides[0])
}

func (s *state) checkAnswer(player int, a action) error {
	i := slices.IndexFunc(s.proposals, func(p proposal) bool { return p.id() == a.ProposalID && p.to == player })
	switch {
	case i < 0:
		return fmt.Errorf("proposalId has to be the id of an open proposal to you, which %d is not: see view.proposals", a.ProposalID)
	case a.Type == rejectProposal:
		return nil
	case s.proposals[i].alliance:
		return s.checkAlliance(player, s.proposals[i].from)
	}
	return s.nations[player].afford("that trade", s.proposals[i].want)
}
