package verifytest

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/verify"
)

// Audit checks a tournament of a real node, and returns the report whatever it says.
func Audit(t testing.TB, rpc string, contract common.Address, id int64, gateway string) *verify.Report {
	t.Helper()
	report, err := verify.Audit(t.Context(), verify.Config{
		RPC: rpc, Contract: contract, Tournament: id, PGN: verify.FromGateway(gateway, id),
	})
	require.NoError(t, err)
	return report
}

// Pass is Audit for a tournament in which nothing may be wrong.
func Pass(t testing.TB, rpc string, contract common.Address, id int64, gateway string) *verify.Report {
	t.Helper()
	report := Audit(t, rpc, contract, id, gateway)
	require.Empty(t, report.Mismatches)
	return report
}
