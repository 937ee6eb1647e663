package deploy

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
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
	reads := &protocol.Reads{Chain: client}
	address := func(contract common.Address, data []byte) common.Address {
		return protocol.NewView(contract, data, t.UnpackOwner).Get(ctx, reads)
	}
	r = Roles{
		Owner:               address(d.Tournament, t.PackOwner()),
		PendingOwner:        address(d.Tournament, t.PackPendingOwner()),
		BuybackOwner:        address(d.Buyback, b.PackOwner()),
		BuybackPendingOwner: address(d.Buyback, b.PackPendingOwner()),
		ProposedRouter:      address(d.Buyback, b.PackProposedRouter()),
		Operator:            d.Operator().Get(ctx, reads),
		Treasury:            d.Treasury().Get(ctx, reads),
		Router:              d.Router().Get(ctx, reads),
		VigBps:              protocol.NewView(d.Betting, bets.PackVigBps(), bets.UnpackVigBps).Get(ctx, reads),
	}
	if reads.Err != nil || r.ProposedRouter == nobody {
		return r, reads.Err
	}
	at, err := protocol.NewView(d.Buyback, b.PackRouterEffectiveAt(), b.UnpackRouterEffectiveAt).Read(ctx, client)
	if err == nil {
		r.RouterEffectiveAt = time.Unix(at.Int64(), 0).UTC()
	}
	return r, err
}
