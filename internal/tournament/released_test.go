package tournament_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
)

// The list was made from the ABIs of release abb91df.
func TestReleasedCallsViewsAndEventsKeepTheirSignatures(t *testing.T) {
	released, err := os.ReadFile("testdata/released-abi.txt")
	require.NoError(t, err)
	current := append(signatures(t, "tournament", &bindings.ChessBotsTournamentMetaData),
		signatures(t, "betting", &bindings.ChessBettingPoolMetaData)...)
	for line := range strings.Lines(string(released)) {
		assert.Contains(t, current, strings.TrimSpace(line))
	}
}

// The compiler cannot see that one of the tournament contract's own calls would hide one of the director's.
func TestNoTwoCallsAtTheTournamentsAddressShareASelector(t *testing.T) {
	parsed, err := bindings.ChessBotsTournamentMetaData.ParseABI()
	require.NoError(t, err)
	selectors := map[string]bool{}
	for _, method := range parsed.Methods {
		selectors[string(method.ID)] = true
	}
	require.Len(t, selectors, len(parsed.Methods))
}

// signatures has a line for each call and view, with what it returns, and each event, with what it indexes.
func signatures(t *testing.T, name string, code *bind.MetaData) (lines []string) {
	parsed, err := code.ParseABI()
	require.NoError(t, err)
	for _, method := range parsed.Methods {
		kind := "call"
		if method.IsConstant() {
			kind = "view"
		}
		lines = append(lines, fmt.Sprintf("%s %s %s (%s)", name, kind, method.Sig, typeList(method.Outputs)))
	}
	for _, event := range parsed.Events {
		var indexed []int
		for i, input := range event.Inputs {
			if input.Indexed {
				indexed = append(indexed, i)
			}
		}
		lines = append(lines, fmt.Sprintf("%s event %s indexed %v", name, event.Sig, indexed))
	}
	return lines
}

func typeList(values abi.Arguments) string {
	var names []string
	for _, value := range values {
		names = append(names, value.Type.String())
	}
	return strings.Join(names, ",")
}
