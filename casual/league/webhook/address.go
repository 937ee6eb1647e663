package webhook

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

const maxURLBytes = 500

var errPrivate = errors.New("webhooks go only to public addresses (a node for local work takes --allow-private-webhooks)")

var (
	globalV6 = netip.MustParsePrefix("2000::/3")
	// reserved are the ranges that netip counts as global and the internet does not route, or that wrap an IPv4 address.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("192.88.99.0/24"), netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"), netip.MustParsePrefix("203.0.113.0/24"), netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"), netip.MustParsePrefix("2001:db8::/32"), netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("3fff::/20"),
	}
)

func isPublic(address netip.Addr) bool {
	address = address.Unmap()
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalV6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// Check refuses a URL that could never be delivered to. It looks no name up: what a name stands for is checked
// each time it is dialled.
func (s *Sender) Check(address string) error {
	if len(address) > maxURLBytes {
		return fmt.Errorf("a URL is at most %d bytes", maxURLBytes)
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return errors.New("it has to be a URL such as https://bot.example.org/hook")
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	if !s.allowPrivate && (err == nil && !isPublic(ip) || strings.EqualFold(parsed.Hostname(), "localhost")) {
		return errPrivate
	}
	return nil
}
