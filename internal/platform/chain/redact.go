package chain

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const (
	// shortestKey keeps words such as "v2" and "rpc" readable where a message uses them by themselves.
	shortestKey = 6
	// shortestHostKey tells a key from a name, for the providers that put keys in their host names.
	shortestHostKey = 20
)

// secrets matches whatever in an endpoint's URL may be a key: all but the host, whole or in parts, escaped or not.
// It is nil for a URL that has nothing of the kind.
func secrets(address *url.URL) *regexp.Regexp {
	var patterns []string
	for _, raw := range []string{address.User.String(), address.EscapedPath(), address.RawQuery} {
		plain, _ := url.PathUnescape(raw)
		for _, whole := range []string{raw, plain} {
			if len(whole) > 1 {
				patterns = append(patterns, regexp.QuoteMeta(whole))
			}
			for part := range strings.FieldsFuncSeq(whole, func(r rune) bool { return strings.ContainsRune("/:&=+", r) }) {
				if len(part) >= shortestKey {
					patterns = append(patterns, regexp.QuoteMeta(part))
				}
			}
		}
	}
	for label := range strings.FieldsFuncSeq(address.Hostname(), func(r rune) bool { return r == '.' || r == '-' }) {
		if len(label) >= shortestHostKey {
			patterns = append(patterns, regexp.QuoteMeta(label))
		}
	}
	if patterns == nil {
		return nil
	}
	// The first alternative that matches wins, so the longest have to come first.
	slices.SortFunc(patterns, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return regexp.MustCompile("(?i)" + strings.ToValidUTF8(strings.Join(patterns, "|"), "."))
}

func redact(secrets *regexp.Regexp, text string) string {
	if secrets == nil {
		return text
	}
	return secrets.ReplaceAllLiteralString(text, "[redacted]")
}

// MayHoldKey reports whether an endpoint's URL has more to it than a plain host name.
func MayHoldKey(address string) bool {
	parsed, err := url.Parse(strings.TrimSpace(address))
	return err != nil || secrets(parsed) != nil
}

// Redact returns an endpoint's URL without anything that may be a key, for people to read.
func Redact(address string) string {
	if !MayHoldKey(address) {
		return address
	}
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil {
		return "[redacted]"
	}
	return parsed.Scheme + "://" + redact(secrets(parsed), parsed.Host) + "/[redacted]"
}
