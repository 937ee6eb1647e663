// Package harness runs the chessbots binary as its users do, for tests.
package harness

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// build returns the binary that TEST_BINARY names. Otherwise it makes one, with the race detector if the
// tests have it.
var build = sync.OnceValues(func() (string, error) {
	if binary := os.Getenv("TEST_BINARY"); binary != "" {
		return binary, nil
	}
	binary := filepath.Join(testenv.Root(), ".build", "e2e", "chessbots")
	// Linking without debugging information takes far less time, and stack traces do not need it.
	args := []string{"build", "-ldflags=-s -w"}
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		binary += "-race"
		args = append(args, "-race")
	}
	if err := os.MkdirAll(filepath.Dir(binary), 0o755); err != nil {
		return "", err
	}
	// Several packages' tests may be building at once.
	lock := flock.New(binary + ".lock")
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	cmd := exec.Command("go", append(args, "-o", binary, "./cmd/chessbots")...)
	cmd.Dir = testenv.Root()
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return binary, nil
})

// Command prepares the binary to run outside the checkout, with a home of its own, until the test ends.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	binary, err := build()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + cmd.Dir, "GORACE=atexit_sleep_ms=0"}
	// Each tournament waits for its last appeal window, so a test that wants a longer one gives the flag.
	cmd.Env = append(cmd.Env, "CHESSBOTS_APPEAL_WINDOW=1s")
	return cmd
}

// Output runs a command that must succeed, and returns its standard output.
func Output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	require.NoError(t, err, "%s\n%s\n%s", cmd.Args, output, &stderr)
	return string(output)
}

// Failure runs a command that must fail, and returns its standard error.
func Failure(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	require.ErrorAs(t, err, new(*exec.ExitError), "%s\n%s", cmd.Args, output)
	return stderr.String()
}

// Address reserves a loopback address until the test ends. Its port is below those that the system hands
// out, so nothing takes it while a node is down.
func Address(t testing.TB) string {
	t.Helper()
	for port := 21000; port < 22000; port++ {
		lock := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("chessbots-test-port-%d", port)))
		if locked, _ := lock.TryLock(); !locked {
			continue
		}
		t.Cleanup(func() { _ = lock.Unlock() })
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			require.NoError(t, listener.Close())
			return listener.Addr().String()
		}
	}
	t.Fatal("no port is free")
	return ""
}

// Log collects a process's output while a test reads it.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
