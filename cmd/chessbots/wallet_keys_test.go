package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// walletCommand runs one in this process, and returns its output or its error's text.
func walletCommand(t *testing.T, args ...string) string {
	var out strings.Builder
	if err := run(t.Context(), append([]string{"wallet"}, args...), &out); err != nil {
		return err.Error()
	}
	return out.String()
}

func useEmptyDataDirectory(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
}

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAKeyGoesInAndComesOutAndNoFileIsReplaced(t *testing.T) {
	useEmptyDataDirectory(t)
	t.Setenv("CHESSBOTS_PASSWORD_FILE", saved(t, ""))
	for name, text := range map[string]string{
		"default": testKey, "wide": asPowerShellSaves("0x" + testKey), "keystore": asPowerShellSaves(keystoreUnder(t, "")),
	} {
		require.Contains(t, walletCommand(t, "import", saved(t, text), "--wallet", name), "Imported the wallet")
		require.Equal(t, "0x"+testKey+"\n", walletCommand(t, "export", "-", "--wallet", name))
	}
	wallet := walletFlags{}.file()
	before := contents(t, wallet)
	assert.Contains(t, walletCommand(t, "import", saved(t, strings.Repeat("a1", 32))), "there is already a wallet")
	assert.Contains(t, walletCommand(t, "export", wallet), "there is already a file")
	assert.Equal(t, before, contents(t, wallet))

	exported := filepath.Join(t.TempDir(), "key")
	assert.NotContains(t, walletCommand(t, "export", exported), testKey)
	assert.Equal(t, "0x"+testKey+"\n", contents(t, exported))
	info, err := os.Stat(exported)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())

	for source, cause := range map[string]string{
		testKey: "shell's history", testKey[1:]: "shell's history", saved(t, "\n"): "is empty", saved(t, testKey[1:]): "only 63 digits",
	} {
		refusal := walletCommand(t, "import", source, "--wallet", "other")
		assert.Contains(t, refusal, cause)
		assert.NotContains(t, refusal, "c2c2")
	}
}

func TestAPasswordIsChangedOnlyWhereNothingIsLost(t *testing.T) {
	whole := keystoreUnder(t, "old")
	change := func(file, old string) string {
		return walletCommand(t, "password", "--keystore", file, "--password-file", saved(t, old), "--new-password-file", saved(t, ""))
	}
	withPhrase := strings.Replace(whole, "{", `{"x-ethers":{"mnemonicCiphertext":"00"},`, 1)
	for _, c := range []struct{ stored, old, cause string }{
		{whole, "wrong", "the password does not open"},
		{withPhrase, "old", "recovery phrase"},
		{keystoreUnder(t, ""), "", "the same as the old"},
	} {
		file := saved(t, c.stored)
		assert.Contains(t, change(file, c.old), c.cause)
		assert.Equal(t, c.stored, contents(t, file))
	}

	file, link := saved(t, whole), filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(file, link))
	require.Contains(t, change(link, "old"), "has no password")
	key, err := keyFlags{}.decrypt(file)
	require.NoError(t, err)
	require.Equal(t, "0x"+testKey+"\n", walletCommand(t, "export", "-", "--keystore", link))

	require.ErrorContains(t, replaceKeystore(key, whole), "has changed since it was opened")
	beside, err := os.ReadDir(filepath.Dir(file))
	require.NoError(t, err)
	assert.Len(t, beside, 1)
}

func TestAnAddressNeedsNoPassword(t *testing.T) {
	whole := keystoreUnder(t, "secret")
	address := walletCommand(t, "address", "--keystore", saved(t, whole))
	require.Regexp(t, "^0x[0-9a-fA-F]{40}\n$", address)
	unnamed := regexp.MustCompile(`"address":"\w+",`).ReplaceAllString(whole, "")
	assert.Equal(t, address, walletCommand(t, "address", "--keystore", saved(t, unnamed), "--password-file", saved(t, "secret")))
}
