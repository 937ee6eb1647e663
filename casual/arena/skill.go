package arena

import (
	"bytes"
	_ "embed" // For the skill file and the description.
	"regexp"
	"strings"
	"text/template"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const skillPath = "/arena/skill.md"

//go:embed skill.md.tmpl
var skillTemplate string

// OpenAPI describes the arena's routes, as a part of the gateway's description.
//
//go:embed openapi.yaml
var OpenAPI []byte

var notInFolder = regexp.MustCompile(`[^a-z0-9.-]+`)

// skillFile tells an agent how to play here. Its folder is this node's alone, because a 401 has it delete its key.
func skillFile(publicURL string, turnLimit time.Duration, listens bool) (web.Document, error) {
	skill, err := template.New("skill").Option("missingkey=error").Parse(skillTemplate)
	if err != nil {
		return web.Document{}, err
	}
	folder := "~/.config/chessbots/arena/" + notInFolder.ReplaceAllString(strings.ToLower(publicURL), "_")
	var text bytes.Buffer
	err = skill.Execute(&text, map[string]any{
		"url": publicURL, "folder": folder, "listens": listens,
		"turnSeconds": turnLimit.Seconds(), "maxMessage": maxMessage, "maxName": names.MaxLength, "turnsEach": maxTurns / 2,
		"waitSeconds": (collisionLimit + 2*turnLimit).Seconds(),
	})
	return web.Document{ContentType: web.Markdown, Body: text.Bytes()}, err
}
