package testenv

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"
)

// Anvil starts anvil on a free loopback port until the test ends, and returns its URL.
func Anvil(t testing.TB, args ...string) string {
	t.Helper()
	cmd := exec.Command(Program(t, "anvil"), append([]string{"--host", "127.0.0.1", "--port", "0"}, args...)...)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening on "); ok {
			// Anvil logs every call, and would block on a full pipe.
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return "http://" + address
		}
	}
	t.Fatal("anvil ended before it listened")
	return ""
}

// Call makes a JSON-RPC call that must succeed, such as one of anvil's own, and returns its result.
func Call(t testing.TB, url, method string, args ...any) (result any) {
	t.Helper()
	connection, err := rpc.Dial(url)
	require.NoError(t, err)
	defer connection.Close()
	require.NoError(t, connection.Call(&result, method, args...))
	return result
}
