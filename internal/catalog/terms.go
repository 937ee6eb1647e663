package catalog

import (
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// pooledLabel marks a game that could be bet on.
const pooledLabel = "pooled"

// Round is all that decides the terms of a round's games.
type Round struct {
	ChainID                       int64
	Contract                      string
	Tournament                    int64
	Number                        int
	BaseSeconds, IncrementSeconds int
	Entrants                      []play.Player
	// Boards holds the indexes in Entrants of each game's White and Black.
	Boards [][2]int
	// Opening is the moves, in SAN, that every game begins with.
	Opening []string
	// PairedAtMs is the node's time of the pairing. Without it no game is a double forfeit.
	PairedAtMs int64
	// Pooled lists the boards that could be bet on.
	Pooled []int
}

// RoundOf returns one of a tournament's paired rounds.
func RoundOf(deployment protocol.Deployment, d *indexer.Detail, number int) Round {
	round := Round{
		ChainID: deployment.ChainID, Contract: deployment.Of(d.ID).Tournament.Hex(), Tournament: d.ID, Number: number,
		BaseSeconds: d.BaseTimeSeconds, IncrementSeconds: d.IncrementSeconds, Pooled: d.PooledBoards(number),
	}
	round.Opening = SAN(d.Options.Opening(len(d.Entries), number))
	var earlier []tournament.Round
	for _, played := range d.Rounds[:number-1] {
		earlier = append(earlier, played.Round)
	}
	absentees := tournament.Absentees(len(d.Entries), earlier)
	for i, entry := range d.Entries {
		round.Entrants = append(round.Entrants, play.Player{
			Wallet: entry.Wallet, Name: d.Rounds[number-1].Names[i], Rating: entry.Rating, MoveKey: entry.MoveKey,
			Absentee: absentees[i] && !d.Options.FirstGeneration,
		})
	}
	for _, game := range d.Rounds[number-1].Games {
		round.Boards = append(round.Boards, [2]int{game.White, game.Black})
	}
	return round
}

// SAN writes one of a tournament's openings as people read it. The index has checked that its moves are legal.
func SAN(opening []string) (san []string) {
	if len(opening) == 0 {
		return nil
	}
	game := rules.NewGame()
	for _, uci := range opening {
		move, _ := game.Parse(uci)
		game.Play(move)
		san = append(san, move.SAN)
	}
	return san
}

// Terms returns the terms of the round's games, by board.
func (r Round) Terms() []*play.Terms {
	games := make([]*play.Terms, len(r.Boards))
	for board, seats := range r.Boards {
		place := tournament.GameID{Tournament: r.Tournament, Round: r.Number, Index: board}
		white, black := r.Entrants[seats[play.White]], r.Entrants[seats[play.Black]]
		games[board] = &play.Terms{
			ID: IDOf(place), Name: place.String(), Players: [2]play.Player{white, black},
			BaseSeconds: r.BaseSeconds, IncrementSeconds: r.IncrementSeconds, Opening: r.Opening, PairedAtMs: r.PairedAtMs,
			Tags: rules.Record{
				ChainID: r.ChainID, Contract: r.Contract, GameID: place.String(),
				TournamentID: r.Tournament, Round: r.Number, Board: board, WhiteElo: white.Rating, BlackElo: black.Rating,
			}.EventTags(),
		}
		if slices.Contains(r.Pooled, board) {
			games[board].Labels = map[string]string{pooledLabel: "true"}
		}
	}
	return games
}

// PoolID returns the id of a game's betting pool, or 0 if it could not be bet on.
func PoolID(terms *play.Terms) int64 {
	if terms.Labels[pooledLabel] == "" {
		return 0
	}
	return Place(terms.ID).PoolID()
}
