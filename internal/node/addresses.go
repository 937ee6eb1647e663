package node

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// A node's name needs no escaping in a URL or in a load balancer's settings.
var nodeName = regexp.MustCompile(`^[a-z0-9-]{0,32}$`)

// checkAddresses refuses a node that would start, and then send others to where they cannot follow.
func (c Config) checkAddresses() error {
	for flag, text := range map[string]string{"--public-url": c.PublicURL, "--peer-url": c.PeerURL} {
		if text != "" && !isBaseURL(text) {
			return fmt.Errorf("%s %q is not an address such as https://chess.example.org", flag, text)
		}
	}
	if !nodeName.MatchString(c.NodeName) {
		return fmt.Errorf("--node-name is up to 32 letters, digits and hyphens, not %q", c.NodeName)
	}
	if c.Real == nil {
		return nil
	}
	network, publicRPC := deploy.NetworkOf(c.Real.Deployment.ChainID), c.Real.publicRPC()
	rehearsal := network.Local() && nodeurl.Loopback("http://"+c.Listen) && len(c.Proxies) == 0
	switch {
	case c.PublicURL == "" && !rehearsal:
		return errors.New("give --public-url, the address at which others reach this node: " +
			"sign-ins, links and the contract's resultsUri all name it")
	case len(c.Real.endpoints()) == 0:
		return fmt.Errorf("give --rpc, as no endpoint of %s is preset", network)
	case publicRPC == "":
		return fmt.Errorf("give --public-rpc, an endpoint of %s that entrants and the site's visitors may use", network)
	case !network.Local() && nodeurl.Loopback(publicRPC) && !nodeurl.Loopback(c.PublicURL):
		return errors.New("--public-rpc is on loopback, where entrants on other machines cannot reach it")
	}
	if err := chain.CheckURL(publicRPC); err != nil {
		return fmt.Errorf("--public-rpc: %w", err)
	}
	return nil
}

func (r *Real) endpoints() []string {
	if preset := deploy.NetworkOf(r.Deployment.ChainID).RPC; len(r.RPC) == 0 && preset != "" {
		return []string{preset}
	}
	return r.RPC
}

// publicRPC is one of the node's own endpoints only for a local chain, and never one that may hold a key.
func (r *Real) publicRPC() string {
	network := deploy.NetworkOf(r.Deployment.ChainID)
	switch {
	case r.PublicRPC != "":
		return strings.TrimSpace(r.PublicRPC)
	case network.Local() && len(r.RPC) > 0 && nodeurl.Loopback(r.RPC[0]) && !chain.MayHoldKey(r.RPC[0]):
		return strings.TrimSpace(r.RPC[0])
	}
	return network.RPC
}

// isBaseURL reports whether an address leads somewhere, and can have paths added to it.
func isBaseURL(text string) bool {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil || strings.ContainsAny(text, "?#") {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return !ip.IsUnspecified() && (parsed.Scheme == "http" || parsed.Scheme == "https")
}
