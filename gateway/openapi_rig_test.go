package gateway_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
)

// described holds a node's answers against the description that it serves.
type described struct {
	t      *testing.T
	url    string
	api    *openapi3.T
	router routers.Router
	// answered has the statuses seen, as "operationId status".
	answered map[string]bool
}

func describedAt(t *testing.T, url string) *described {
	response, err := http.Get(url + "/api/openapi.json")
	require.NoError(t, err)
	defer response.Body.Close()
	d := &described{t: t, url: url, answered: map[string]bool{}}
	d.api, err = openapi3.NewLoader().LoadFromIoReader(response.Body)
	require.NoError(t, err)
	require.NoError(t, d.api.Validate(t.Context()))
	require.Equal(t, []string{"3.1.0", url}, []string{d.api.OpenAPI, d.api.Servers[0].URL})
	d.router, err = legacy.NewRouter(d.api)
	require.NoError(t, err)
	return d
}

func (d *described) request(route, token, body string) *openapi3filter.RequestValidationInput {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.url+path, strings.NewReader(body))
	require.NoError(d.t, err)
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	input := &openapi3filter.RequestValidationInput{Request: request, Options: &openapi3filter.Options{
		IncludeResponseStatus: true, SkipSettingDefaults: true, AuthenticationFunc: openapi3filter.NoopAuthenticationFunc,
	}}
	input.Route, input.PathParams, err = d.router.FindRoute(request)
	require.NoError(d.t, err, route)
	return input
}

// expect makes a request, which must itself fit the description if it is to succeed.
func (d *described) expect(status int, route, token, body string) []byte {
	d.t.Helper()
	if input := d.request(route, token, body); status == http.StatusOK {
		assert.NoError(d.t, openapi3filter.ValidateRequest(d.t.Context(), input), route)
		// A second way to be let in is with no token at all.
		if security := input.Route.Operation.Security; security == nil || len(*security) == 1 {
			assert.Equal(d.t, token != "", security != nil, "whether %s takes a token", route)
		}
	}
	got, answer := d.ask(route, token, body)
	require.Equal(d.t, status, got, "%s: %s", route, answer)
	return answer
}

func (d *described) ask(route, token, body string) (status int, answer []byte) {
	d.t.Helper()
	input := d.request(route, token, body)
	response, err := http.DefaultClient.Do(input.Request)
	require.NoError(d.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	require.NoError(d.t, err)
	assert.NoError(d.t, d.check(input, response.StatusCode, response.Header, answer), route)
	d.answered[fmt.Sprint(input.Route.Operation.OperationID, " ", response.StatusCode)] = true
	return response.StatusCode, answer
}

func (d *described) check(input *openapi3filter.RequestValidationInput, status int, header http.Header, answer []byte) error {
	options, isJSON := *input.Options, header.Get("Content-Type") == "application/json"
	options.ExcludeResponseBody = !isJSON
	if err := openapi3filter.ValidateResponse(d.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: status, Header: header, Body: io.NopCloser(bytes.NewReader(answer)), Options: &options,
	}); err != nil {
		return err
	}
	responses := input.Route.Operation.Responses
	declared := cmp.Or(responses.Status(status), responses.Default()).Value
	content := declared.Content.Get(header.Get("Content-Type"))
	if content == nil {
		return fmt.Errorf("the type %s is not described", header.Get("Content-Type"))
	}
	if !isJSON {
		return nil
	}
	// The casual modes describe all their refusals at once, and have no codes.
	var refusal client.Error
	if status != http.StatusOK && responses.Default() == nil && (json.Unmarshal(answer, &refusal) != nil ||
		!strings.Contains(*declared.Description, "`"+refusal.Code+"`")) {
		return fmt.Errorf("the code of %s is not described", answer)
	}
	return fitsSchema(content.Schema.Value, answer)
}

func fitsSchema(schema *openapi3.Schema, payload []byte) error {
	var value any
	if err := json.Unmarshal(payload, &value); err != nil {
		return err
	}
	if err := schema.VisitJSON(value, openapi3.EnableJSONSchema2020()); err != nil {
		return err
	}
	return describesEveryField(schema, value)
}

// describesEveryField is stricter than the schemas, which must leave room for the fields of later releases.
func describesEveryField(schema *openapi3.Schema, value any) error {
	switch value := value.(type) {
	case []any:
		if schema.Items == nil {
			return errors.New("a list's items are not described")
		}
		for _, item := range value {
			if err := describesEveryField(schema.Items.Value, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for name, field := range value {
			if property := propertyOf(schema, name); property != nil {
				if err := describesEveryField(property, field); err != nil {
					return err
				}
			} else if schema.AdditionalProperties.Has == nil {
				return fmt.Errorf("the field %s is not described", name)
			}
		}
	}
	return nil
}

func propertyOf(schema *openapi3.Schema, name string) *openapi3.Schema {
	if property := schema.Properties[name]; property != nil {
		return property.Value
	}
	if entry := schema.AdditionalProperties.Schema; entry != nil {
		return entry.Value
	}
	for _, part := range slices.Concat(schema.AllOf, schema.AnyOf, schema.OneOf) {
		if property := propertyOf(part.Value, name); property != nil {
			return property
		}
	}
	return nil
}
