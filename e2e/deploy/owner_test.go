package deploy_test

import (
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

const noKey = -1

func deployed(t *testing.T) (*rig, deploy.Record) {
	r := newRig(t)
	harness.Output(t, r.deploy("--yes", "--mock-usdc"))
	return r, r.record()
}

func (r *rig) owner(account int, args ...string) *exec.Cmd {
	return r.command(account, append(append([]string{"owner"}, args...), "--yes")...)
}

func TestTheOwnerRotatesTheOperatorAndTheTreasuryAndSetsTheVig(t *testing.T) {
	t.Parallel()
	r, d := deployed(t)
	next := at(heir).Hex()
	assert.Contains(t, harness.Failure(t, r.owner(operator, "set-operator", next)),
		"only "+at(owner).Hex()+" can change the operator")
	assert.Contains(t, harness.Failure(t, r.command(owner, "owner", "set-operator", next)), "add --yes")
	assert.Contains(t, harness.Failure(t, r.owner(owner, "set-treasury", d.Betting.Hex())), "one of this deployment's contracts")
	for _, unclear := range []string{"3", "2,5%", "10.01%"} {
		assert.Contains(t, harness.Failure(t, r.owner(owner, "set-vig", unclear)), "from 0% to 10%")
	}
	require.Zero(t, r.nonce(owner))

	harness.Output(t, r.owner(owner, "set-operator", next))
	harness.Output(t, r.owner(owner, "set-treasury", at(stranger).Hex()))
	harness.Output(t, r.owner(owner, "set-vig", "2.5 %"))
	assert.Contains(t, harness.Output(t, r.owner(owner, "set-operator", next)), "nothing to send")
	assert.Equal(t, 3, r.nonce(owner))
	assert.Equal(t, at(heir), r.address(d.Tournament, "operator()"))
	assert.Equal(t, at(stranger), r.address(d.Tournament, "treasury()"))
	assert.EqualValues(t, 250, r.number(d.Betting, "vigBps()").Int64())

	var roles deploy.Roles
	require.NoError(t, json.Unmarshal([]byte(harness.Output(t, r.command(noKey, "owner", "show", "--json"))), &roles))
	assert.Equal(t,
		deploy.Roles{Owner: at(owner), BuybackOwner: at(owner), Operator: at(heir), Treasury: at(stranger), VigBps: 250}, roles)
}

func TestOwnershipPassesToAMultisigThroughPrintedCalls(t *testing.T) {
	t.Parallel()
	r, d := deployed(t)
	multisig := common.HexToAddress("0x5afe000000000000000000000000000000005afe")
	testenv.Call(t, r.url, "anvil_setCode", multisig, "0x00")
	testenv.Call(t, r.url, "anvil_impersonateAccount", multisig)
	printed := func(args ...string) []deploy.Call {
		var batch struct{ Calls []deploy.Call }
		require.NoError(t, json.Unmarshal([]byte(harness.Output(t, r.owner(noKey, append(args, "--calldata", "--json")...))), &batch))
		return batch.Calls
	}

	harness.Output(t, r.owner(owner, "transfer", at(heir).Hex()))
	harness.Output(t, r.owner(owner, "transfer", at(owner).Hex()))
	assert.Contains(t, harness.Failure(t, r.owner(heir, "accept")), "no ownership is on offer")

	harness.Output(t, r.owner(owner, "transfer", multisig.Hex()))
	calls := printed("accept")
	require.Len(t, calls, 2)
	assert.Equal(t, at(owner), r.address(d.Tournament, "owner()"))
	testenv.Call(t, r.url, "anvil_setBalance", multisig, "0xde0b6b3a7640000")
	for _, call := range calls {
		r.send(call.From, &call.To, call.Data)
	}
	assert.Equal(t, multisig, r.address(d.Tournament, "owner()"))
	assert.Equal(t, multisig, r.address(d.Buyback, "owner()"))

	assert.Contains(t, harness.Failure(t, r.owner(owner, "transfer", at(heir).Hex())), "--calldata")
	for _, call := range printed("transfer", at(heir).Hex()) {
		r.send(call.From, &call.To, call.Data)
	}
	harness.Output(t, r.owner(heir, "accept"))
	assert.Equal(t, at(heir), r.address(d.Tournament, "owner()"))
	assert.Equal(t, at(heir), r.address(d.Buyback, "owner()"))
}

func TestARouterIsProposedAndAppliedAWeekLater(t *testing.T) {
	t.Parallel()
	r, d := deployed(t)
	router, factory := r.uniswap()
	assert.Contains(t, harness.Failure(t, r.owner(owner, "propose-router", factory.Hex())), "does not answer as a Uniswap V2 router")
	assert.Contains(t, harness.Output(t, r.owner(owner, "propose-router", router.Hex())), "no USDC/CHESS pair yet")
	harness.Output(t, r.owner(owner, "withdraw-router"))
	assert.Contains(t, harness.Failure(t, r.owner(stranger, "apply-router")), "no router is proposed")

	harness.Output(t, r.owner(owner, "propose-router", router.Hex()))
	assert.Contains(t, harness.Output(t, r.command(noKey, "owner", "show")), router.Hex()+", which can be applied from")
	assert.Contains(t, harness.Failure(t, r.owner(stranger, "apply-router")), "not allowed until")
	testenv.Call(t, r.url, "evm_increaseTime", 7*24*3600)
	testenv.Call(t, r.url, "evm_mine")
	assert.Contains(t, harness.Output(t, r.owner(owner, "propose-router", router.Hex())), "nothing to send")
	harness.Output(t, r.owner(stranger, "apply-router"))
	assert.Equal(t, router, r.address(d.Buyback, "router()"))
}
