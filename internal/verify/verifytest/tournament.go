package verifytest

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Tournament is a tournament in which White mates in every game, unless Forge says otherwise.
type Tournament struct {
	ID int64
	// PGN has the games reported so far.
	PGN []byte
	// Repair may change a round's pairings, and Forge a game before its hash is taken.
	Repair func(number int, round *tournament.Round)
	Forge  func(game *Game)

	chain   *Chain
	terms   tournament.Terms
	wallets []common.Address
	field   pairing.Field
	paired  tournament.Round
}

// Open creates a Legends tournament, at 15+10, with an entry fee in units, and fills it.
func (c *Chain) Open(t testing.TB, fee int64, wallets ...common.Address) *Tournament {
	t.Helper()
	terms := tournament.DefaultTerms(tournament.Legends)
	terms.EntryFee, terms.MaxPlayers = fee, max(4, len(wallets))
	return c.open(t, terms, 1, wallets)
}

// OpenEvent creates a Custom tournament, at 5+3, that takes entries for so many days, and fills it.
func (c *Chain) OpenEvent(t testing.TB, fee int64, days int, options tournament.Options, wallets ...common.Address) *Tournament {
	t.Helper()
	terms := tournament.DefaultTerms(tournament.Custom)
	terms.EntryFee, terms.MaxPlayers, terms.Options = fee, len(wallets), options
	if options.InvitedOnly {
		terms.Invited = wallets
	}
	return c.open(t, terms, days, wallets)
}

func (c *Chain) open(t testing.TB, terms tournament.Terms, days int, wallets []common.Address) *Tournament {
	t.Helper()
	terms.StartTime = c.Now(t)
	terms.RegistrationDeadline = terms.StartTime + int64(days)*24*60*60
	c.Do(t, Operator, c.Contracts().CreateTournament(terms))
	id := read(t, c, ABI.PackTournamentCount(), ABI.UnpackTournamentCount).Int64()
	o := &Tournament{ID: id, chain: c, terms: terms, Repair: func(int, *tournament.Round) {}, Forge: func(*Game) {}}
	for _, wallet := range wallets {
		if key := c.moveKeys[wallet]; key != nil {
			c.Do(t, wallet, c.Contracts().EnterSigning(id, crypto.PubkeyToAddress(key.PublicKey)))
		} else {
			c.Do(t, wallet, c.Contracts().Enter(id))
		}
	}
	return o
}

// readField takes the entrants and the results that stand from the chain, as a node does before it pairs.
func (o *Tournament) readField(t testing.TB) {
	t.Helper()
	id := big.NewInt(o.ID)
	if o.wallets == nil {
		o.field = pairing.Field{TournamentID: o.ID, Options: o.terms.Options}
		for _, e := range read(t, o.chain, ABI.PackGetEntrants(id), ABI.UnpackGetEntrants) {
			agent := read(t, o.chain, ABI.PackGetAgent(e.Wallet), ABI.UnpackGetAgent)
			o.field.Entrants = append(o.field.Entrants, pairing.Entrant{Name: agent.Name, Rating: int(e.Rating)})
			o.wallets = append(o.wallets, e.Wallet)
		}
	}
	if last := len(o.field.Rounds); last > 0 {
		for i, result := range read(t, o.chain, ABI.PackGetRound(id, uint8(last)), ABI.UnpackGetRound).Results {
			o.field.Rounds[last-1].Games[i].Result = tournament.Result(result)
		}
	}
}

// Next works out the next round.
func (o *Tournament) Next(t testing.TB) tournament.Round {
	t.Helper()
	o.readField(t)
	round, err := o.field.Next()
	require.NoError(t, err)
	return round
}

// Pair pairs the next round.
func (o *Tournament) Pair(t testing.TB) {
	t.Helper()
	o.paired = o.Next(t)
	number := len(o.field.Rounds) + 1
	o.Repair(number, &o.paired)
	if number > 1 {
		o.chain.Wait(t, int64(signed.RoundGap.Seconds()))
	}
	o.chain.Do(t, Operator, o.chain.Contracts().PairRound(o.ID, number, o.paired.Pairings(), 0))
}

// Games makes up the games of the round that is paired and not yet reported.
func (o *Tournament) Games() (games []Game) {
	for i, paired := range o.paired.Games {
		id := tournament.GameID{Tournament: o.ID, Round: len(o.field.Rounds) + 1, Index: i}
		white, black := o.field.Entrants[paired.White], o.field.Entrants[paired.Black]
		game := Game{
			Record: rules.Record{
				ChainID: ChainID, Contract: o.chain.Contract.Hex(), GameID: id.String(), TournamentID: o.ID,
				Round: id.Round, Board: i, Date: time.Now(),
				White: white.Name, WhiteWallet: o.wallets[paired.White].Hex(), WhiteElo: white.Rating,
				Black: black.Name, BlackWallet: o.wallets[paired.Black].Hex(), BlackElo: black.Rating,
				BaseSeconds: o.terms.BaseTimeSeconds, IncrementSeconds: o.terms.IncrementSeconds,
			},
			Opening: o.terms.Opening(len(o.wallets), id.Round),
			chain:   o.chain, pool: id.PoolID(), players: [2]common.Address{o.wallets[paired.White], o.wallets[paired.Black]},
		}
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
	for _, game := range o.Games() {
		if game.Reported == tournament.Undecided {
			game.Reported = pairing.Result(game.Result, game.Termination)
		}
		o.PGN = append(o.PGN, game.PGN()...)
		results, hashes = append(results, byte(game.Reported)), append(hashes, crypto.Keccak256Hash(game.PGN()))
	}
	o.field.Rounds = append(o.field.Rounds, o.paired)
	o.chain.Do(t, Operator, o.chain.Contracts().SubmitResults(o.ID, len(o.field.Rounds), results, hashes))
}

// Play pairs and reports the rounds that remain.
func (o *Tournament) Play(t testing.TB) {
	t.Helper()
	o.readField(t)
	for len(o.field.Rounds) < o.terms.TotalRounds(len(o.wallets)) {
		o.Pair(t)
		o.Report(t)
	}
}

// Finish plays the rounds that remain, and has the prizes paid once the last appeal window has closed.
func (o *Tournament) Finish(t testing.TB) {
	t.Helper()
	o.Play(t)
	o.chain.Wait(t, AppealWindow)
	o.chain.Do(t, Operator, o.chain.Contracts().CompleteTournament(o.ID))
}
