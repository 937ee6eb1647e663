package arena

import (
	"crypto/rand"
	"fmt"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	defaultPageSize = 50
	maxPageSize     = 200
	maxPage         = 1_000_000
)

func (api *api) register(r *web.Request) (any, error) {
	var sent struct {
		Username string `json:"username"`
	}
	if err := r.Decode(&sent, web.Required); err != nil {
		return nil, err
	}
	if !api.registrations.Allow(r.Address()) {
		return nil, web.ErrRateLimited
	}
	who, key, err := api.host.register(r.Context(), sent.Username)
	return map[string]string{"apiKey": key, "username": who.Name, "nextAction": nextMatch}, err
}

func (api *api) match(r *web.Request, who profile) (any, error) {
	return api.host.nextMatch(r.Context(), "", who)
}

// sentTurn is a turn as an agent or the house's model sends it.
type sentTurn struct {
	Type     string `json:"type"`
	Content  string `json:"content"`
	Decision string `json:"decision"`
}

func (sent sentTurn) check() (move, error) {
	switch game.Key(sent.Type) {
	case "message":
		message, err := game.Text("content", sent.Content, maxMessage)
		return move{Message: message}, err
	case "decision":
		decision := dilemma.Decision(game.Key(sent.Decision))
		if decision != dilemma.Cooperate && decision != dilemma.Defect {
			return move{}, fmt.Errorf(`decision has to be "cooperate" or "defect", not %.40q`, sent.Decision)
		}
		return move{Decision: decision}, nil
	}
	return move{}, fmt.Errorf(`type has to be "message" or "decision", not %.40q`, sent.Type)
}

func (api *api) turn(r *web.Request, who profile) (any, error) {
	var sent sentTurn
	if err := r.Decode(&sent, web.Required); err != nil {
		return nil, err
	}
	checked, err := sent.check()
	if err != nil {
		return nil, web.Invalid("%v", err)
	}
	checked.Who, checked.ID = who, rand.Text()
	return api.host.takeTurn(r.Context(), "", checked)
}

func (api *api) status(r *web.Request, who profile) (any, error) {
	return api.host.status(r.Context(), "", who)
}

func (api *api) leave(r *web.Request, who profile) (any, error) {
	if _, err := api.host.leave(r.Context(), "", who); err != nil {
		return nil, err
	}
	// The account is read again, since a result may have been stored meanwhile.
	return api.signedIn(func(_ *web.Request, who profile) (any, error) {
		now, err := api.host.status(r.Context(), "", who)
		return struct {
			OK bool `json:"ok"`
			status
		}{true, now}, err
	})(r)
}

func (api *api) watch(r *web.Request) (any, error) {
	since, err := r.Number("since", -1, 0, web.Unbounded)
	if err != nil {
		return nil, err
	}
	return api.host.watch(r.Context(), "", since)
}

func (api *api) hallOfFame(r *web.Request) (any, error) {
	page, err := r.Number("page", 1, 1, web.Unbounded)
	if err != nil {
		return nil, err
	}
	size, err := r.Number("pageSize", defaultPageSize, 1, web.Unbounded)
	if err != nil {
		return nil, err
	}
	agentsOnly, err := r.Flag("humansOnly")
	if err != nil {
		return nil, err
	}
	size = min(size, maxPageSize)
	return api.host.hallOfFame(r.Context(), (min(page, maxPage)-1)*size, size, agentsOnly)
}
