// Package arena serves the page of the Prisoner's Dilemma arena. It is a shell: the browser fills it from the arena's
// public routes, so it does not matter which node has the field.
package arena

import (
	"net/http"

	"github.com/chessbots-node/chessbots/internal/site"
)

// Mount adds the page.
func Mount(s *site.Site) {
	page := site.Page{Template: s.Template(nil, "arena.html"), Title: "Arena", Section: "/arena"}
	s.HandlePage("GET /arena", func(*http.Request) (site.Page, error) { return page, nil })
}
