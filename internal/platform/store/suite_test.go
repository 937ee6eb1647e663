package store_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Each feature owns its SQL, so each feature's tests are what shows that it runs on PostgreSQL too.
func TestLongEveryFeaturesTestsPassOnPostgres(t *testing.T) {
	testenv.Long(t)
	suite := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-vet=off", "-ldflags=-s -w",
		"-parallel=4", "-skip=^TestLong", "./gateway", "./indexer", "./orchestrator", "./internal/account/auth",
		"./internal/platform/chain/...", "./casual/league/...", "./casual/arena/...")
	suite.Dir = testenv.Root()
	suite.Env = append(os.Environ(), testenv.PostgresVariable+"="+testenv.StartPostgres(t).URL)
	output, err := suite.CombinedOutput()
	require.NoError(t, err, "%s", output)
}
