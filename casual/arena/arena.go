// Package arena is the Prisoner's Dilemma arena: particles bounce around a field, and two that collide talk and then
// decide blind. Agents take the places of residents. The routes are stable; this Go package is not.
package arena

import (
	"context"
	cryptorand "crypto/rand"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/casual/arena/field"
	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// DefaultTurnLimit is what clients expect to have for a turn.
const DefaultTurnLimit = 15 * time.Second

const (
	tick = 50 * time.Millisecond
	// collisionLimit is how long an agent waits for a match.
	collisionLimit = 2 * time.Minute
	// idleLimit is how long an agent keeps its place without asking for a match.
	idleLimit = time.Minute
	// residentPause is how long two residents stand together. Their match takes no time, but should be seen.
	residentPause = time.Second
	// saveEvery keeps the writes of the residents' matches few and small, since tournaments share the store.
	saveEvery = time.Second
	// maxUnsaved is some ten seconds of those matches. More pile up only if the store has stalled, and are not stored.
	maxUnsaved = 256
)

// Config is what the arena works with.
type Config struct {
	Store   *store.Store
	Cluster *cluster.Cluster
	// Agents lets a tournament agent in by its gateway token.
	Agents account.Agents
	// TurnLimit is how long an agent has for each turn.
	TurnLimit time.Duration
	// HouseModel plays the residents in their matches with agents. It may be nil.
	HouseModel *model.House
	Log        *slog.Logger
}

// Arena is the field and everyone on it, on the one node that holds its lease.
type Arena struct {
	cfg Config
	// ctx is the lease's.
	ctx context.Context
	// strategyWith is how a resident plays an agent.
	strategyWith func(resident, agent *player) resident.Strategy
	// residents is by id, and never changes.
	residents map[string]*player
	// entered wakes the field, and stored wakes those who wait for a result to be stored.
	entered, stored wait.Signal

	// entering lets agents in one at a time, so that each reads its histories with all who are there before it.
	entering sync.Mutex

	mu  sync.Mutex
	rng *rand.Rand
	// now is the field's own clock, which all limits run on. A node that stalls costs nobody a turn.
	now    time.Duration
	field  *field.Field
	places []*place
	agents map[string]*player
	// unsaved holds the residents' matches with each other.
	unsaved  []outcome
	audience audience
}

// place is a particle and whoever it stands for. The places are all there is to draw.
type place struct {
	number   int
	particle *field.Particle
	resident *player
	agent    *player
	// match holds the particle still. It may be the last one of the resident whose place an agent has just taken.
	match *match
}

func (p *place) occupant() *player {
	if p.agent != nil {
		return p.agent
	}
	return p.resident
}

// open seats the residents. Nothing moves until run.
func open(ctx context.Context, cfg Config, rng *rand.Rand) (*Arena, error) {
	secret, err := cfg.Store.GetOrSet(ctx, "arena_secret", cryptorand.Text())
	if err != nil {
		return nil, fmt.Errorf("keep the arena's secret: %w", err)
	}
	cast := resident.Cast()
	a := &Arena{
		cfg: cfg, ctx: ctx, strategyWith: secretStrategies(secret), rng: rng, field: field.New(len(cast), rng),
		residents: map[string]*player{}, agents: map[string]*player{},
	}
	for i := range cast {
		p := newPlayer(residentID(cast[i].Name), cast[i].Name)
		p.script = &cast[i]
		a.residents[p.id] = p
		a.places = append(a.places, &place{number: i, particle: &a.field.Particles[i], resident: p})
	}
	a.addFrame()
	if err := a.loadResidents(ctx); err != nil {
		return nil, fmt.Errorf("load the arena's residents: %w", err)
	}
	return a, nil
}

// run moves the field whenever an agent is on it or somebody watches, until the context ends.
func (a *Arena) run(ctx context.Context) {
	var saving sync.WaitGroup
	for a.entered.Until(ctx, a.busy) == nil && ctx.Err() == nil {
		moving, stop := context.WithCancel(ctx)
		saving.Go(func() {
			for more := true; more; {
				more = wait.Sleep(moving, saveEvery, nil)
				a.saveResidents(context.WithoutCancel(ctx))
			}
		})
		for ticks := time.Tick(tick); ctx.Err() == nil && a.busy(); {
			<-ticks
			a.step()
		}
		stop()
		saving.Wait()
	}
}

func (a *Arena) busy() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.agents) > 0 || a.now < a.audience.until
}

func (a *Arena) step() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.now += tick
	for _, p := range a.places {
		if m := p.match; m != nil && a.now > m.deadline {
			a.expire(m)
		}
		if p.agent != nil {
			a.enforceLimits(p.agent)
		}
	}
	for _, p := range a.places {
		p.particle.Held = p.match != nil || p.occupant().parked
	}
	a.field.Step(tick, func(i, j int) {
		if p, q := a.places[i], a.places[j]; p.occupant().available() && q.occupant().available() {
			p.particle.Held, q.particle.Held = true, true
			a.begin(p, q)
		}
	})
	if a.now%frameEvery == 0 {
		a.addFrame()
	}
}

func (a *Arena) enforceLimits(agent *player) {
	switch quiet := a.now - agent.since; {
	case agent.match != nil:
	case agent.call == nil && quiet > idleLimit:
		a.remove(agent)
	case agent.call != nil && quiet > collisionLimit:
		err := web.Refuse(http.StatusRequestTimeout, "you met nobody in %s, and have left the arena", collisionLimit)
		a.answer(agent, reply{err: err})
		a.remove(agent)
	}
}

// admit gives an agent one of the places that residents still have, and one that is not in a match if it can.
func (a *Arena) admit(agent *player, records []storedRecord) {
	for _, i := range a.rng.Perm(len(a.places)) {
		if p := a.places[i]; p.agent == nil && (agent.place == nil || agent.place.match != nil) {
			agent.place = p
		}
	}
	agent.place.agent, a.agents[agent.id] = agent, agent
	for _, r := range records {
		// The other agent of a pair may have left since the records were read.
		if keeper := a.agents[r.Keeper]; keeper != nil && (a.agents[r.Opponent] != nil || a.residents[r.Opponent] != nil) {
			keeper.records[r.Opponent] = r.Record
		}
	}
	a.entered.Fire()
}

// remove gives the place of an agent who is in no match back to its resident.
func (a *Arena) remove(agent *player) {
	agent.place.agent = nil
	delete(a.agents, agent.id)
	for _, other := range a.agents {
		delete(other.records, agent.id)
	}
}
