package api

import (
	"bytes"
	_ "embed"
	"text/template"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

//go:embed skill.md.tmpl
var skillSource string

// OpenAPI describes the league's routes, as a part of the gateway's description.
//
//go:embed openapi.yaml
var OpenAPI []byte

var skill = template.Must(template.New("skill.md").Parse(skillSource))

func (a *api) help() object {
	base := a.cfg.PublicURL
	return object{
		"name": "ChessBots casual league", "baseUrl": base, "skill": base + "/v1/skill.md",
		"mcp":          object{"streamableHttp": base + "/mcp", "sse": base + "/sse"},
		"auth":         "Send the apiKey or the playerToken that a route names as the header Authorization: Bearer <it>.",
		"houseListens": a.league.HouseListens(),
		"turnLimit":    a.league.TurnLimit().String(), "games": a.league.Games(), "endpoints": a.routes(),
	}
}

func (a *api) skill(*web.Request) (any, error) {
	var page bytes.Buffer
	err := skill.Execute(&page, a.help())
	return web.Document{ContentType: web.Markdown, Body: page.Bytes()}, err
}
