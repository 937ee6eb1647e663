package llm

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"slices"
	"strings"
)

const (
	chatPath = "/chat/completions"
	// Shorter keys, such as "none" or "ollama", are placeholders, and to hide them would garble ordinary words.
	minKeyLength = 8
	// A part of a path as long as this may be a key.
	minPathKeyLength = 16
)

// endpoint is where a model is asked.
type endpoint struct {
	// host is all of the address that may be shown.
	host string
	// addresses are what the user may have meant, the likeliest first.
	addresses []string
	// hide takes the keys out of a text.
	hide func(string) string
}

func parseEndpoint(typed, key string) (endpoint, error) {
	u, err := url.Parse(strings.TrimSpace(typed))
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return endpoint{}, errors.New("the model's URL must start with http:// or https://, as in http://127.0.0.1:8080/v1")
	}
	e := endpoint{host: u.Host, hide: hider(u, key)}
	for _, path := range chatPaths(strings.TrimRight(u.Path, "/")) {
		u.Path = path
		e.addresses = append(e.addresses, u.String())
	}
	return e, nil
}

func chatPaths(path string) []string {
	switch {
	case strings.HasSuffix(path, chatPath):
		return []string{path}
	case strings.HasSuffix(path, "/v1"):
		return []string{path + chatPath}
	case path == "":
		return []string{"/v1" + chatPath, chatPath}
	default:
		return []string{path + chatPath, path + "/v1" + chatPath}
	}
}

// hider hides the key and each part of the URL that may be one, since servers quote requests in their errors.
func hider(u *url.URL, key string) func(string) string {
	password, _ := u.User.Password()
	keys := []string{key, u.User.Username(), password}
	if u.User != nil {
		keys = append(keys, base64.StdEncoding.EncodeToString([]byte(u.User.Username()+":"+password)))
	}
	for _, values := range u.Query() {
		keys = append(keys, values...)
	}
	for part := range strings.SplitSeq(u.Path, "/") {
		if len(part) >= minPathKeyLength {
			keys = append(keys, part)
		}
	}
	// The longest goes first, so that a key which starts with another is hidden whole.
	slices.SortFunc(keys, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, key := range keys {
		if len(key) >= minKeyLength {
			pairs = append(pairs, key, "[key]", url.QueryEscape(key), "[key]")
		}
	}
	return strings.NewReplacer(pairs...).Replace
}
