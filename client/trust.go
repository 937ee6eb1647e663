package client

import (
	"cmp"
	"context"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// Trust says which chain and contracts a wallet may pay. With the zero value, they are those that the gateway
// named when it was first asked from this machine. What is stated here takes the place of what was seen.
type Trust struct {
	ChainID int64
	// Tournament is the tournament contract. It vouches for the tokens and the staking and buyback contracts.
	Tournament string
	// Betting is the betting contract.
	Betting string
	// RPCURL is an endpoint to use in place of the chain's public one or, if none is known, the gateway's. All that
	// the chain says is taken on its word.
	RPCURL string
	// Forget accepts what the gateway names now, as if it had never been seen.
	Forget bool
	// Dir keeps what was seen, entry fees and signed games. It is "chessbots" in the user's data directory if empty.
	Dir string
}

func (t Trust) path(names ...string) string {
	return filepath.Join(cmp.Or(t.Dir, filepath.Join(xdg.DataHome, "chessbots")), filepath.Join(names...))
}

// Wallet opens the client's wallet on the gateway's chain, once that is the chain and those are the contracts
// that trust allows. If the gateway is down it uses those that it remembers, so money can still be taken out.
func (c *Client) Wallet(ctx context.Context, trust Trust) (*Wallet, error) {
	_, place, _ := strings.Cut(strings.ToLower(c.url), "://")
	path := trust.path("gateways", url.QueryEscape(place)+".json")
	var seen Config
	var known bool
	if !trust.Forget {
		var err error
		if known, err = jsonfile.Read(path, &seen); err != nil {
			return nil, refusef("%v", err)
		}
	}
	cfg, err := c.Config(ctx)
	if known && transient(err) {
		cfg, err = seen, nil
	}
	if err != nil {
		return nil, err
	}
	if !known {
		seen = cfg
	}
	refusal := trust.allows(cfg, seen)
	if refusal != nil && !trust.allowsPrevious(cfg, seen) {
		return nil, refusal
	}
	c.expectChain(cfg.ChainID)
	reached := cfg
	reached.RPCURL = trust.endpoint(c.url, cfg)
	w, err := OpenWallet(ctx, reached, c.key)
	if err != nil {
		return nil, err
	}
	err = w.checkLinks(ctx)
	if err == nil && refusal != nil {
		err = w.followHandover(ctx, trust, cfg, refusal)
	}
	if err == nil && (!known || cfg != seen) {
		err = jsonfile.Write(path, cfg)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	c.trust.Store(&trust)
	w.entries = &entryFiles{c, trust}
	return w, nil
}

// endpoint never leaves the choice to the gateway on a chain that has a public endpoint. Only a node on this machine
// may name a local chain that has such a chain's id.
func (t Trust) endpoint(gateway string, cfg Config) string {
	if nodeurl.Loopback(gateway) && nodeurl.Loopback(cfg.RPCURL) {
		return cmp.Or(t.RPCURL, cfg.RPCURL)
	}
	return cmp.Or(t.RPCURL, deploy.NetworkOf(cfg.ChainID).RPC, cfg.RPCURL)
}

// allows holds what a gateway names against what was stated or, failing that, seen.
func (t Trust) allows(now, seen Config) error {
	switch {
	case t.ChainID != 0 && t.ChainID != now.ChainID:
		return refusef("the gateway's tournaments are on chain %d, not on chain %d", now.ChainID, t.ChainID)
	case t.ChainID == 0 && seen.ChainID != now.ChainID:
		return because(ErrChanged, "the gateway is now on chain %d, and was first seen on chain %d", now.ChainID, seen.ChainID)
	}
	n, s := now.Contracts, seen.Contracts
	if t.Tournament != "" {
		s.USDC, s.Chess, s.Staking, s.Buyback = n.USDC, n.Chess, n.Staking, n.Buyback // checkLinks checks these.
	}
	for _, contract := range []struct{ name, now, seen, stated string }{
		{"tournament", n.Tournament, s.Tournament, t.Tournament}, {"betting", n.Betting, s.Betting, t.Betting},
		{"USDC", n.USDC, s.USDC, ""}, {"CHESS", n.Chess, s.Chess, ""},
		{"staking", n.Staking, s.Staking, ""}, {"buyback", n.Buyback, s.Buyback, ""},
	} {
		named := common.HexToAddress(contract.now)
		switch stated := strings.TrimSpace(contract.stated); {
		case stated == "" && named != common.HexToAddress(contract.seen):
			return because(ErrChanged, "the gateway now names %s as its %s contract, and first named %s",
				named, contract.name, common.HexToAddress(contract.seen))
		case stated != "" && !common.IsHexAddress(stated):
			return refusef("the %s contract %q is not an address, which is 0x and 40 hex digits", contract.name, stated)
		case stated != "" && named != common.HexToAddress(stated):
			return refusef("the gateway names %s as its %s contract, not %s", named, contract.name, common.HexToAddress(stated))
		}
	}
	return nil
}
