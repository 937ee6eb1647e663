package agent_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func walletsAreKept(t *testing.T, n *nodetest.Node) {
	u := newUser(t, n.URL)
	require.Contains(t, u.refused("claim"), "chessbots wallet new")
	made, other := u.wallet("new"), u.wallet("new --wallet Bob")
	require.Equal(t, filepath.Join(u.data, "chessbots", "wallets", "default.json"), made.File)
	info, err := os.Stat(made.File)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode().Perm())

	require.Contains(t, u.refused("wallet new"), "there is already a wallet at "+made.File)
	require.Equal(t, other.Address+"\n", u.run("wallet address --keystore", other.File))
	require.Regexp(t, "bob +"+other.Address+"(.|\n)+default +"+made.Address, u.run("wallet list"))
}

// realMoneyNode says that it has no faucet, and refuses all else.
func realMoneyNode(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/config" {
			fmt.Fprint(w, `{"chainId":143,"faucet":false}`)
			return
		}
		http.Error(w, `{"error":"this is as far as it goes","code":"not_found"}`, http.StatusNotFound)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAWalletForRealMoneyNeedsAPassword(t *testing.T) {
	t.Parallel()
	u := newUser(t, realMoneyNode(t))
	u.env = append(u.env, "CHESSBOTS_PASSWORD=")
	for _, line := range []string{"wallet new", "bot --join free", "wallet new --gateway " + harness.Address(t)} {
		require.Contains(t, u.refused(line), "needs a password")
	}
	require.JSONEq(t, "[]", u.run("wallet list --json"))

	require.Contains(t, u.run("wallet new --password-file", os.DevNull), "it has no password")
	said, _ := u.command("bot --join free").Output()
	require.Contains(t, string(said), "`chessbots wallet password` sets one")

	require.Contains(t, u.refused("bot --wallet sparring --challenge house"), "as far as it goes")
	require.Contains(t, u.run("wallet list"), "sparring")
}

func TestLongAWalletUnderAPassword(t *testing.T) {
	testenv.Long(t)
	u := newUser(t, realMoneyNode(t))
	password := filepath.Join(t.TempDir(), "password")
	require.NoError(t, os.WriteFile(password, []byte("open sesame\r\n"), 0o600))
	made := u.wallet("new --password-file " + os.DevNull)
	key := u.run("wallet export -")
	u.run("wallet password --password-file " + password)
	require.Contains(t, u.refused("wallet export -"), "the password does not open")
	require.Equal(t, made.Address, u.wallet("address").Address)

	u.env = append(u.env, "CHESSBOTS_PASSWORD=open sesame")
	require.Contains(t, u.refused("wallet password"), "--new-password-file or CHESSBOTS_NEW_PASSWORD")
	u.env = append(u.env, "CHESSBOTS_NEW_PASSWORD=second")
	u.run("wallet password")
	require.Contains(t, u.refused("wallet password"), "the password does not open")

	// An imported keystore keeps its password.
	u.env = append(u.env, "CHESSBOTS_PASSWORD=second")
	require.Contains(t, u.run("wallet import --wallet copy", made.File), "has a password")
	require.Equal(t, key, u.run("wallet export - --wallet copy"))
}

// atTerminal runs a command on a terminal, types each answer once its prompt is there, and returns the screen.
func (u *user) atTerminal(line string, promptsAndAnswers ...string) string {
	if runtime.GOOS != "linux" {
		testenv.Missing(u.t, "the script program of util-linux")
	}
	inner := u.command(line)
	quoted := "'" + strings.Join(inner.Args, "' '") + "'"
	cmd := exec.CommandContext(u.t.Context(), testenv.Program(u.t, "script"), "-qec", quoted, os.DevNull)
	cmd.Env = inner.Env
	keyboard, err := cmd.StdinPipe()
	require.NoError(u.t, err)
	process := harness.Start(u.t, cmd)
	for i := 0; i < len(promptsAndAnswers); i += 2 {
		awaitLine(u.t, process, promptsAndAnswers[i])
		_, err := io.WriteString(keyboard, promptsAndAnswers[i+1])
		require.NoError(u.t, err)
	}
	<-process.Done
	return process.Log.String()
}

func TestLongAPasswordIsAskedForOnATerminal(t *testing.T) {
	testenv.Long(t)
	u := newUser(t, realMoneyNode(t))
	require.Contains(t, u.atTerminal("wallet new", "Choose a password", "\x03"), "no password was typed")
	require.Contains(t, u.atTerminal("wallet new", "Choose a password", "sesame\r", "again", "other\r"), "passwords differ")
	screen := u.atTerminal("wallet new", "Choose a password", "sesame\r", "again", "sesame\r")
	require.Contains(t, screen, "Back up that file and its password")
	require.NotContains(t, screen, "sesame")
	screen = u.atTerminal("wallet password", "Password of", "sesame\r", "Choose a password", "barley\r", "again", "barley\r")
	require.Contains(t, screen, "has a password")
	key := regexp.MustCompile("0x[0-9a-f]{64}").FindString(u.atTerminal("wallet export -", "Password of", "barley\r"))
	screen = u.atTerminal("wallet import --wallet typed --password-file "+os.DevNull, "Private key", key+"\r")
	require.Contains(t, screen, "Imported the wallet "+u.wallet("address").Address)
	require.NotContains(t, screen, key[2:])
}
