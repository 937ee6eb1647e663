package gateway

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	termsTime    = 1_800_000_000
	threeWallets = `"invited": ["0x70997970C51812dc3A010C7d01b50e0d17dc79C8", "0x70997970c51812dc3a010c7d01b50e0d17dc79c8",
		"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", "0x90F79bf6EB2c4f870365E785982E1f101E93b906"]`
)

func termsFrom(t *testing.T, fields string) (tournament.Terms, error) {
	var asked client.NewTournament
	require.NoError(t, json.Unmarshal([]byte("{"+fields+"}"), &asked))
	return termsOf(asked, termsTime, termsTime)
}

func TestASwissOfOneRoundKeepsAnOpeningForTheSecondOfAnOddField(t *testing.T) {
	terms, err := termsFrom(t, `"rounds": 1, "maxPlayers": 32, "openings": "e4 e5\nd4 d5\nb3 b6"`)
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"e2e4", "e7e5"}, {"d2d4", "d7d5"}}, terms.Openings)
}

func TestAnInvitedEventHasASeatForEachWalletAndOnlyTheOpeningsThatItCanUse(t *testing.T) {
	terms, err := termsFrom(t, threeWallets+`, "format": "Round Robin", "cycles": 2, "openings": "e4 e5 Nf3\nd4 d5\nc4\nb3 b6"`)
	require.NoError(t, err)
	assert.Equal(t, []int{2, 3, 3}, []int{terms.MinPlayers, terms.MaxPlayers, len(terms.Invited)})
	assert.EqualValues(t, termsTime+7*24*3600, terms.RegistrationDeadline)
	assert.Equal(t, [][]string{{"e2e4", "e7e5"}, {"d2d4", "d7d5"}, {}}, terms.Openings)

	terms, err = termsFrom(t, threeWallets+`, "tier": "bronze", "name": "Club", "signedOnly": true`)
	require.NoError(t, err)
	assert.Equal(t, 8, terms.MaxPlayers)
}

func TestBadTermsAreRefusedWithTheirFieldAndItsRange(t *testing.T) {
	longLines := strings.Repeat(`a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5\n`, 128)
	for fields, want := range map[string]string{
		`"tier": "gold"`: "tier: .*Custom",
		`"name": "` + strings.Repeat("é", 33) + `"`: "name: .*64 bytes, not 66",
		`"entryFee": 100000001`:                     "entryFee: .*0 to 100000000",
		`"maxPlayers": 256`:                         "maxPlayers: .*2 to 255",
		`"minPlayers": 1`:                           "minPlayers: .*2 to 255",
		`"baseTimeSeconds": 10801`:                  "baseTimeSeconds: .*1 to 10800",
		`"incrementSeconds": 121`:                   "incrementSeconds: .*0 to 120",
		`"startTime": 1900000000`:                   "startTime: .*366 days",
		`"startTime": 1700000000`:                   "startTime: .*in the past",
		`"format": "knockout"`:                      "format: .*swiss, round-robin",
		`"rounds": 16`:                              "rounds: .*1 to 15",
		`"cycles": 2`:                               "cycles: .*round-robin",
		`"format": "round-robin", "rounds": 3`:      "rounds: .*swiss",
		`"format": "round-robin", "maxPlayers": 33`: "maxPlayers: .*2 to 32",
		`"format": "round-robin", "cycles": 9`:      "cycles: .*32 players has 1 to 8",
		`"prizeShares": [50, 40]`:                   "prizeShares: .*total 100, not 90",
		`"prizeShares": [356, -256]`:                "prizeShares: .*1 to 100",
		`"tier": "free", "rounds": 3`:               "rounds: .*only Custom",
		`"tier": "free", "openings": "e4 e5"`:       "openings: .*only Custom",
		`"openings": "e4 e5\nd4 d4"`:                "openings: line 2",
		`"invited": []`:                             "invited: .*no wallet",
		`"invited": ["0x12"]`:                       "invited: wallet 1: .*40 hex digits",
		`"format": "round-robin", "cycles": 5, "openings": "` + longLines + `"`: "openings: .*2048 plies",
	} {
		_, err := termsFrom(t, fields)
		require.Error(t, err, fields)
		assert.Regexp(t, "^"+want, err.Error())
	}
}

func TestANameIsNoFormulaInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "\t @SUM(A1)": "'@SUM(A1)", "a;-2": "a;'-2", "a\r\n+1": "a  +1", `a";"=1`: "a';'=1", "Deep-Blue": "Deep-Blue",
	} {
		assert.Equal(t, want, textCell(name))
	}
}
