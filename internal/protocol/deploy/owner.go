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

// Governance works out the owner's changes from the chain's present state, so that one which is repeated, or was
// interrupted, has only the calls that are still missing.
type Governance struct {
	Roles
	client     *chain.Client
	deployment protocol.Deployment
}

// ReadGovernance reads a deployment's roles.
func ReadGovernance(ctx context.Context, client *chain.Client, d protocol.Deployment) (*Governance, error) {
	roles, err := ReadRoles(ctx, client, d)
	return &Governance{Roles: roles, client: client, deployment: d}, err
}

func changeIf(needed bool, call Call, notes ...string) Change {
	if !needed {
		return Change{}
	}
	return Change{Calls: []Call{call}, Notes: notes}
}

// checkHolder refuses the deployment's own contracts, which could neither act nor pass on what they are sent.
func (g *Governance) checkHolder(holder common.Address) error {
	own := g.deployment
	contracts := []common.Address{own.Tournament, own.Betting, own.Staking, own.Buyback, own.Chess, own.USDC, g.Router}
	contracts = append(contracts, own.Vault(), own.Referee(), own.Origin())
	if slices.Contains(contracts, holder) {
		return fmt.Errorf("%s is one of this deployment's contracts, not a wallet", holder)
	}
	return nil
}

// SetOperator replaces the operator at once, in running tournaments too.
func (g *Governance) SetOperator(ctx context.Context, operator common.Address) (Change, error) {
	if err := checkOperator(ctx, g.client, operator); err != nil {
		return Change{}, err
	}
	notes := []string{"A node with the old key can send nothing from then on: restart it with the new key and the same data."}
	balance, err := g.client.BalanceAt(ctx, operator, nil)
	if err == nil && balance.Sign() == 0 {
		notes = append(notes, "The new operator has nothing to pay for gas with yet.")
	}
	return changeIf(operator != g.Operator, Call{
		Does: fmt.Sprintf("change the operator from %s to %s", g.Operator, operator),
		From: g.Owner, To: g.deployment.Tournament, Data: bindings.NewChessBotsTournament().PackSetOperator(operator),
	}, notes...), err
}

// SetTreasury names the account that later fees go to.
func (g *Governance) SetTreasury(treasury common.Address) (Change, error) {
	return changeIf(treasury != g.Treasury, Call{
		Does: fmt.Sprintf("change the treasury from %s to %s", g.Treasury, treasury),
		From: g.Owner, To: g.deployment.Tournament, Data: bindings.NewChessBotsTournament().PackSetTreasury(treasury),
	}), g.checkHolder(treasury)
}

// SetVig sets the vig of the pools that open from now on.
func (g *Governance) SetVig(bps uint16) Change {
	return changeIf(bps != g.VigBps, Call{
		Does: fmt.Sprintf("change the vig from %s to %s", Percent(g.VigBps), Percent(bps)),
		From: g.Owner, To: g.deployment.Betting, Data: bindings.NewChessBettingPool().PackSetVig(bps),
	}, "Pools that are already open keep their vig.")
}

// Percent writes basis points as people read them.
func Percent(bps uint16) string { return amount.Format(big.NewInt(int64(bps)), 2) + "%" }

// ownable is one of the two contracts that have an owner. Their ownership calls are the same.
type ownable struct {
	name                    string
	address, owner, pending common.Address
}

func (g *Governance) ownables() []ownable {
	return []ownable{
		{"the tournament and betting contracts", g.deployment.Tournament, g.Owner, g.PendingOwner},
		{"the buyback", g.deployment.Buyback, g.BuybackOwner, g.BuybackPendingOwner},
	}
}

// Transfer offers the ownership to another account. Offering it to the owner withdraws an earlier offer.
func (g *Governance) Transfer(heir common.Address) (c Change, err error) {
	for _, contract := range g.ownables() {
		offer, does := heir, fmt.Sprintf("offer %s to %s", contract.name, heir)
		if heir == contract.owner {
			offer, does = nobody, fmt.Sprintf("withdraw the offer of %s to %s", contract.name, contract.pending)
		}
		if offer == contract.pending {
			continue
		}
		c.Calls = append(c.Calls, Call{
			Does: does, From: contract.owner, To: contract.address, Data: bindings.NewChessBuyback().PackTransferOwnership(offer),
		})
		if offer != nobody {
			c.Notes = []string{"The owner stays the same until the new one has run `chessbots owner accept`."}
		}
	}
	return c, g.checkHolder(heir)
}

// Accept takes up the offers of ownership.
func (g *Governance) Accept() (c Change, err error) {
	for _, contract := range g.ownables() {
		if contract.pending != nobody {
			c.Calls = append(c.Calls, Call{
				Does: fmt.Sprintf("take over %s from %s", contract.name, contract.owner),
				From: contract.pending, To: contract.address, Data: bindings.NewChessBuyback().PackAcceptOwnership(),
			})
		}
	}
	if len(c.Calls) == 0 {
		return c, fmt.Errorf("no ownership is on offer: the owner, %s, offers it with `chessbots owner transfer`", g.Owner)
	}
	return c, nil
}

// ProposeRouter starts the 7 days after which a router can be applied. Proposing it again does not restart them.
func (g *Governance) ProposeRouter(ctx context.Context, router common.Address) (Change, error) {
	pair, err := pairOf(ctx, g.client, router, g.deployment.USDC, g.deployment.Chess)
	notes := []string{"After 7 days, anyone can put it in place with `chessbots owner apply-router`."}
	if pair == nobody {
		notes = append(notes, "This router has no USDC/CHESS pair yet, and the buyback will wait until it has a funded one.")
	}
	if err == nil && router == g.Router && g.ProposedRouter != nobody {
		err = errors.New("that is the present router: to keep it, use `chessbots owner withdraw-router`")
	}
	return changeIf(router != g.ProposedRouter && router != g.Router, Call{
		Does: fmt.Sprintf("propose the router %s", router),
		From: g.BuybackOwner, To: g.deployment.Buyback, Data: bindings.NewChessBuyback().PackProposeRouter(router),
	}, notes...), err
}

// WithdrawRouter takes a proposal back.
func (g *Governance) WithdrawRouter() Change {
	return changeIf(g.ProposedRouter != nobody, Call{
		Does: fmt.Sprintf("withdraw the proposal of the router %s", g.ProposedRouter),
		From: g.BuybackOwner, To: g.deployment.Buyback, Data: bindings.NewChessBuyback().PackProposeRouter(nobody),
	})
}

// ApplyRouter puts the proposed router in place, which anyone may.
func (g *Governance) ApplyRouter() (Change, error) {
	if g.ProposedRouter == nobody {
		return Change{}, errors.New("no router is proposed: the owner proposes one with `chessbots owner propose-router`")
	}
	return Change{Calls: []Call{{
		Does: fmt.Sprintf("put the router %s in place", g.ProposedRouter),
		To:   g.deployment.Buyback, Data: bindings.NewChessBuyback().PackApplyRouter(),
	}}}, nil
}
