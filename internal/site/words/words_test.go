package words

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFiguresAreExact(t *testing.T) {
	for want, got := range map[string]string{
		"0": USDC(0), "0.000001": USDC(1), "12.50": USDC(12_500_000), "100": USDC(100_000_000),
		"1,256.40": USDC(1_256_400_000), "-123": Count(-123), "-1,234": Count(-1234),
		"100,000,000": Count(100_000_000), "1.000000000000000001": Chess(big.NewInt(1e18 + 1)),
		"3%": Percent(300), "2.5%": Percent(250),
		"½": Points(1, 2), "2½": Points(5, 2), "3": Points(12, 4), "1¾": Points(7, 4),
		"1st": Place(1), "12th": Place(12), "23rd": Place(23), "111th": Place(111),
	} {
		assert.Equal(t, want, got)
	}
}

func TestANameCannotHideOrTurnTheTextAroundIt(t *testing.T) {
	const wallet = "0x5FC8d32690cc91D4c39d9d3abcBD16989F875707"
	assert.Equal(t, "ab", Name("a\u202eb", wallet))
	assert.Equal(t, "♞", Name("♞", wallet))
	assert.Equal(t, "0x5FC8…5707", Name(" \u200b\n", wallet))
}

func TestOnlyWebAddressesAreLinks(t *testing.T) {
	for _, uri := range []string{"https://example.org", "HTTP://example.org/a?b=c"} {
		assert.True(t, IsLink(uri), uri)
	}
	for _, uri := range []string{
		"", "example.org", "//example.org", "https:", "https:///path",
		"javascript://example.org/%0aalert(1)", " javascript:alert(1)",
		"data:text/html,x", "ipfs://bafy", "mailto:a@example.org",
	} {
		assert.False(t, IsLink(uri), uri)
	}
}
