package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const pairSample = `142 3
152 W
001    1      Ada                               2100                             1.0          3 w 1
001    2      Bishop Bot                        2000                             0.5          4 b =
001    3      Castle                            1900                             0.0          1 b 0
001    4      Deep Pawn                         1800                             0.5          2 w =
001    5      En Passant                        1700                             1.0       0000 - U
`

func savePairSample(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "club.trf")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func runPair(t *testing.T, args ...string) (string, error) {
	var cmd pairCmd
	_, err := kong.Must(&cmd).Parse(args)
	require.NoError(t, err)
	var out strings.Builder
	err = cmd.Run(&out)
	return out.String(), err
}

func TestPairPrintsARound(t *testing.T) {
	path := savePairSample(t, pairSample)
	withoutFifth := savePairSample(t, pairSample+"XXZ 5")
	for want, args := range map[string][]string{
		"3\n2 1\n5 4\n3 0\n": {path},
		"3\n1 3\n4 2\n5 0\n": {path, "--round", "1"},
		`{"round":2,"boards":[{"white":2,"black":1},{"white":5,"black":4}],"bye":3}` + "\n":    {path, "--json"},
		`{"round":2,"boards":[{"white":2,"black":1},{"white":3,"black":4}],"bye":null}` + "\n": {withoutFifth, "--json"},
	} {
		got, err := runPair(t, args...)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestPairReadsStandardInput(t *testing.T) {
	file, err := os.Open(savePairSample(t, strings.ReplaceAll(pairSample, "\n", "\r")))
	require.NoError(t, err)
	defer file.Close()
	stdin := os.Stdin
	defer func() { os.Stdin = stdin }()
	os.Stdin = file

	got, err := runPair(t, "-")
	require.NoError(t, err)
	assert.Equal(t, "3\n2 1\n5 4\n3 0\n", got)
}

func TestPairNamesTheCauseAndPrintsNothing(t *testing.T) {
	path := savePairSample(t, pairSample)
	underWay := strings.NewReplacer(" =", "", "0.5", "0.0").Replace(pairSample)
	for want, args := range map[string][]string{
		"nowhere.trf":                                 {filepath.Join(t.TempDir(), "nowhere.trf")},
		"club.trf: line 4: round 1: the colour":       {savePairSample(t, strings.Replace(pairSample, "4 b", "4 x", 1))},
		"ended with round 1: use --round N":           {savePairSample(t, strings.Replace(pairSample, "142 3", "142 1", 1))},
		"no result yet: enter them, or use --round 1": {savePairSample(t, underWay)},
		"there is no round 0":                         {path, "--round", "0"},
		"round 3 cannot be paired before round 2":     {path, "--round", "3"},
	} {
		got, err := runPair(t, args...)
		assert.ErrorContains(t, err, want)
		assert.Empty(t, got)
	}
}
