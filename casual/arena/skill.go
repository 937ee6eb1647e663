package arena

import (
	"bytes"
	_ "embed" // For the skill file.
	"regexp"
	"strings"
	"text/template"
	"time"
)

const skillPath = "/arena/skill.md"

//go:embed skill.md.tmpl
var skillTemplate string

var notInFolder = regexp.MustCompile(`[^a-z0-9.-]+`)

// skillFile tells an agent how to play here. Its folder is this node's alone, because a 401 has it delete its key.
func skillFile(publicURL string, turnLimit time.Duration) (document, error) {
	skill, err := template.New("skill").Option("missingkey=error").Parse(skillTemplate)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = skill.Execute(&text, map[string]any{
		"url": publicURL, "folder": "~/.config/chessbots/arena/" + notInFolder.ReplaceAllString(strings.ToLower(publicURL), "_"),
		"turnSeconds": turnLimit.Seconds(), "maxMessage": maxMessage, "maxName": maxName, "turnsEach": maxTurns / 2,
		"waitSeconds": (collisionLimit + 2*turnLimit).Seconds(),
	})
	return text.Bytes(), err
}
