package verifytest

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// Tournament is a Legends tournament, at 15+10, in which White mates in every game unless Forge says otherwise.
type Tournament struct {
	ID int64
	// PGN has the games reported so far.
	PGN []byte
	// Repair may change a round's Dutch pairings, and Forge a game before its hash is taken.
	Repair func(number int, round *tournament.Round)
	Forge  func(game *Game)

	chain   *Chain
	wallets []common.Address
	field   pairing.Field
	paired  tournament.Round
}

// Game is a game's record. If Reported is set, it goes on chain in place of the record's result.
type Game struct {
	rules.Record
	Reported tournament.Result
}

// Set gives the game these moves, each a second's thought, and this ending.
func (g *Game) Set(moves string, result rules.Result, how rules.Termination) {
	g.Plies, g.Result, g.Termination = nil, result, how
	for i, san := range strings.Fields(moves) {
		g.Plies = append(g.Plies, rules.Ply{SAN: san, ClockMs: int64(g.BaseSeconds+(i/2+1)*(g.IncrementSeconds-1)) * 1000})
	}
}

// ScholarsMate is a win for White.
const ScholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"

// Open creates a tournament with an entry fee in units, and fills it.
func (c *Chain) Open(t testing.TB, fee int64, wallets ...common.Address) *Tournament {
	t.Helper()
	now, terms := c.now(t), tournament.DefaultTerms(tournament.Legends)
	c.Send(t, Operator, ABI.PackCreateTournament(uint8(terms.Tier), big.NewInt(fee), uint8(max(4, len(wallets))), 4,
		now, now+24*60*60, uint32(terms.BaseTimeSeconds), uint32(terms.IncrementSeconds)))
	id := read(t, c, ABI.PackTournamentCount(), ABI.UnpackTournamentCount)
	o := &Tournament{
		ID: id.Int64(), chain: c, wallets: wallets, field: pairing.Field{TournamentID: id.Int64()},
		Repair: func(int, *tournament.Round) {}, Forge: func(*Game) {},
	}
	for _, wallet := range wallets {
		c.Send(t, wallet, ABI.PackRegisterForTournament(id))
		agent := read(t, c, ABI.PackGetAgent(wallet), ABI.UnpackGetAgent)
		o.field.Entrants = append(o.field.Entrants, pairing.Entrant{Name: agent.Name, Rating: int(agent.EloRating)})
	}
	return o
}

// Pair pairs the next round.
func (o *Tournament) Pair(t testing.TB) {
	t.Helper()
	var err error
	o.paired, err = o.field.Next()
	require.NoError(t, err)
	number := len(o.field.Rounds) + 1
	o.Repair(number, &o.paired)
	o.chain.Send(t, Operator, ABI.PackPairRound(big.NewInt(o.ID), uint8(number), o.paired.Pairings(), 0))
}

// Games makes up the games of the round last paired.
func (o *Tournament) Games() (games []Game) {
	for i, paired := range o.paired.Games {
		id := tournament.GameID{Tournament: o.ID, Round: len(o.field.Rounds) + 1, Index: i}
		white, black := o.field.Entrants[paired.White], o.field.Entrants[paired.Black]
		terms := tournament.DefaultTerms(tournament.Legends)
		game := Game{Record: rules.Record{
			ChainID: ChainID, Contract: o.chain.Contract.Hex(), GameID: id.String(), TournamentID: o.ID,
			Round: id.Round, Board: i, Date: time.Now(),
			White: white.Name, WhiteWallet: o.wallets[paired.White].Hex(), WhiteElo: white.Rating,
			Black: black.Name, BlackWallet: o.wallets[paired.Black].Hex(), BlackElo: black.Rating,
			BaseSeconds: terms.BaseTimeSeconds, IncrementSeconds: terms.IncrementSeconds,
		}}
		game.Set(ScholarsMate, rules.WhiteWins, rules.Checkmate)
		o.Forge(&game)
		games = append(games, game)
	}
	return games
}

// Report submits the results of the round last paired.
func (o *Tournament) Report(t testing.TB) {
	t.Helper()
	var results []byte
	var hashes [][32]byte
	for i, game := range o.Games() {
		if game.Reported == tournament.Undecided {
			game.Reported = pairing.Result(game.Result, game.Termination)
		}
		o.paired.Games[i].Result, o.PGN = game.Reported, append(o.PGN, game.PGN()...)
		results, hashes = append(results, byte(game.Reported)), append(hashes, crypto.Keccak256Hash(game.PGN()))
	}
	o.field.Rounds = append(o.field.Rounds, o.paired)
	o.chain.Send(t, Operator, ABI.PackSubmitResults(big.NewInt(o.ID), uint8(len(o.field.Rounds)), results, hashes))
}

// Play pairs and reports the rounds that remain.
func (o *Tournament) Play(t testing.TB) {
	t.Helper()
	for len(o.field.Rounds) < o.field.Options.TotalRounds(len(o.wallets)) {
		o.Pair(t)
		o.Report(t)
	}
}

// Finish plays the rounds that remain, and has the prizes paid.
func (o *Tournament) Finish(t testing.TB) {
	t.Helper()
	o.Play(t)
	o.chain.Send(t, Operator, ABI.PackCompleteTournament(big.NewInt(o.ID)))
}
