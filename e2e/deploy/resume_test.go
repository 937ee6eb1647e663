package deploy_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

type fate int

const (
	passes fate = iota
	killedBefore
	killedAfter // The chain gets the request, and the process no answer.
	fails
)

type request struct {
	Method string
	Params json.RawMessage
}

func (r *rig) deployThrough(decide func(request) fate, flags ...string) (finished bool) {
	return r.runThrough(decide, r.deploy(flags...))
}

// runThrough runs a command through a relay that decides each request's fate, and reports whether it finished.
func (r *rig) runThrough(decide func(request) fate, cmd *exec.Cmd) (finished bool) {
	var deciding sync.Mutex
	var process *harness.Process
	relay := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, in *http.Request) {
		deciding.Lock()
		defer deciding.Unlock()
		var call request
		body, _ := io.ReadAll(in.Body)
		if json.Unmarshal(body, &call) != nil || !process.Running() {
			return
		}
		switch fate := decide(call); fate {
		case fails:
			w.WriteHeader(http.StatusBadGateway)
		case killedBefore:
			process.Kill()
		default:
			answer, err := http.Post(r.url, "application/json", bytes.NewReader(body))
			if !assert.NoError(r.t, err) {
				return
			}
			defer answer.Body.Close()
			if fate == killedAfter {
				process.Kill()
			}
			_, _ = io.Copy(w, answer.Body)
		}
	}))
	defer relay.Close()
	cmd.Args = append(cmd.Args, "--rpc", relay.URL)
	func() {
		deciding.Lock()
		defer deciding.Unlock()
		process = harness.Start(r.t, cmd)
	}()
	err := process.Wait()
	if err != nil {
		require.ErrorContains(r.t, err, "killed", process.Log.String())
	}
	return err == nil
}

func TestADeploymentKilledAtEachBroadcastSendsNothingTwice(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	router, _ := r.uniswap()
	flags := seedFlags(router, "--usdc", r.token(1000).Hex())
	kills, decide := 0, atNewBroadcast()
	for !r.deployThrough(decide, flags...) {
		kills++
	}
	assert.GreaterOrEqual(t, kills, 11)
	assert.Equal(t, 11, r.nonce(deployer))
	r.requireSeeded(common.Big0)
}

func atNewBroadcast() func(request) fate {
	seen := map[string]bool{}
	return func(call request) fate {
		if call.Method != "eth_sendRawTransaction" || seen[string(call.Params)] {
			return passes
		}
		seen[string(call.Params)] = true
		return []fate{killedAfter, killedBefore}[len(seen)%2]
	}
}

func atRequest(killAt int) func(request) fate {
	requests := 0
	return func(request) fate {
		requests++
		if requests < killAt {
			return passes
		}
		return []fate{killedAfter, killedBefore}[killAt%2]
	}
}

func atFirstBroadcast(call request) fate {
	if call.Method == "eth_sendRawTransaction" {
		return killedBefore
	}
	return passes
}

func TestOnlyTheSameDeploymentIsResumed(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	testenv.Call(t, r.url, "anvil_mine", 1)
	require.False(t, r.deployThrough(atFirstBroadcast, "--yes", "--mock-usdc"))

	refusal := harness.Failure(t, r.deploy("--yes", "--mock-usdc", "--treasury", at(heir).Hex(), "--buyback-window", "1h"))
	assert.Contains(t, refusal, fmt.Sprintf("begun with --buyback-window 30m0s, not 1h0m0s; --treasury %s, not %s",
		at(treasury), at(heir)))
	assert.Contains(t, harness.Failure(t, r.deployAs(heir, "--yes", "--mock-usdc")), "begun with the key of "+at(deployer).Hex())
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--mock-usdc", "--rpc", testenv.Anvil(t, "--chain-id", "1337"))),
		"chain id 31337, not 1337")
	twin := testenv.Anvil(t, "--timestamp", "1000")
	testenv.Call(t, twin, "anvil_mine", 5)
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--mock-usdc", "--rpc", twin)), "another chain with the same id")
	require.Zero(t, r.nonce(deployer))

	output := harness.Output(t, r.deploy("--yes", "--mock-usdc", "--owner", " "+strings.ToLower(at(owner).Hex())))
	assert.Regexp(t, `(?s)^Resume on.*MockUSDC +begun earlier`, output)
	assert.Equal(t, 9, r.nonce(deployer))
	r.requireWhole()
}

func TestLongADeploymentSurvivesAKillAnywhere(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// A seeded deployment makes about 170 requests, the first fifteen or so before it writes anything.
	for killAt := 15; killAt < 170; killAt += 7 {
		t.Run(fmt.Sprint("request ", killAt), func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			router, _ := r.uniswap()
			flags := seedFlags(router, "--mock-usdc")
			if !r.deployThrough(atRequest(killAt), flags...) {
				harness.Output(t, r.deploy(flags...))
			}
			assert.Equal(t, 13, r.nonce(deployer))
			assert.Equal(t, "0", r.balance(r.requireSeeded(common.Big0).USDC, at(deployer)))
		})
	}
}

func TestLongADeploymentRidesOutAnOutageAndLaggingFinality(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRig(t, "--block-time", "0.3", "--slots-in-an-epoch", "1")
	router, _ := r.uniswap()
	broadcasts, failures := 0, 0
	require.True(t, r.deployThrough(func(call request) fate {
		if call.Method == "eth_sendRawTransaction" {
			broadcasts++
		}
		if broadcasts > 0 && failures < 20 {
			failures++
			return fails
		}
		return passes
	}, seedFlags(router, "--mock-usdc", "--finality", "finalized")...))
	assert.Equal(t, 13, r.nonce(deployer))
	r.requireSeeded(common.Big0)
}

func TestLongAContractThatLostItsNonceIsNamedByNoOther(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRig(t)
	// Every contract is signed and stored, and none reaches the chain.
	stored := map[string]bool{}
	require.False(t, r.deployThrough(func(call request) fate {
		if call.Method != "eth_sendRawTransaction" {
			return passes
		}
		stored[string(call.Params)] = true
		if len(stored) == 9 {
			return killedBefore
		}
		return fails
	}, "--yes", "--mock-usdc"))
	elsewhere := at(stranger)
	r.send(at(deployer), &elsewhere, nil)

	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--mock-usdc")), "lost its nonce")
	harness.Output(t, r.deploy("--yes", "--mock-usdc"))
	r.requireWhole()
	assert.Equal(t, 9+4, r.nonce(deployer), "the USDC and the three contracts that name it are sent again")
}
