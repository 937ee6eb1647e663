// Package league serves the pages of the casual league. They are shells: the browser fills them from the league's
// public routes, so it does not matter which node has the lobby or a match.
package league

import (
	"net/http"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/site"
)

const section = "/league"

// Mount adds the lobby, and the pages of matches and bots.
func Mount(s *site.Site) {
	lobby, match := s.Template(nil, "league.html", "league-parts.html"), s.Template(nil, "league-match.html")
	bot := s.Template(nil, "league-bot.html", "league-parts.html")
	s.HandlePage("GET "+section+"/bots/{id}", func(r *http.Request) (site.Page, error) {
		return site.Page{Template: bot, Title: "League bot", Section: section, Data: r.PathValue("id")}, nil
	})
	s.HandlePage("GET "+section, func(*http.Request) (site.Page, error) {
		return site.Page{Template: lobby, Title: "League", Section: section}, nil
	})
	s.HandlePage("GET "+section+"/matches/{id}", func(r *http.Request) (site.Page, error) {
		id, err := uuid.Parse(r.PathValue("id"))
		if err != nil {
			return site.Page{}, site.Refuse(http.StatusNotFound, "There is no match %.50q.", r.PathValue("id"))
		}
		return site.Page{Template: match, Title: "League match", Section: section, Data: id.String()}, nil
	})
}
