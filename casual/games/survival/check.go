package survival

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	walk        = "move"
	gather      = "gather"
	craft       = "craft"
	build       = "build"
	eat         = "eat"
	raid        = "raid"
	postOffer   = "post_offer"
	acceptOffer = "accept_offer"
	say         = "say"
	rest        = "rest"

	maxText = 160
)

type action struct {
	Type      string         `json:"type"`
	Direction string         `json:"direction,omitempty"`
	Item      string         `json:"item,omitempty"`
	Structure string         `json:"structure,omitempty"`
	Target    *int           `json:"target,omitempty"`
	Give      map[string]int `json:"give,omitempty"`
	Want      map[string]int `json:"want,omitempty"`
	OfferID   int            `json:"offerId,omitempty"`
	Text      string         `json:"text,omitempty"`
}

func (s *state) Default(int) game.Action { return action{Type: rest} }

func (s *state) Check(id int, input game.Input) (game.Action, error) {
	var sent action
	err := input.Decode(&sent)
	if err != nil {
		return nil, err
	}
	p, checked := &s.players[id], action{Type: input.Type}
	switch input.Type {
	case walk:
		checked.Direction, err = p.checkMove(sent.Direction)
	case gather:
		err = s.checkGather(p)
	case craft:
		checked.Item = game.Key(sent.Item)
		err = p.checkCraft(checked.Item)
	case build:
		checked.Structure = game.Key(sent.Structure)
		err = s.checkBuild(p, checked.Structure)
	case eat:
		checked.Item, err = p.checkEat(game.Key(sent.Item))
	case raid:
		checked.Target = sent.Target
		if sent.Target == nil || !slices.Contains(s.inReach(id), *sent.Target) {
			err = fmt.Errorf("target has to be a player on or next to your tile, and those are %s", game.JSON(s.inReach(id)))
		}
	case postOffer:
		checked.Give, checked.Want, err = p.checkOffer(sent)
	case acceptOffer:
		checked.OfferID = sent.OfferID
		err = s.checkAccept(id, sent.OfferID)
	case say:
		checked.Text, err = game.Text("text", sent.Text, maxText)
	case rest:
	default:
		err = input.Unexpected(walk, gather, craft, build, eat, raid, postOffer, acceptOffer, say, rest)
	}
	return checked, err
}

func findDirection(word string) int {
	word = strings.ReplaceAll(game.Key(word), "_", "")
	for i, d := range &directions {
		if strings.EqualFold(word, d.name) || word == d.long {
			return i
		}
	}
	return -1
}

func (p *player) checkMove(word string) (string, error) {
	i := findDirection(word)
	switch {
	case i < 0:
		return "", fmt.Errorf("direction has to be N, NE, E, SE, S, SW, W or NW, not %.40q", word)
	case !p.at.plus(directions[i].step).inside():
		return "", fmt.Errorf("%s of %v is off the map", directions[i].name, p.at)
	}
	return directions[i].name, nil
}

func (s *state) checkGather(p *player) error {
	switch good, left := s.land.at(p.at).good(); {
	case !left:
		return fmt.Errorf("there is nothing to gather at %v: move onto a tile that has something", p.at)
	case p.yield(good) == 0:
		return fmt.Errorf("%s needs a %s", itemNames[good], itemNames[sources[good].tool])
	}
	return nil
}

func (p *player) afford(what string, cost pack) error {
	if !p.pack.covers(cost) {
		return fmt.Errorf("%s takes %v, and you have %v", what, cost, p.pack)
	}
	return nil
}

func (p *player) checkCraft(name string) error {
	tool := slices.Index(itemNames[:], name)
	switch {
	case tool < firstTool:
		return fmt.Errorf("item has to be one of %s, not %.40q", strings.Join(itemNames[firstTool:], ", "), name)
	case p.pack[tool] > 0:
		return fmt.Errorf("you have your %s already", name)
	}
	return p.afford("the "+name, recipes[tool])
}

// siteProblem says why a structure cannot stand where the player is, or is empty.
func (s *state) siteProblem(p *player, structure string) string {
	switch {
	case s.land.at(p.at).terrain == pond:
		return "nothing can be built on a pond"
	case structure == campfire && slices.Contains(s.fires, p.at):
		return "a campfire is burning here already"
	case structure == shelter && p.cover() > 0, structure == palisade && p.cover() > 1:
		return "you have one here already"
	case structure == palisade && p.cover() == 0:
		return "a palisade goes round your shelter, so you have to be in it"
	}
	return ""
}

func (s *state) checkBuild(p *player, structure string) error {
	cost, known := buildCosts[structure]
	if !known {
		return fmt.Errorf("structure has to be one of %s, not %.40q", strings.Join(structures[:], ", "), structure)
	}
	if fault := s.siteProblem(p, structure); fault != "" {
		return errors.New(fault)
	}
	return p.afford("a "+structure, cost)
}

// checkEat takes no item to mean berries, or fish if there are none.
func (p *player) checkEat(name string) (string, error) {
	food := slices.Index(itemNames[:], name)
	switch {
	case name == "" && p.pack[berries] == 0 && p.pack[fish] > 0:
		food = fish
	case name == "", name == "berry":
		food = berries
	case food != berries && food != fish:
		return "", fmt.Errorf("item has to be berries or fish, not %.40q", name)
	}
	if p.pack[food] == 0 {
		return "", fmt.Errorf("you have no %s", itemNames[food])
	}
	return itemNames[food], nil
}

// inReach lists those whom the player could raid. They are always in sight.
func (s *state) inReach(id int) []int {
	reach := []int{}
	for other := range s.players {
		if p := &s.players[other]; other != id && p.alive() && p.at.steps(s.players[id].at) <= 1 {
			reach = append(reach, other)
		}
	}
	return reach
}

func (p *player) checkOffer(sent action) (give, want map[string]int, err error) {
	give, want, err = offerRules.Check(sent.Give, sent.Want)
	if err != nil {
		return nil, nil, err
	}
	return give, want, p.afford("that offer", packOf(give))
}

func (s *state) checkAccept(id, offerID int) error {
	i := s.findOffer(offerID)
	if i < 0 || s.offers[i].from == id {
		return fmt.Errorf("offerId has to be the id of another player's offer, which %d is not: see view.offers", offerID)
	}
	return s.players[id].afford("that offer", s.offers[i].want)
}
