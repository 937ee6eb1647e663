package worlddomination

import (
	"cmp"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	proposalTurns = 3
	traitorTurns  = 3
	baseAllies    = 2
	maxText       = 160
)

var tradeRules = game.TradeRules{
	Goods: resourceNames[:], Limit: 20, Deal: "a trade", Good: "resource", Example: `{"oil":3}`,
}

type proposal struct {
	turn, from, to int
	alliance       bool
	give, want     stock
}

// id is not a counter, since that would give away how many other proposals there are.
func (p proposal) id() int { return 10*p.turn + p.from }
func proposer(id int) int  { return id % 10 }

func (s *state) traitor(player int) bool { return s.turn <= s.nations[player].traitorUntil }

func (s *state) canAlly(player int) bool {
	n := &s.nations[player]
	return !s.traitor(player) && len(n.allies()) < baseAllies+n.tech[diplomacy]
}

func (s *state) setAlliance(a, b int, allied bool) {
	s.nations[a].allied[b], s.nations[b].allied[a] = allied, allied
}

// endRelations ends the alliances and proposals of a nation that is out of the match.
func (s *state) endRelations(player int) {
	for other := range s.nations {
		s.setAlliance(player, other, false)
	}
	s.proposals = slices.DeleteFunc(s.proposals, func(p proposal) bool { return p.from == player || p.to == player })
}

// takeProposal removes the first open proposal that matches.
func (s *state) takeProposal(matches func(proposal) bool) (p proposal, found bool) {
	i := slices.IndexFunc(s.proposals, matches)
	if i < 0 {
		return p, false
	}
	p = s.proposals[i]
	s.proposals = slices.Delete(s.proposals, i, i+1)
	return p, true
}

// negotiate plays the turn's diplomacy. Answers come first, then new proposals, and last the deals that were agreed.
func (s *state) negotiate(moves []game.Move) {
	agreed := s.playAnswers(moves)
	for _, p := range s.playOtherDiplomacy(moves) {
		// Two nations that ask each other for an alliance have agreed.
		first, crossed := s.takeProposal(func(q proposal) bool {
			return p.alliance && q.alliance && q.from == p.to && q.to == p.from
		})
		if crossed {
			agreed = append(agreed, first)
		} else {
			s.proposals = append(s.proposals, p)
		}
	}
	// Deals may compete for the same gold or the last place in an alliance. The oldest goes first, and chance breaks ties.
	s.rng.Shuffle(len(agreed), func(i, j int) { agreed[i], agreed[j] = agreed[j], agreed[i] })
	slices.SortStableFunc(agreed, func(a, b proposal) int { return cmp.Compare(a.turn, b.turn) })
	for _, p := range agreed {
		outcome := s.settleProposal(p)
		s.report(p.from, "Proposal %d to player %d %s.", p.id(), p.to, outcome)
		s.report(p.to, "Proposal %d from player %d %s.", p.id(), p.from, outcome)
	}
	s.proposals = slices.DeleteFunc(s.proposals, func(p proposal) bool { return p.turn+proposalTurns <= s.turn })
}

// playAnswers closes the proposals that were answered, and returns those that were accepted.
func (s *state) playAnswers(moves []game.Move) (accepted []proposal) {
	for _, move := range moves {
		a := move.Action.(action)
		p, found := s.takeProposal(func(p proposal) bool { return p.id() == a.ProposalID })
		if found && a.Type == acceptProposal {
			accepted = append(accepted, p)
		} else if found {
			s.report(p.from, "Player %d rejected proposal %d.", p.to, p.id())
		}
	}
	return accepted
}

// playOtherDiplomacy delivers messages and breaks alliances, and returns the new proposals.
func (s *state) playOtherDiplomacy(moves []game.Move) (made []proposal) {
	for _, move := range moves {
		switch a, player := move.Action.(action), move.Player; a.Type {
		case sendMessage, declare:
			s.messages = append(s.messages, game.Message{Turn: s.turn, From: player, To: a.Target, Text: a.Text})
		case breakAlliance:
			s.setAlliance(player, *a.Target, false)
			s.nations[player].traitorUntil = s.turn + traitorTurns
			s.report(*a.Target, "Player %d broke your alliance.", player)
		case proposeTrade, proposeAlliance:
			if s.nations[player].playing() && s.nations[*a.Target].playing() {
				// A new proposal replaces the sender's last one to the same nation.
				s.takeProposal(func(p proposal) bool { return p.from == player && p.to == *a.Target })
				made = append(made, proposal{
					turn: s.turn, from: player, to: *a.Target,
					alliance: a.Type == proposeAlliance, give: stockOf(a.Give), want: stockOf(a.Want),
				})
			}
		}
	}
	return made
}

func (s *state) settleProposal(p proposal) (outcome string) {
	from, to := &s.nations[p.from].stock, &s.nations[p.to].stock
	switch {
	case p.alliance && (!s.canAlly(p.from) || !s.canAlly(p.to)):
		return "failed: one of you cannot ally"
	case p.alliance:
		s.setAlliance(p.from, p.to, true)
		return "made you allies"
	case !from.covers(p.give) || !to.covers(p.want):
		return "failed: it could not be paid"
	}
	from.add(p.give, -1)
	to.add(p.give, 1)
	to.add(p.want, -1)
	from.add(p.want, 1)
	return "was paid"
}

func (s *state) allied(a, b int) bool { return a != nobody && b != nobody && s.nations[a].allied[b] }
