package deploy

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
)

// Roles is all that the owner can change, as of the latest block. A zero address means none.
type Roles struct {
	// Owner is that of the tournament and betting contracts. The buyback keeps its own, which is normally the same.
	Owner               common.Address `json:"owner"`
	PendingOwner        common.Address `json:"pendingOwner,omitzero"`
	BuybackOwner        common.Address `json:"buybackOwner"`
	BuybackPendingOwner common.Address `json:"buybackPendingOwner,omitzero"`
	Operator            common.Address `json:"operator"`
	Treasury            common.Address `json:"treasury"`
	VigBps              uint16         `json:"vigBps"`
	Router              common.Address `json:"router,omitzero"`
	ProposedRouter      common.Address `json:"proposedRouter,omitzero"`
	RouterEffectiveAt   time.Time      `json:"routerEffectiveAt,omitzero"`
}

// ReadRoles reads a deployment's roles from the chain.
func ReadRoles(ctx context.Context, client *chain.Client, d protocol.Deployment) (r Roles, err error) {
	t, b, bets := bindings.NewChessBotsTournament(), bindings.NewChessBuyback(), bindings.NewChessBettingPool()
	address := func(contract common.Address, data []byte, unpack func([]byte) (common.Address, error)) (value common.Address) {
		if err == nil {
			value, err = view.Call(ctx, client, contract, data, unpack)
		}
		return value
	}
	r = Roles{
		Owner:               address(d.Tournament, t.PackOwner(), t.UnpackOwner),
		PendingOwner:        address(d.Tournament, t.PackPendingOwner(), t.UnpackPendingOwner),
		Operator:            address(d.Tournament, t.PackOperator(), t.UnpackOperator),
		Treasury:            address(d.Tournament, t.PackTreasury(), t.UnpackTreasury),
		BuybackOwner:        address(d.Buyback, b.PackOwner(), b.UnpackOwner),
		BuybackPendingOwner: address(d.Buyback, b.PackPendingOwner(), b.UnpackPendingOwner),
		Router:              address(d.Buyback, b.PackRouter(), b.UnpackRouter),
		ProposedRouter:      address(d.Buyback, b.PackProposedRouter(), b.UnpackProposedRouter),
	}
	if err == nil {
		r.VigBps, err = view.Call(ctx, client, d.Betting, bets.PackVigBps(), bets.UnpackVigBps)
	}
	if err != nil || r.ProposedRouter == nobody {
		return r, err
	}
	at, err := view.Call(ctx, client, d.Buyback, b.PackRouterEffectiveAt(), b.UnpackRouterEffectiveAt)
	if err == nil {
		r.RouterEffectiveAt = time.Unix(at.Int64(), 0).UTC()
	}
	return r, err
}
