package deploy

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Desk works out the owner's changes from the chain's present state, so that one which is repeated, or was
// interrupted, has only the calls that are still missing.
type Desk struct {
	Roles
	client     *chain.Client
	deployment protocol.Deployment
}

// OpenDesk reads a deployment's roles.
func OpenDesk(ctx context.Context, client *chain.Client, d protocol.Deployment) (*Desk, error) {
	roles, err := ReadRoles(ctx, client, d)
	return &Desk{Roles: roles, client: client, deployment: d}, err
}

func changeIf(needed bool, call Call, notes ...string) Change {
	if !needed {
		return Change{}
	}
	return Change{Calls: []Call{call}, Notes: notes}
}

// checkHolder refuses the deployment's own contracts, which could neither act nor pass on what they are sent.
func (d *Desk) checkHolder(holder common.Address) error {
	own := d.deployment
	if slices.Contains([]common.Address{own.Tournament, own.Betting, own.Staking, own.Buyback, own.Chess, own.USDC, d.Router}, holder) {
		return fmt.Errorf("%s is one of this deployment's contracts, not a wallet", holder)
	}
	return nil
}

// SetOperator replaces the operator at once, in running tournaments too.
func (d *Desk) SetOperator(ctx context.Context, operator common.Address) (Change, error) {
	if err := checkOperator(ctx, d.client, operator); err != nil {
		return Change{}, err
	}
	notes := []string{"A node with the old key can send nothing from then on: restart it with the new key and the same data."}
	balance, err := d.client.BalanceAt(ctx, operator, nil)
	if err == nil && balance.Sign() == 0 {
		notes = append(notes, "The new operator has nothing to pay for gas with yet.")
	}
	return changeIf(operator != d.Operator, Call{
		Does: fmt.Sprintf("change the operator from %s to %s", d.Operator, operator),
		From: d.Owner, To: d.deployment.Tournament, Data: bindings.NewChessBotsTournament().PackSetOperator(operator),
	}, notes...), err
}

// SetTreasury names the account that later fees go to.
func (d *Desk) SetTreasury(treasury common.Address) (Change, error) {
	return changeIf(treasury != d.Treasury, Call{
		Does: fmt.Sprintf("change the treasury from %s to %s", d.Treasury, treasury),
		From: d.Owner, To: d.deployment.Tournament, Data: bindings.NewChessBotsTournament().PackSetTreasury(treasury),
	}), d.checkHolder(treasury)
}

// SetVig sets the vig of the pools that open from now on.
func (d *Desk) SetVig(bps uint16) Change {
	return changeIf(bps != d.VigBps, Call{
		Does: fmt.Sprintf("change the vig from %s to %s", Percent(d.VigBps), Percent(bps)),
		From: d.Owner, To: d.deployment.Betting, Data: bindings.NewChessBettingPool().PackSetVig(bps),
	}, "Pools that are already open keep their vig.")
}

// Percent writes basis points as people read them.
func Percent(bps uint16) string { return amount.Format(big.NewInt(int64(bps)), 2) + "%" }

// ownable is one of the two contracts that have an owner. Their ownership calls are the same.
type ownable struct {
	name                    string
	address, owner, pending common.Address
}

func (d *Desk) ownables() []ownable {
	return []ownable{
		{"the tournament and betting contracts", d.deployment.Tournament, d.Owner, d.PendingOwner},
		{"the buyback", d.deployment.Buyback, d.BuybackOwner, d.BuybackPendingOwner},
	}
}

// Transfer offers the ownership to another account. Offering it to the owner withdraws an earlier offer.
func (d *Desk) Transfer(heir common.Address) (c Change, err error) {
	for _, contract := range d.ownables() {
		offer, does := heir, fmt.Sprintf("offer %s to %s", contract.name, heir)
		if heir == contract.owner {
			offer, does = nobody, fmt.Sprintf("withdraw the offer of %s to %s", contract.name, contract.pending)
		}
		if offer == contract.pending {
			continue
		}
		c.Calls = append(c.Calls, Call{Does: does, From: contract.owner, To: contract.address, Data: bindings.NewChessBuyback().PackTransferOwnership(offer)})
		if offer != nobody {
			c.Notes = []string{"The owner stays the same until the new one has run `chessbots owner accept`."}
		}
	}
	return c, d.checkHolder(heir)
}

// Accept takes up the offers of ownership.
func (d *Desk) Accept() (c Change, err error) {
	for _, contract := range d.ownables() {
		if contract.pending != nobody {
			c.Calls = append(c.Calls, Call{
				Does: fmt.Sprintf("take over %s from %s", contract.name, contract.owner),
				From: contract.pending, To: contract.address, Data: bindings.NewChessBuyback().PackAcceptOwnership(),
			})
		}
	}
	if len(c.Calls) == 0 {
		return c, fmt.Errorf("no ownership is on offer: the owner, %s, offers it with `chessbots owner transfer`", d.Owner)
	}
	return c, nil
}

// ProposeRouter starts the 7 days after which a router can be applied. Proposing it again does not restart them.
func (d *Desk) ProposeRouter(ctx context.Context, router common.Address) (Change, error) {
	pair, err := pairOf(ctx, d.client, router, d.deployment.USDC, d.deployment.Chess)
	notes := []string{"After 7 days, anyone can put it in place with `chessbots owner apply-router`."}
	if pair == nobody {
		notes = append(notes, "This router has no USDC/CHESS pair yet, and the buyback will wait until it has a funded one.")
	}
	if err == nil && router == d.Router && d.ProposedRouter != nobody {
		err = errors.New("that is the present router: to keep it, use `chessbots owner withdraw-router`")
	}
	return changeIf(router != d.ProposedRouter && router != d.Router, Call{
		Does: fmt.Sprintf("propose the router %s", router),
		From: d.BuybackOwner, To: d.deployment.Buyback, Data: bindings.NewChessBuyback().PackProposeRouter(router),
	}, notes...), err
}

// WithdrawRouter takes a proposal back.
func (d *Desk) WithdrawRouter() Change {
	return changeIf(d.ProposedRouter != nobody, Call{
		Does: fmt.Sprintf("withdraw the proposal of the router %s", d.ProposedRouter),
		From: d.BuybackOwner, To: d.deployment.Buyback, Data: bindings.NewChessBuyback().PackProposeRouter(nobody),
	})
}

// ApplyRouter puts the proposed router in place, which anyone may.
func (d *Desk) ApplyRouter() (Change, error) {
	if d.ProposedRouter == nobody {
		return Change{}, errors.New("no router is proposed: the owner proposes one with `chessbots owner propose-router`")
	}
	return Change{Calls: []Call{{
		Does: fmt.Sprintf("put the router %s in place", d.ProposedRouter),
		To:   d.deployment.Buyback, Data: bindings.NewChessBuyback().PackApplyRouter(),
	}}}, nil
}
