package worlddomination

import (
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

func (s *state) others(player int) []int {
	return slices.DeleteFunc(s.playing(), func(other int) bool { return other == player })
}

// checkTargeted checks the actions that have another nation as their target.
func (s *state) checkTargeted(player int, sent action) (game.Action, error) {
	if sent.Target == nil || !slices.Contains(s.others(player), *sent.Target) {
		return nil, fmt.Errorf("target has to be the playerId of another nation that is still playing: one of %s",
			game.JSON(s.others(player)))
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
	give, want, err = tradeRules.Check(sent.Give, sent.Want)
	if err != nil {
		return nil, nil, err
	}
	return give, want, n.afford("that trade", stockOf(give))
}

func (s *state) checkAnswer(player int, a action) error {
	i := slices.IndexFunc(s.proposals, func(p proposal) bool { return p.id() == a.ProposalID && p.to == player })
	switch {
	case i < 0:
		return fmt.Errorf("proposalId has to be the id of an open proposal to you, which %d is not: see view.proposals",
			a.ProposalID)
	case a.Type == rejectProposal:
		return nil
	case s.proposals[i].alliance:
		return s.checkAlliance(player, s.proposals[i].from)
	}
	return s.nations[player].afford("that trade", s.proposals[i].want)
}
