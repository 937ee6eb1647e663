package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

var testKey = strings.Repeat("c2", 32)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func asPowerShellSaves(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text + "\r\n")
	return encoded
}

func keystoreUnder(t *testing.T, password string) string {
	key, err := crypto.HexToECDSA(testKey)
	require.NoError(t, err)
	whole := &keystore.Key{Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	encrypted, err := keystore.EncryptKey(whole, password, 2, 1)
	require.NoError(t, err)
	return string(encrypted)
}

func TestAKeyIsReadAsToolsPassItOn(t *testing.T) {
	want, err := crypto.HexToECDSA(testKey)
	require.NoError(t, err)
	for _, text := range []string{
		testKey, "0X" + strings.ToUpper(testKey), `"0x` + testKey + `"`, "'" + testKey + "'\r", "“" + testKey + "”",
		"\uFEFF 0x" + testKey + "\u00a0\r\n", "0x0x" + testKey, "00" + testKey, testKey[:60] + "\n" + testKey[60:],
		`"` + testKey + `" # the bot's key`,
	} {
		got, err := parseKey("it", text)
		if assert.NoError(t, err, text) {
			assert.True(t, want.Equal(got), text)
		}
	}
}

func TestWhatIsNoKeyIsNamedAndNeverShown(t *testing.T) {
	for text, cause := range map[string]string{
		`""`:                         "no key is given",
		testKey[1:]:                  "only 63 digits",
		testKey + testKey:            "128 digits",
		"0x" + testKey[:40]:          "as an address has",
		"c2g" + testKey[3:]:          "not hex digits",
		"/run/secrets/key":           "--keystore",
		strings.Repeat("legal ", 12): "recovery phrase",
		strings.Repeat("f", 64):      "outside the range",
	} {
		_, err := parseKey("it", text)
		assert.ErrorContains(t, err, cause)
		assert.NotContains(t, err.Error(), "c2c2")
	}
}

func TestAKeystoreOpensWithItsPasswordAsToolsSaveIt(t *testing.T) {
	for password, forms := range map[string][]string{
		"pass word":   {"pass word\n", "pass word \r\n", `"pass word"`, "'pass word'\r", "pass word\r\nsecond line\r\n"},
		" pass word ": {" pass word ", "\uFEFF pass word \r\n", asPowerShellSaves(" pass word ")},
		"caf\u00e9":   {"cafe\u0301", asPowerShellSaves("caf\u00e9")},
		// These were taken as they stood when the wallet was made.
		`"quoted"`:                {`"quoted"`},
		"with its return\r":       {"with its return\r"},
		asPowerShellSaves("wide"): {asPowerShellSaves("wide")},
	} {
		file := saved(t, keystoreUnder(t, password))
		for _, form := range forms {
			_, err := keyFlags{Keystore: file, PasswordFile: saved(t, form)}.load()
			assert.NoError(t, err, "%q", form)
		}
		_, err := keyFlags{Keystore: file, PasswordFile: saved(t, "another")}.load()
		assert.ErrorContains(t, err, "the password does not open")
	}
	_, err := keyFlags{Keystore: saved(t, asPowerShellSaves(keystoreUnder(t, "a"))), PasswordFile: saved(t, "a")}.load()
	assert.NoError(t, err)
}

func TestANewPasswordIsNotGuessedAt(t *testing.T) {
	needed := func() bool { return true }
	t.Setenv(passwordVariable, `"secret"`)
	_, err := keyFlags{}.passwordSource().choose(needed)
	assert.ErrorContains(t, err, "is in quotes")
	for stored, want := range map[string]string{asPowerShellSaves("secret"): "secret", `"secret"`: `"secret"`, "\n": ""} {
		password, err := keyFlags{PasswordFile: saved(t, stored)}.passwordSource().choose(needed)
		assert.NoError(t, err)
		assert.Equal(t, want, password)
	}
}

func TestADamagedKeystoreIsRefused(t *testing.T) {
	whole := keystoreUnder(t, "")
	for _, c := range []struct{ part, damaged, cause string }{
		{`"n":\d+`, `"n":null`, "parameters are damaged"},
		{`"iv":"\w+"`, `"iv":"00000000000000000000000000000000"`, "not that of its address, 0x"},
		{`}$`, ``, "is not a keystore file"},
		{`^.*$`, testKey, "it holds a bare key"},
		{`^`, strings.Repeat(" ", maxSecretFileBytes), "is over 1 MiB"},
	} {
		file := saved(t, regexp.MustCompile(c.part).ReplaceAllString(whole, c.damaged))
		_, err := keyFlags{Keystore: file, PasswordFile: saved(t, "")}.load()
		assert.ErrorContains(t, err, c.cause)
	}
}
