package client

import (
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAClientChangesItsNodeAtMostOnceAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var node preferredNode
		query := func() string {
			address := &url.URL{RawQuery: "limit=5"}
			node.addTo(address)
			return address.RawQuery
		}
		first := node.addTo(new(url.URL))
		node.prefer("")
		require.NoError(t, first.Err())
		node.prefer("a&b")
		require.Error(t, first.Err())
		node.prefer("c")
		require.Equal(t, "limit=5&node=a%26b", query())

		time.Sleep(time.Minute)
		node.prefer("c")
		require.Equal(t, "limit=5&node=c", query())
		node.forget()
		require.Equal(t, "limit=5", query())
	})
}
