package arena

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	defaultPageSize = 50
	maxPageSize     = 200
	maxPage         = 1_000_000
)

func (api *api) register(r *http.Request) (any, error) {
	var sent struct {
		Username string `json:"username"`
	}
	if err := decode(r, &sent); err != nil {
		return nil, err
	}
	if err := api.ration(api.registrations, r); err != nil {
		return nil, err
	}
	who, key, err := api.host.register(r.Context(), sent.Username)
	return map[string]string{"apiKey": key, "username": who.Name, "nextAction": nextMatch}, err
}

func (api *api) match(r *http.Request, who account) (any, error) {
	return api.host.nextMatch(r.Context(), "", who)
}

func (api *api) turn(r *http.Request, who account) (any, error) {
	var sent struct {
		Type     string `json:"type"`
		Content  string `json:"content"`
		Decision string `json:"decision"`
	}
	if err := decode(r, &sent); err != nil {
		return nil, err
	}
	switch game.Key(sent.Type) {
	case "message":
		message, err := game.Text("content", sent.Content, maxMessage)
		if err != nil {
			return nil, invalid("%v", err)
		}
		return api.host.takeTurn(r.Context(), "", move{Who: who, ID: rand.Text(), Message: message})
	case "decision":
		decision := dilemma.Decision(game.Key(sent.Decision))
		if decision != dilemma.Cooperate && decision != dilemma.Defect {
			return nil, invalid(`decision has to be "cooperate" or "defect", not %.40q`, sent.Decision)
		}
		return api.host.takeTurn(r.Context(), "", move{Who: who, ID: rand.Text(), Decision: decision})
	}
	return nil, invalid(`type has to be "message" or "decision", not %.40q`, sent.Type)
}

func (api *api) status(r *http.Request, who account) (any, error) {
	return api.host.status(r.Context(), "", who)
}

func (api *api) leave(r *http.Request, who account) (any, error) {
	if _, err := api.host.leave(r.Context(), "", who); err != nil {
		return nil, err
	}
	// Read again, since a result may have been stored meanwhile.
	return api.signedIn(func(_ *http.Request, who account) (any, error) {
		now, err := api.host.status(r.Context(), "", who)
		return struct {
			OK bool `json:"ok"`
			status
		}{true, now}, err
	})(r)
}

func (api *api) watch(r *http.Request) (any, error) {
	since, err := number(r, "since", 0, -1)
	if err != nil {
		return nil, err
	}
	return api.host.watch(r.Context(), "", int64(since))
}

func (api *api) hallOfFame(r *http.Request) (any, error) {
	page, err := number(r, "page", 1, 1)
	if err != nil {
		return nil, err
	}
	size, err := number(r, "pageSize", 1, defaultPageSize)
	if err != nil {
		return nil, err
	}
	agentsOnly, err := strconv.ParseBool(cmp.Or(game.Key(r.URL.Query().Get("humansOnly")), "0"))
	if err != nil {
		return nil, invalid("humansOnly has to be 1 or 0")
	}
	size = min(size, maxPageSize)
	return api.host.hallOfFame(r.Context(), (min(page, maxPage)-1)*size, size, agentsOnly)
}

func number(r *http.Request, name string, least, fallback int) (int, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least {
		return 0, invalid("%s has to be a whole number from %d up, not %.40q", name, least, text)
	}
	return n, nil
}

func (api *api) unknown(r *http.Request) (any, error) {
	return nil, refuse(http.StatusNotFound, "the arena has no route %.100q: %s lists them", r.URL.Path, api.cfg.PublicURL+skillPath)
}
