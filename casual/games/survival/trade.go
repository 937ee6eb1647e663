package survival

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const offerTurns = 5

var offerRules = game.TradeRules{
	Goods: itemNames[:firstTool], Limit: 20, Deal: "an offer", Good: "good", Example: `{"wood":2}`,
}

// offer is public, and a player has at most one.
type offer struct {
	turn, from int
	give, want pack
}

func (o offer) id() int { return 10*o.turn + o.from }

func (s *state) findOffer(id int) int {
	return slices.IndexFunc(s.offers, func(o offer) bool { return o.id() == id })
}

func (s *state) withdrawOffer(from int) {
	s.offers = slices.DeleteFunc(s.offers, func(o offer) bool { return o.from == from })
}

// trade settles the offers that were accepted, and then posts the new ones.
func (s *state) trade(shuffled []game.Move) {
	for _, move := range shuffled {
		if a := move.Action.(action); a.Type == acceptOffer {
			s.settleOffer(move.Player, a.OfferID)
		}
	}
	for _, move := range shuffled {
		if a := move.Action.(action); a.Type == postOffer {
			s.withdrawOffer(move.Player)
			s.offers = append(s.offers, offer{s.turn, move.Player, packOf(a.Give), packOf(a.Want)})
		}
	}
	s.offers = slices.DeleteFunc(s.offers, func(o offer) bool { return o.turn+offerTurns <= s.turn })
	slices.SortFunc(s.offers, func(a, b offer) int { return a.id() - b.id() })
}

func (s *state) settleOffer(taker, id int) {
	i := s.findOffer(id)
	if i < 0 {
		s.report(taker, "Offer %d went to someone else.", id)
		return
	}
	o := s.offers[i]
	seller, buyer := &s.players[o.from].pack, &s.players[taker].pack
	s.withdrawOffer(o.from)
	outcome := "could not be paid"
	if seller.covers(o.give) && buyer.covers(o.want) {
		seller.add(o.give, -1)
		buyer.add(o.give, 1)
		buyer.add(o.want, -1)
		seller.add(o.want, 1)
		outcome = "was paid"
	}
	s.report(taker, "Offer %d %s.", id, outcome)
	s.report(o.from, "Player %d accepted your offer, which %s.", taker, outcome)
}
