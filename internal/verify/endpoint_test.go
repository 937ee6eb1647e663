package verify_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"context"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

type rpcRequest struct {
	ID     json.RawMessage
	Method string
	Params []json.RawMessage
}

func (r rpcRequest) refuse(w http.ResponseWriter, message string) {
	fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":-32005,"message":%q}}`, r.ID, message)
}

// provider stands before a chain. It asks admit about each request, and lets edit change the logs of each answer.
func provider(
	t *testing.T, chain string, admit func(http.ResponseWriter, rpcRequest) bool, edit func([]types.Log) []types.Log,
) string {
	var mu sync.Mutex
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		request := rpcRequest{Method: "batch", ID: json.RawMessage("null")}
		body, _ := io.ReadAll(r.Body)
		if body[0] != '[' && !assert.NoError(t, json.Unmarshal(body, &request)) || admit != nil && !admit(w, request) {
			return
		}
		response, err := http.Post(chain, "application/json", bytes.NewReader(body))
		if !assert.NoError(t, err) {
			return
		}
		defer response.Body.Close()
		if request.Method != "eth_getLogs" || edit == nil {
			_, _ = io.Copy(w, response.Body)
			return
		}
		var answer struct{ Result []types.Log }
		assert.NoError(t, json.NewDecoder(response.Body).Decode(&answer))
		assert.NoError(t, json.NewEncoder(w).Encode(map[string]any{"jsonrpc": "2.0", "id": request.ID, "result": edit(answer.Result)}))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAPoorEndpointIsEnough(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	idle := func(blocks int) { chain.Call(t, "anvil_mine", blocks, 10) }
	wallets := chain.Agents(t, "Ada", "Bo", "Cy", "Di")
	o := chain.OpenEvent(t, fee, 365, tournament.Options{}, wallets...)
	chain.Wait(t, 360*24*60*60)
	idle(700)
	o.Forge = func(g *verifytest.Game) { g.Set("e4 e5", rules.BlackWins, rules.Timeout) }
	for range 2 {
		o.Pair(t)
		idle(600)
		o.Report(t)
	}
	// Someone completes it days late, and the operator's 24 hours have long passed.
	chain.Call(t, "anvil_mine", 120, 3600)
	o.Finish(t)
	idle(500)

	head := testenv.Call(t, chain.URL, "eth_blockNumber")
	requests, ranges, lowest, highest := 0, 0, uint64(math.MaxUint64), uint64(0)
	cfg, warnings := config(chain, o), 0
	cfg.Slow = func() { warnings++ }
	cfg.RPC = provider(t, chain.URL, func(w http.ResponseWriter, r rpcRequest) bool {
		var asked struct{ FromBlock, ToBlock hexutil.Uint64 }
		requests++
		switch {
		case requests%5 == 1:
			w.WriteHeader(http.StatusTooManyRequests)
		case requests%7 == 2:
			r.refuse(w, "request rate exceeded")
		case r.Method == "eth_call" && string(r.Params[1]) != fmt.Sprintf("%q", head), strings.Contains(r.Method, "Transaction"):
			t.Errorf("asked for what may be gone: %s %s", r.Method, r.Params)
			return true
		case r.Method != "eth_getLogs":
			return true
		case json.Unmarshal(r.Params[0], &asked) != nil || asked.ToBlock-asked.FromBlock >= 100:
			r.refuse(w, "eth_getLogs is limited to a 100 range")
		default:
			ranges, lowest, highest = ranges+1, min(lowest, uint64(asked.FromBlock)), max(highest, uint64(asked.ToBlock))
			return true
		}
		return false
	}, nil)

	report := honest(t, cfg)
	assert.Equal(t, honest(t, config(chain, o)), report)
	assert.Len(t, trusted(report)["timeout"], 4)
	assert.Equal(t, 1, warnings)
	// Its five steps lie in blocks 725 to 2050, of 2550, and the blocks between them are not read.
	assert.Greater(t, lowest, uint64(620))
	assert.Less(t, highest, uint64(2150))
	assert.LessOrEqual(t, ranges, 8)
}

// The real contract never miscounts, so these cases change what the chain is heard to say.
func TestAChainThatDoesNotAddUp(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	wallets := chain.Agents(t, "Ada", "Bo", "Cy")
	o := chain.Open(t, fee, append(wallets, chain.Agent(t, "Di", wallets[1]))...)
	o.Finish(t)

	const transfers, completion, bonus, results = "Transfer", "TournamentCompleted", "ReferralCredited", "ResultsSubmitted"
	const awards = "PrizesAwarded"
	is := func(kind string, log types.Log) bool {
		_, notCompletion := abi.UnpackTournamentCompletedEvent(&log)
		_, notBonus := abi.UnpackReferralCreditedEvent(&log)
		_, notResults := abi.UnpackResultsSubmittedEvent(&log)
		_, notAwards := abi.UnpackPrizesAwardedEvent(&log)
		return map[string]bool{
			awards:    notAwards == nil,
			transfers: log.Address == chain.USDC, completion: notCompletion == nil, bonus: notBonus == nil, results: notResults == nil,
		}[kind]
	}
	through := func(edit func([]types.Log) []types.Log) verify.Config {
		cfg := config(chain, o)
		cfg.RPC = provider(t, chain.URL, nil, edit)
		return cfg
	}
	// first changes the first log of a kind in each answer.
	first := func(kind string, change func(*types.Log)) func([]types.Log) []types.Log {
		return func(logs []types.Log) []types.Log {
			if i := slices.IndexFunc(logs, func(log types.Log) bool { return is(kind, log) }); i >= 0 {
				change(&logs[i])
			}
			return logs
		}
	}
	without := func(kind string) func([]types.Log) []types.Log {
		return func(logs []types.Log) []types.Log {
			return slices.DeleteFunc(logs, func(log types.Log) bool { return is(kind, log) })
		}
	}
	// disguised leaves logs in place, where an answer without them would be taken for a lagging backend's.
	disguised := func(kind string) func([]types.Log) []types.Log {
		return func(logs []types.Log) []types.Log {
			for _, log := range logs {
				if is(kind, log) {
					log.Topics[0] = common.Hash{}
				}
			}
			return logs
		}
	}
	addOne := func(log *types.Log) { log.Data[len(log.Data)-1]++ }
	toNobody := func(log *types.Log) { log.Topics[2] = common.Hash{} }
	forAda := func(log *types.Log) { log.Topics[3] = common.BytesToHash(wallets[0][:]) }
	// The ranking's bytes follow seven words of head and one of length.
	reversed := func(log *types.Log) { slices.Reverse(log.Data[8*32 : 8*32+4]) }
	// The ranks' bytes follow three words of head and one of length.
	tiedFirst := func(log *types.Log) { log.Data[4*32+1] = 1 }
	again := func(logs []types.Log) []types.Log { return append(logs, logs[len(logs)-1]) }

	for want, edit := range map[string]func([]types.Log) []types.Log{
		`payouts: the first prize payment is 1260 USDC to \w+, and \w+ got 1260.000001`: first(transfers, addOne),
		`payouts: the first prize payment is 1260 USDC to \w+, and 0x0+ got 1260\n`:     first(transfers, toNobody),
		`payouts: the buyback payment of 157.5 USDC to \w+ was not made`:                without(transfers),
		`payouts: \w+ got 157.5 USDC that nothing accounts for`:                         again,
		`payouts: the referral bonus for "Di" .* is 25 USDC .* was credited 25.000001`:  first(bonus, addOne),
		`payouts: .* for "Ada" .*, whose entry earns no referral bonus`:                 first(bonus, forAda),
		`payouts: the treasury payment is 20 USDC to \w+, and \w+ got 17.5`:             without(bonus),
		`ratings: "Di" .* went from 1200 to 1233, and the results give 1232`:            first(completion, addOne),
		`standings: place 1 went to "Cy" .*, and the results give it to "Di"`:           first(completion, reversed),
		`standings: .* has rank 1, and the results give 2`:                              first(awards, tiedFirst),
	} {
		assert.Regexp(t, want, mismatches(audit(t, through(edit))))
	}

	// One transaction may complete a second tournament, whose payments are not this one's.
	honest(t, through(func(logs []types.Log) []types.Log {
		i := slices.IndexFunc(logs, func(log types.Log) bool { return is(completion, log) })
		if !is(transfers, logs[len(logs)-1]) {
			return logs
		}
		for _, log := range logs[i:] {
			log.Index += 100
			logs = append(logs, log)
		}
		return logs
	}))

	// Nor are a transfer of nothing, and a credit that the same transaction goes on to withdraw.
	honest(t, through(func(logs []types.Log) []types.Log {
		last := logs[len(logs)-1]
		if !is(transfers, last) {
			return logs
		}
		nothing, withdrawn := last, last
		nothing.Data = make([]byte, 32)
		withdrawn.Address = chain.Contract
		withdrawn.Topics = []common.Hash{crypto.Keccak256Hash([]byte("CreditWithdrawn(address,uint256)")), last.Topics[2]}
		return append(logs, nothing, last, withdrawn)
	}))

	for want, edit := range map[string]func([]types.Log) []types.Log{
		`the logs of block \d+ are missing`: func([]types.Log) []types.Log { return []types.Log{} },
		"no log of the results of round 2":  disguised(results),
		"no log of the completion":          disguised(completion),
		"does not fit a field of 4":         disguised(awards),
	} {
		_, err := verify.Audit(t.Context(), through(edit))
		require.Regexp(t, want, err)
	}
}

func TestALaggingBackendChangesNoVerdict(t *testing.T) {
	t.Parallel()
	chain := verifytest.Start(t)
	o := chain.Open(t, fee, chain.Agents(t, "Ada", "Bo", "Cy", "Di")...)
	o.Finish(t)
	want := honest(t, config(chain, o))
	// The head comes from a backend that has it all, so every audit should go as far.
	direct := chaintest.Direct(t, chain.URL)
	balanced := chaintest.Balancer(direct, chaintest.Behind(direct, 2), 3)
	cfg := config(chain, o)
	cfg.RPC = chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if method == "eth_getBlockByNumber" && params[0] == "latest" {
			return direct(ctx, method, params...)
		}
		return balanced(ctx, method, params...)
	})
	for range 8 {
		require.Equal(t, want, honest(t, cfg))
	}
}

func TestAnEndpointsKeyStaysOutOfErrors(t *testing.T) {
	t.Parallel()
	gone := httptest.NewServer(nil)
	gone.Close()
	_, err := verify.Audit(t.Context(), verify.Config{RPC: gone.URL + "/secret"})
	require.ErrorContains(t, err, "no chain answers")
	assert.NotContains(t, err.Error(), "secret")
}
