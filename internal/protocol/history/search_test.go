package history

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

func TestATimeIsFoundAmongMillionsOfBlocksWithoutReadingMuchOlderOnes(t *testing.T) {
	t.Parallel()
	// Blocks come 400 ms apart, so they share timestamps.
	const height = 80_000_000
	timeOf := func(number int64) int64 { return 1_700_000_000 + number*2/5 }
	asked := make(chan int64, 1000)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			ID     json.RawMessage
			Params []any
		}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		result := `"0x8f"` // the chain's id
		if len(request.Params) > 0 {
			number := int64(hexutil.MustDecodeUint64(request.Params[0].(string)))
			asked <- number
			result = fmt.Sprintf(`{"number":"%#x","timestamp":"%#x"}`, number, timeOf(number))
		}
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%s}`, request.ID, result)
	}))
	defer server.Close()
	client, err := chain.Dial(t.Context(), server.URL, 0)
	require.NoError(t, err)
	defer client.Close()
	s := search{client: client}

	for _, age := range []int64{-500, 0, 1, 99, 101, 5000, 216_000, 40_000_000, height} {
		at := timeOf(height - age)
		near, err := s.blockNear(t.Context(), at, chain.Block{Number: height, Time: timeOf(height)})
		require.NoError(t, err)
		assert.LessOrEqual(t, timeOf(near), at, age)
		assert.True(t, near == height || timeOf(near+narrowestRange) > at, age)
		assert.LessOrEqual(t, len(asked), 30, age)
		for len(asked) > 0 {
			assert.LessOrEqual(t, height-<-asked, max(0, age)*21/20+2*narrowestRange, age)
		}
	}
}
