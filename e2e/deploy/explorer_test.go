package deploy_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// What was sent is the bindings' bytecode, so this holds the embedded input to that too.
func TestLongTheFilesCompileToWhatWasDeployed(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRig(t)
	router, _ := r.uniswap()
	harness.Output(t, r.deploy(seedFlags(router, "--mock-usdc")...))
	record := r.record()

	input, err := os.Open(filepath.Join(filepath.Dir(r.out), record.Sources))
	require.NoError(t, err)
	defer input.Close()
	solc := testenv.Node(t, "tools/solc.js")
	solc.Stdin = input
	var compiled struct {
		Contracts map[string]map[string]struct {
			Metadata string
			EVM      struct{ Bytecode struct{ Object string } }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(harness.Output(t, solc)), &compiled))

	require.Len(t, record.Contracts, 12)
	for _, contract := range record.Contracts {
		file, name, _ := strings.Cut(contract.Name, ":")
		built := compiled.Contracts[file][name]
		assert.True(t, "0x"+built.EVM.Bytecode.Object+contract.ConstructorArguments == r.creation(contract),
			"%s compiles to other code: run `make bindings sources`", contract.Name)
		assert.Contains(t, built.Metadata, `"version":"`+strings.TrimPrefix(record.Compiler, "v")+`"`)
	}
}

// creation returns the code that a contract's transaction created it with, also if a constructor did that.
func (r *rig) creation(contract deploy.Contract) string {
	var traces []struct {
		Action struct{ Init string }
		Result struct{ Address common.Address }
	}
	require.NoError(r.t, r.client.Client().Call(&traces, "trace_transaction", contract.Transaction))
	for _, trace := range traces {
		if trace.Result.Address == contract.Address {
			return trace.Action.Init
		}
	}
	return ""
}
