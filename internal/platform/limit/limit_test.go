package limit_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

func TestEachKeyHasItsOwnAllowance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		buckets := limit.NewBuckets(5)
		allowed := func(key string) (n int) {
			for range 100 {
				if buckets.Allow(key) {
					n++
				}
			}
			return n
		}
		require.Equal(t, 10, allowed("flood"))
		require.Equal(t, 10, allowed("player"))
		time.Sleep(time.Second)
		require.Equal(t, 5, allowed("flood"))
		buckets = limit.NewBuckets(0)
		require.Equal(t, 100, allowed("flood"))
	})
}

func TestForwardedAddressesCountOnlyBehindATrustedProxy(t *testing.T) {
	proxies, err := limit.ParseProxies([]string{" 192.0.2.1", "198.51.100.0/24"})
	require.NoError(t, err)
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.9:1", "203.0.113.1", "203.0.113.9"},
		{"192.0.2.1:1", "203.0.113.1", "203.0.113.1"},
		{"192.0.2.1:1", "203.0.113.66, 203.0.113.1, 198.51.100.7", "203.0.113.1"},
		{"192.0.2.1:1", "nonsense", "192.0.2.1"},
		{"[2001:db8::5]:1", "", "2001:db8::/64"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		require.Equal(t, c.want, proxies.Address(r), c)
	}
	_, err = limit.ParseProxies([]string{"nginx"})
	require.ErrorContains(t, err, `"nginx"`)
}
