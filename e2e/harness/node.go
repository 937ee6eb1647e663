package harness

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Node is a node's process. It keeps its addresses and its data through restarts.
type Node struct {
	*Process
	URL  string
	Data string
	// Args are what the next Launch runs.
	Args []string
	t    testing.TB
}

// Dev starts `chessbots dev` with more flags, and returns once it is healthy.
func Dev(t testing.TB, flags ...string) *Node {
	t.Helper()
	n := NewNode(t, append([]string{"dev", "--rpc-listen", Address(t)}, flags...)...)
	n.Restart()
	return n
}

// NewNode prepares a node's command, without starting it.
func NewNode(t testing.TB, args ...string) *Node {
	address, data := Address(t), t.TempDir()
	return &Node{URL: "http://" + address, Data: data, Args: append(args, "--listen", address, "--data", data), t: t}
}

// Launch starts the node's process, killing any earlier one.
func (n *Node) Launch() {
	n.t.Helper()
	if n.Process != nil {
		n.Kill()
	}
	n.Process = Start(n.t, Command(n.t, n.Args...))
}

// Restart is Launch, and returns once the node is healthy.
func (n *Node) Restart() {
	n.t.Helper()
	n.Launch()
	testenv.Until(n.t, "the node is healthy", func() bool {
		require.True(n.t, n.Running(), "the node exited")
		return n.Healthy()
	})
}

// Healthy reports whether the health route answers 200.
func (n *Node) Healthy() bool {
	response, err := http.Get(n.URL + "/api/health")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}
