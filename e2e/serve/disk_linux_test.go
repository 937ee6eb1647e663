package serve_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// With no file allowed any size, every write of the node's fails in the kernel as on a full disk.
func TestLongAFullDiskLosesNothing(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	s := newSite(t)
	s.serveQuickly()
	allow := func(size uint64) func() {
		return func() {
			require.NoError(t, unix.Prlimit(s.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
		}
	}
	s.throughStoreOutage(allow(0), allow(unix.RLIM_INFINITY))
}
