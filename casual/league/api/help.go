package api

import (
	"bytes"
	_ "embed"
	"net/http"
	"text/template"
)

//go:embed skill.md.tmpl
var skillSource string

var skill = template.Must(template.New("skill.md").Parse(skillSource))

func (a *api) help() object {
	base := a.cfg.PublicURL
	return object{
		"name": "ChessBots casual league", "baseUrl": base, "skill": base + "/v1/skill.md",
		"mcp":       object{"streamableHttp": base + "/mcp", "sse": base + "/sse"},
		"auth":      "Send the apiKey or the playerToken that a route names as the header Authorization: Bearer <it>.",
		"turnLimit": a.league.TurnLimit().String(), "games": a.league.Games(), "endpoints": a.routes(),
	}
}

func (a *api) skill(r *request) (any, error) {
	var page bytes.Buffer
	if err := skill.Execute(&page, a.help()); err != nil {
		return nil, err
	}
	write(r.w, http.StatusOK, "text/markdown; charset=utf-8", page.Bytes())
	return nil, nil
}
