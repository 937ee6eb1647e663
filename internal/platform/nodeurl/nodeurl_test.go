package nodeurl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
)

func TestEachNodeHasManySpellingsAndSharesNone(t *testing.T) {
	nodes := [][]string{
		{"http://127.0.0.1:3002", "HTTP://LocalHost:3002/", "http://[::1]:3002", "http://127.0.1.1:3002", "http://0.0.0.0:3002"},
		{"http://127.0.0.1:3003"},
		{"http://localhost.example.org:3002"},
		{"https://chess.example.org", "https://Chess.Example.org.:443/"},
		{"http://chess.example.org", "http://chess.example.org:80"},
		{"https://chess.example.org/club", "https://chess.example.org/club/"},
		{"https://chess.example.org@other.example.org", "https://other.example.org"},
	}
	for i, spellings := range nodes {
		for j, others := range nodes {
			for _, a := range spellings {
				for _, b := range others {
					assert.Equal(t, i == j, nodeurl.Same(a, b), "%s and %s", a, b)
				}
			}
		}
	}
	assert.False(t, nodeurl.Same("", ""))
}

func TestAPlainAddressHidesNothing(t *testing.T) {
	assert.True(t, nodeurl.Plain("HTTP://[::1]:3002/my-club/"))
	for _, text := range []string{"", "node:3002", "http://a\n", "http://a@b", "http://a#b", "http://a?b", "http://İ.org"} {
		assert.False(t, nodeurl.Plain(text), text)
	}
}
