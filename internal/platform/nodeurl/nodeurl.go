// Package nodeurl decides whether two URLs are the address of one node. The node and the SDK share it, since a
// sign-in is good only at the address that it names.
package nodeurl

import (
	"cmp"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

// plainURL leaves out users, queries, escapes and letters beyond ASCII, which programs read in different ways.
var plainURL = regexp.MustCompile(`^[hH][tT][tT][pP][sS]?://[\w.:~/\[\]-]{1,255}$`)

// Plain reports whether text is an HTTP address that every program takes for the same place.
func Plain(text string) bool { return plainURL.MatchString(text) }

// Same ignores a host's letter case, a default port and a closing slash. The names of loopback count as one, but
// its ports do not, as each can be another node's.
func Same(a, b string) bool {
	first := canonical(a)
	return first != "" && first == canonical(b)
}

// canonical returns "" for what is not a URL.
func canonical(text string) string {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Host == "" {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	// Dialling 0.0.0.0 reaches loopback too.
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip.IsUnspecified()) {
		host = "localhost"
	}
	port := cmp.Or(parsed.Port(), map[string]string{"http": "80", "https": "443"}[parsed.Scheme])
	return parsed.Scheme + "://[" + host + "]:" + port + strings.TrimRight(parsed.Path, "/")
}

// Loopback reports whether an address can only be on this machine.
func Loopback(address string) bool {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return ip.IsLoopback() || strings.HasSuffix("."+strings.ToLower(parsed.Hostname()), ".localhost")
}
