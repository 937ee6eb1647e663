// Package worlddomination is World Domination: nations expand, ally, research and fight on a world map, all at once.
package worlddomination

import (
	"fmt"
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxTurns        = 30
	censusEvery     = 5
	dominationTiles = (landTiles*60 + 99) / 100
	economicGold    = 200
)

// The win conditions are in the order in which they are tried.
const (
	byElimination = "elimination"
	byDomination  = "domination"
	byEconomy     = "economic"
	byScore       = "score"
)

// Game describes World Domination.
func Game() *game.Game {
	return &game.Game{
		ID: "world_domination", Name: "World Domination", Version: 1,
		Description: "Lead a nation on a world map for 30 simultaneous turns: " +
			"expand, ally, research, trade and wage war under fog.",
		MinPlayers: 6, MaxPlayers: homelands, MaxSteps: maxTurns,
		Rules: []string{rulesText, actionsText},
		New:   newState,
		House: func(seen any, rng *rand.Rand) game.Action { return chooseAction(seen.(view), handicaps{}, rng) },
	}
}

type tile struct {
	// Armies stand only on their own nation's tiles.
	owner, armies int
	// fort is the defence that the tile's fort adds.
	fort int
}

type nation struct {
	homeland   int
	stock      stock
	population int
	tech       [len(techNames)]int
	allied     [homelands]bool // The index is the other player.
	// traitorUntil is the last turn in which the nation counts as a traitor.
	traitorUntil     int
	eliminated, left bool
	// fall is set once the nation has lost its capital.
	fall   *fall
	census census
	// reports say what happened to the nation in the last turn. They never quote a player.
	reports []string
}

// fall says in which turn a nation lost its capital, and to which player.
type fall struct {
	Turn int `json:"turn"`
	By   int `json:"by"`
}

// census is what the world learns of a nation every few turns.
type census struct {
	Territory int `json:"territory"`
	Armies    int `json:"armies"`
	Gold      int `json:"gold"`
	Score     int `json:"score"`
}

func (n *nation) playing() bool { return !n.eliminated && !n.left }
func (n *nation) capital() int  { return capitals[n.homeland] }

func (n *nation) allies() []int {
	allies := []int{}
	for player, allied := range n.allied {
		if allied {
			allies = append(allies, player)
		}
	}
	return allies
}

type state struct {
	rng       *rand.Rand
	turn      int // This is the turn to be played, from 1.
	yields    [landTiles]resource
	tiles     [landTiles]tile
	nations   []nation
	proposals []proposal
	messages  []game.Message
}

func newState(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, turn: 1, yields: dealYields(rng)}
	for at := range s.tiles {
		s.tiles[at].owner = nobody
	}
	for player, homeland := range rng.Perm(homelands)[:players] {
		s.nations = append(s.nations, nation{homeland: homeland, stock: startingStock, population: startingPopulation})
		s.tiles[capitals[homeland]] = tile{owner: player, armies: 1}
	}
	s.takeCensus()
	return s
}

func (s *state) playing() (players []int) {
	for player := range s.nations {
		if s.nations[player].playing() {
			players = append(players, player)
		}
	}
	return players
}

func (s *state) Turn() game.Turn {
	if condition, _ := s.winCondition(); condition != "" {
		return game.Turn{Phase: "over"}
	}
	return game.Turn{Phase: "orders", Players: s.playing(), Simultaneous: true}
}

// Apply plays a turn in stages, each for all nations together, so that no seat is favoured.
func (s *state) Apply(moves []game.Move) {
	for player := range s.nations {
		s.nations[player].reports = nil
	}
	for _, move := range moves {
		s.spend(move.Player, move.Action.(action))
	}
	s.march(moves)
	s.eliminateFallen()
	s.occupy()
	s.negotiate(moves)
	for player := range s.nations {
		if !s.nations[player].eliminated {
			s.harvest(player)
		}
	}
	if s.turn%censusEvery == 0 {
		s.takeCensus()
	}
	s.turn++
}

// Forfeit leaves the nation on the map, where it can still be conquered.
func (s *state) Forfeit(player int) {
	s.nations[player].left = true
	s.endRelations(player)
}

func (s *state) Witness(reader int, move game.Move) game.Action {
	a := move.Action.(action)
	public := a.Type == declare || a.Type == breakAlliance
	if public || a.Target != nil && *a.Target == reader || a.ProposalID != 0 && proposer(a.ProposalID) == reader {
		return a
	}
	return nil
}

func (s *state) report(player int, format string, args ...any) {
	n := &s.nations[player]
	n.reports = append(n.reports, fmt.Sprintf(format, args...))
}
