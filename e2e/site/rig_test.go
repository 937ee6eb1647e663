// Package site_test visits a real node's pages in Chromium.
package site_test

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// steps are what a script may ask of its test, by name. What a step returns goes back to the script as JSON.
type steps map[string]func() any

// browse runs a script of the folder js against a node, and takes the steps that it asks for on the test's goroutine.
func browse(t *testing.T, script, url string, asked steps) {
	t.Helper()
	cmd := testenv.Node(t, "e2e/site/js/"+script)
	cmd.Env = append(cmd.Environ(), "SITE_URL="+url, "CHROMIUM="+testenv.Program(t, "chromium"))
	problems := new(harness.Log)
	cmd.Stderr = problems
	answers, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	for lines := bufio.NewScanner(output); lines.Scan(); {
		name, isStep := strings.CutPrefix(lines.Text(), "step: ")
		if !isStep {
			t.Log(lines.Text())
			continue
		}
		require.Contains(t, asked, name)
		require.NoError(t, json.NewEncoder(answers).Encode(asked[name]()))
	}
	require.NoError(t, cmd.Wait(), "%s", problems)
}
