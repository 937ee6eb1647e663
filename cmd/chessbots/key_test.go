package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPasswordFileIsReadAsEditorsSaveIt(t *testing.T) {
	flags := keyFlags{PasswordFile: filepath.Join(t.TempDir(), "password")}
	for _, text := range []string{"pass word ", "pass word \n", "\uFEFFpass word \r\n"} {
		require.NoError(t, os.WriteFile(flags.PasswordFile, []byte(text), 0o600))
		password, err := flags.password()
		require.NoError(t, err)
		assert.Equal(t, "pass word ", password)
	}
}

func TestADamagedKeystoreIsRefused(t *testing.T) {
	t.Setenv(passwordVariable, "")
	flags := walletFlags{Key: keyFlags{Keystore: filepath.Join(t.TempDir(), "key.json")}}
	made, _, err := flags.create()
	require.NoError(t, err)
	whole, err := os.ReadFile(made.file)
	require.NoError(t, err)
	for _, c := range []struct{ part, damaged, cause string }{
		{`"n":\d+`, `"n":null`, "parameters are damaged"},
		{`"iv":"\w+"`, `"iv":"00000000000000000000000000000000"`, "not that of its address, " + made.address()},
		{`}$`, ``, "is not a keystore file"},
	} {
		require.NoError(t, os.WriteFile(made.file, regexp.MustCompile(c.part).ReplaceAll(whole, []byte(c.damaged)), 0o600))
		_, err := flags.load()
		assert.ErrorContains(t, err, c.cause)
	}
}
