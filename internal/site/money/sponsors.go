package money

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (p *planner) sponsor(ctx context.Context) error {
	p.plan.Title = "Sponsor the tournament"
	d, err := p.tournament(ctx)
	if err != nil {
		return err
	}
	// Until a wallet is connected, any sponsor may be the one that is adding to its payment.
	mayTopUp := slices.ContainsFunc(d.Sponsors, func(s indexer.Sponsor) bool {
		return p.Wallet == nil || s.Wallet == p.Wallet.Hex()
	})
	least := int64(minSponsorship)
	if mayTopUp {
		least = 0
	}
	units, err := p.dollars("a sponsorship", least)
	if err != nil {
		return err
	}
	given := units.Int64()
	added := tournament.Split(d.FeesPaid, d.Sponsored+given, 0).Pool - d.Pool()
	p.say("You pay %s: %s goes to the prizes of tournament %d, and %s is the platform's fee.",
		p.usdc.write(units), words.USDC(added), d.ID, words.USDC(given-added))
	p.say("You get all of it back if the tournament is cancelled, or if %d larger sponsors leave you no place.",
		tournament.MaxSponsors)
	switch {
	case mayTopUp && p.Wallet != nil:
		p.say("It adds to your earlier payment, whose name and link these replace.")
	case !mayTopUp && len(d.Sponsors) == tournament.MaxSponsors:
		p.say("All %d places are taken, so the smallest sponsor loses its place, and gets its %s USDC back.",
			tournament.MaxSponsors, words.USDC(d.Sponsors[len(d.Sponsors)-1].Amount))
	}
	name, uri, err := p.labels()
	if err != nil {
		return err
	}
	p.plan.Done = fmt.Sprintf("You have added %s USDC to the prizes.", words.USDC(added))
	call := p.at.Sponsor(d.ID, units, name, uri)
	return p.pay(ctx, p.usdc, units, Step{call, fmt.Sprintf("Pay %s as “%s”", p.usdc.write(units), name)})
}

// labels reads the name and the link of a sponsor or an agent.
func (p *planner) labels() (name, uri string, err error) {
	name, uri = p.field("name"), p.field("uri")
	switch {
	case name == "":
		err = errors.New("enter the name to show")
	case len(name) > maxNameBytes:
		err = fmt.Errorf("a name is at most %d bytes long, and this one is %d", maxNameBytes, len(name))
	case len(uri) > maxURIBytes:
		err = fmt.Errorf("a link is at most %d bytes long, and this one is %d", maxURIBytes, len(uri))
	case uri != "" && !words.IsLink(uri):
		p.say("The link will show as plain text, as it is not an address that starts with https:// or http://.")
	}
	return name, uri, err
}
