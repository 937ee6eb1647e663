package arena

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

func TestOpenAPIDescribesEveryRouteAndNoOther(t *testing.T) {
	var description struct{ Paths map[string]map[string]any }
	require.NoError(t, yaml.Unmarshal(OpenAPI, &description))
	var described []string
	for path, operations := range description.Paths {
		for method := range operations {
			described = append(described, strings.ToUpper(method)+" "+path)
		}
	}
	require.ElementsMatch(t, slices.Collect(maps.Keys(new(api).routes(web.Document{}))), described)
}

// The gateway's test of real answers finds the hall of fame empty, since a place in it takes 100 games.
func TestOpenAPIHasTheFieldsOfTheHallOfFame(t *testing.T) {
	var description struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	require.NoError(t, yaml.Unmarshal(OpenAPI, &description))
	var entry map[string]any
	require.NoError(t, json.Unmarshal(game.JSON(fameEntry{}), &entry))
	described := description.Components.Schemas["ArenaStanding"].Properties
	require.Equal(t, slices.Sorted(maps.Keys(entry)), slices.Sorted(maps.Keys(described)))
}
