package deploy_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

const formatOne = `{
  "format": 1, "chainId": 143, "block": 70,
  "tournament": "0x00000000000000000000000000000000000000aa",
  "usdc": "0x00000000000000000000000000000000000000bb",
  "chess": "0x00000000000000000000000000000000000000cc",
  "staking": "0x00000000000000000000000000000000000000dd",
  "betting": "0x00000000000000000000000000000000000000ee",
  "buyback": "0x00000000000000000000000000000000000000FF"
}`

func read(t *testing.T, text string) (protocol.Deployment, error) {
	path := filepath.Join(t.TempDir(), "live.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return deploy.ReadFile(path)
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	at := common.HexToAddress
	want := protocol.Deployment{
		ChainID: 143, Block: 70, Tournament: at("aa"), USDC: at("bb"), Chess: at("cc"), Staking: at("dd"),
		Betting: at("ee"), Buyback: at("ff"), FirstGeneration: true,
	}
	for _, text := range []string{formatOne, "\uFEFF" + strings.ReplaceAll(formatOne, "\n", "\r\n")} {
		got, err := read(t, text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestADamagedFileIsRefusedByItsCause(t *testing.T) {
	with := func(old, replacement string) string { return strings.Replace(formatOne, old, replacement, 1) }
	for want, text := range map[string]string{
		"not a JSON object":               formatOne[:100],
		`no "format"`:                     `{"language": "Solidity"}`,
		"its format is 3":                 with(`"format": 1`, `"format": 3`),
		`no "appealWindowSeconds"`:        with(`"format": 1`, `"format": 2`),
		`"previous" does not name`:        with(`"format": 1`, `"format": 2, "appealWindowSeconds": 60, "previous": {}`),
		`no "block"`:                      with(`"block": 70,`, ""),
		`no "chainId"`:                    with("143", "null"),
		`"chainId" cannot be "143"`:       with("143", `"143"`),
		`"block" cannot be -1`:            with("70", "-1"),
		`"usdc" is not the address`:       with("bb", "b"),
		`"tournament" is not the address`: with("aa", "00"),
		"over 1 MiB":                      formatOne + strings.Repeat(" ", 1<<20),
	} {
		_, err := read(t, text)
		assert.ErrorContains(t, err, want)
	}
	_, err := deploy.ReadFile(filepath.Join(t.TempDir(), "absent.json"))
	assert.ErrorContains(t, err, "there is no deployment file")
}
