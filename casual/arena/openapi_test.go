package arena

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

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
