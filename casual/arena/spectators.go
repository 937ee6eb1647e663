package arena

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/arena/field"
)

const (
	// watchFor is how long one look keeps the field moving.
	watchFor   = 5 * time.Second
	frameEvery = 2 * tick
	maxFrames  = 30
	// The residents' matches are kept apart, or their dozens a second would crowd the agents' out.
	maxAgentsShown, maxResidentsShown = 6, 2
)

// audience is what is kept for spectators. Its frames and conversations never change once made.
type audience struct {
	// until is when the last spectator's look runs out.
	until                 time.Duration
	matches               int
	frames                []frame
	ofAgents, ofResidents []conversation
}

type scene struct {
	Width         int            `json:"width"`
	Height        int            `json:"height"`
	Radius        int            `json:"radius"`
	NowMs         int64          `json:"nowMs"`
	Places        []identity     `json:"places"`
	Frames        []frame        `json:"frames"`
	Conversations []conversation `json:"conversations"`
}

// undisclosed is shown as the strategy of every resident.
const undisclosed = "resident"

type identity struct {
	Label    string `json:"label"`
	Strategy string `json:"strategy"`
}

type frame struct {
	AtMs  int64    `json:"atMs"`
	X     []int    `json:"x"`
	Y     []int    `json:"y"`
	Pairs [][2]int `json:"pairs"`
}

type conversation struct {
	ID    int          `json:"id"`
	Sides [2]shownSide `json:"sides"`
	Lines []shownLine  `json:"lines"`
	Over  bool         `json:"over"`
}

type shownSide struct {
	Place int `json:"place"`
	identity
	Decision dilemma.Decision `json:"decision,omitempty"`
	Score    *int             `json:"score,omitempty"`
}

type shownLine struct {
	Side int    `json:"side"`
	Text string `json:"text"`
}

func (p *player) identity() identity {
	if p.isAgent() {
		return identity{p.name, external}
	}
	return identity{p.name, undisclosed}
}

// forSpectators is the match for spectators. An agent can be one too, so decisions show only when it is over.
func (m *match) forSpectators(over bool) conversation {
	c := conversation{ID: m.number, Lines: []shownLine{}, Over: over}
	for i, s := range m.sides {
		c.Sides[i] = shownSide{Place: s.at.number, identity: s.identity()}
		if over {
			c.Sides[i].Decision, c.Sides[i].Score = s.decision, new(dilemma.Payoff(s.decision, s.other.decision))
		}
	}
	for _, l := range m.lines {
		c.Lines = append(c.Lines, shownLine{slices.Index(m.sides[:], l.speaker), l.text})
	}
	return c
}

func (g *audience) keep(c conversation) {
	if c.Sides[0].Strategy == external || c.Sides[1].Strategy == external {
		g.ofAgents = latest(append(g.ofAgents, c), maxAgentsShown)
	} else {
		g.ofResidents = latest(append(g.ofResidents, c), maxResidentsShown)
	}
}

func latest[T any](list []T, count int) []T { return list[max(len(list)-count, 0):] }

// addFrame adds a frame of the field as it is.
func (a *Arena) addFrame() {
	f := frame{AtMs: a.now.Milliseconds(), X: make([]int, len(a.places)), Y: make([]int, len(a.places)), Pairs: [][2]int{}}
	for i, p := range a.places {
		f.X[i], f.Y[i] = int(math.Round(p.particle.X)), int(math.Round(p.particle.Y))
		if m := p.match; m != nil && m.sides[0].at == p {
			f.Pairs = append(f.Pairs, [2]int{i, m.sides[1].at.number})
		}
	}
	a.audience.frames = latest(append(a.audience.frames, f), maxFrames)
}

// watch returns the scene with the frames after sinceMs, and keeps the field moving for a while.
func (a *Arena) watch(sinceMs int64) scene {
	a.mu.Lock()
	defer a.mu.Unlock()
	g := &a.audience
	g.until = a.now + watchFor
	a.entered.Fire()
	s := scene{
		Width: field.Width, Height: field.Height, Radius: field.Radius, NowMs: a.now.Milliseconds(),
		Conversations: []conversation{},
	}
	s.Frames = slices.DeleteFunc(slices.Clone(g.frames), func(f frame) bool { return f.AtMs <= sinceMs })
	var underWay []*match
	for _, p := range a.places {
		s.Places = append(s.Places, p.occupant().identity())
		if m := p.match; m != nil && m.sides[0].at == p && (m.sides[0].isAgent() || m.sides[1].isAgent()) {
			underWay = append(underWay, m)
		}
	}
	// The oldest are shown, so that a conversation can be followed to its end.
	slices.SortFunc(underWay, func(m, n *match) int { return cmp.Compare(n.number, m.number) })
	for _, m := range latest(underWay, maxAgentsShown) {
		s.Conversations = append(s.Conversations, m.forSpectators(false))
	}
	s.Conversations = append(append(s.Conversations, g.ofAgents...), g.ofResidents...)
	slices.SortFunc(s.Conversations, func(c, d conversation) int { return cmp.Compare(d.ID, c.ID) })
	return s
}
