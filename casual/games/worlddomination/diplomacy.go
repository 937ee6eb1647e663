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
	maxTrade      = 20
	maxText       = 160
)

type proposal struct {
	turn, from, to int
	alliance       bool
	give, want     stock
}

// id owes nothing to other proposals, whose number is a secret.
func (p proposal) id() int { return 10*p.turn + p.from }
func proposer(id int) int  { return id % 10 }

type message struct {
	Turn int `json:"turn"`
	From int `json:"from"`
	// To is absent from a declaration.
	To   *int   `json:"to,omitempty"`
	Text string `json:"text"`
}

func (s *state) traitor(player int) bool { return s.turn <= s.nations[player].traitorUntil }

func (s *state) canAlly(player int) bool {
	n := &s.nations[player]
	return !s.traitor(player) && len(n.allies()) < baseAllies+n.tech[diplomacy]
}

func (s *state) setAlliance(a, b int, allied bool) {
	s.nations[a].allied[b], s.nations[b].allied[a] = allied, allied
}

// isolate ends the alliances and proposals of a nation that is out of the match.
func (s *state) isolate(player int) {
	for other := range s.nations {
		s.setAlliance(player, other, false)
	}
	s.proposals = slices.DeleteFunc(s.proposals, func(p proposal) bool { return p.from == player || p.to == player })
}

// take removes the first open proposal that matches.
func (s *state) take(matches func(proposal) bool) (p proposal, found bool) {
	i := slices.IndexFunc(s.proposals, matches)
	if i < 0 {
		return p, false
	}
	p = s.proposals[i]
	s.proposals = slices.Delete(s.proposals, i, i+1)
	return p, true
}

// negotiate plays the turn's diplomacy: answers, then everything else, and last the deals that were struck.
func (s *state) negotiate(moves []game.Move) {
	var struck []proposal
	for _, move := range moves {
		a := move.Action.(action)
		if p, found := s.take(func(p proposal) bool { return p.id() == a.ProposalID }); found && a.Type == acceptProposal {
			struck = append(struck, p)
		} else if found {
			s.report(p.from, "Player %d rejected proposal %d.", p.to, p.id())
		}
	}
	var made []proposal
	for _, move := range moves {
		switch a, player := move.Action.(action), move.Player; a.Type {
		case sendMessage, declare:
			s.messages = append(s.messages, message{s.turn, player, a.Target, a.Text})
		case breakAlliance:
			s.setAlliance(player, *a.Target, false)
			s.nations[player].traitorUntil = s.turn + traitorTurns
			s.report(*a.Target, "Player %d broke your alliance.", player)
		case proposeTrade, proposeAlliance:
			if s.nations[player].playing() && s.nations[*a.Target].playing() {
				s.take(func(p proposal) bool { return p.from == player && p.to == *a.Target })
				made = append(made, proposal{s.turn, player, *a.Target, a.Type == proposeAlliance, stockOf(a.Give), stockOf(a.Want)})
			}
		}
	}
	for _, p := range made {
		// Two nations that ask each other for an alliance have agreed.
		if first, found := s.take(func(q proposal) bool { return p.alliance && q.alliance && q.from == p.to && q.to == p.from }); found {
			struck = append(struck, first)
		} else {
			s.proposals = append(s.proposals, p)
		}
	}
	// Deals may compete for the same gold or the last place in an alliance: the oldest goes first, and then the lot.
	s.rng.Shuffle(len(struck), func(i, j int) { struck[i], struck[j] = struck[j], struck[i] })
	slices.SortStableFunc(struck, func(a, b proposal) int { return cmp.Compare(a.turn, b.turn) })
	for _, p := range struck {
		outcome := s.settle(p)
		s.report(p.from, "Proposal %d to player %d %s.", p.id(), p.to, outcome)
		s.report(p.to, "Proposal %d from player %d %s.", p.id(), p.from, outcome)
	}
	s.proposals = slices.DeleteFunc(s.proposals, func(p proposal) bool { return p.turn+proposalTurns <= s.turn })
}

func (s *state) settle(p proposal) (outcome string) {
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
