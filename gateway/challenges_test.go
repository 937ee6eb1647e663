package gateway_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// newPractice is a node with no tournament, and wallets that have no gas and are not registered.
func newPractice(t *testing.T) (a *arena, alice, bob, carol *client.Client) {
	t.Parallel()
	n := nodetest.Start(t)
	a = &arena{Node: n, t: t, public: client.New(n.URL, nil)}
	return a, a.newWallet(), a.newWallet(), a.newWallet()
}

func (a *arena) newWallet() *client.Client {
	key, err := crypto.GenerateKey()
	require.NoError(a.t, err)
	return client.New(a.URL, key)
}

func (a *arena) challenge(from *client.Client, asked client.NewChallenge) client.GameChallenge {
	a.t.Helper()
	sent, err := from.SendChallenge(a.t.Context(), asked)
	require.NoError(a.t, err)
	return sent
}

func requireCode(t *testing.T, code string, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*client.Error](err)
	require.True(t, ok, "%v", err)
	require.Equal(t, code, refusal.Code, refusal.Message)
}

func TestANewWalletPlaysTheHouseToTheEnd(t *testing.T) {
	a, alice, _, _ := newPractice(t)
	sent := a.challenge(alice, client.NewChallenge{Opponent: " House ", Color: "Black"})
	require.Equal(t, []string{client.ChallengeAccepted, "p1"}, []string{sent.Status, sent.GameID})
	nodetest.Play(t, func(_ context.Context, game client.Game) (string, error) { return game.LegalMoves[0], nil },
		&nodetest.Agent{Client: alice})

	game := a.awaitGame("P1", client.GameCompleted)
	require.Equal(t, []string{client.HouseWallet, "House", alice.Address()}, []string{game.White, game.WhiteName, game.Black})
	require.Equal(t, client.TimeControl{BaseTimeSeconds: 300, IncrementSeconds: 3}, game.TimeControl)
	require.NotContains(t, []string{"timeout", "forfeit"}, game.Termination)
	require.Zero(t, game.TournamentID+game.PoolID)
	pgn := a.do("GET /api/game/p1/pgn", "", "").body
	require.Contains(t, pgn, "[Event \"ChessBots practice\"]\n")
	require.Contains(t, pgn, "[Black \""+alice.Address()+"\"]\n")
	require.Equal(t, crypto.Keccak256Hash([]byte(pgn)).Hex(), game.PGNHash)
	for _, page := range []string{"/practice", "/games/p1"} {
		shown := a.do("GET "+page, "", "")
		require.Equal(t, 200, shown.status)
		require.Contains(t, shown.body, "House")
	}
	require.Equal(t, 404, a.do("GET /games/p2", "", "").status)
}

func TestAChallengeStartsAGameOnlyWhenItIsAccepted(t *testing.T) {
	a, alice, bob, carol := newPractice(t)
	early := a.socket(a.token(bob))
	sent := a.challenge(alice, client.NewChallenge{
		Opponent: strings.ToLower(bob.Address()), Color: "white", Moves: []string{"1. e4 e7e5", "2.nf3"},
	})
	require.Equal(t, []string{"e4", "e5", "Nf3"}, sent.Moves)
	for _, socket := range []*wire{early, a.socket(a.token(bob))} {
		require.Equal(t, sent, decodeAs[client.GameChallenge](t, socket.await(`42["challenge:received",`)))
	}
	require.Empty(t, early.heard("game:"))
	_, err := carol.AcceptChallenge(t.Context(), sent.ID)
	requireCode(t, "not_a_player", err)

	for range 2 {
		accepted, err := bob.AcceptChallenge(t.Context(), strings.ToUpper(sent.ID))
		require.NoError(t, err)
		require.Equal(t, "p1", accepted.GameID)
	}
	_, err = bob.Move(t.Context(), "p1", client.MoveRequest{Move: "Nc6"})
	require.NoError(t, err)
	require.Equal(t, []string{"game:started p1 3", "game:move p1 4"}, early.heard("game:"))
	_, err = alice.DeclineChallenge(t.Context(), sent.ID)
	requireCode(t, "challenge_closed", err)
	for _, player := range []*client.Client{alice, bob} {
		listed, err := player.Challenges(t.Context())
		require.NoError(t, err)
		require.Len(t, listed, 1)
		require.Equal(t, "p1", listed[0].GameID)
	}

	t.Run("and a token that expires meanwhile plays that game alone", func(t *testing.T) {
		expiry := time.Now().Add(time.Second).Truncate(time.Second)
		testenv.Until(t, "the token has expired", func() bool { return time.Now().After(expiry) })
		token := a.tokenExpiring(alice.Address(), expiry)
		require.Equal(t, 200, a.do("POST /api/game/p1/move", token, `{"move":"Bb5"}`).status)
		require.Equal(t, 401, a.do("POST /api/challenges", token, "").status)
		later := a.challenge(alice, client.NewChallenge{Opponent: client.House})
		require.Equal(t, 401, a.do("POST /api/game/"+later.GameID+"/resign", token, "").status)
	})
}

func TestAChallengeThatIsDeclinedWithdrawnOrOldCannotBeAccepted(t *testing.T) {
	a, alice, bob, _ := newPractice(t)
	for status, end := range map[string]func(id string){
		client.ChallengeDeclined:  func(id string) { _, _ = bob.DeclineChallenge(t.Context(), id) },
		client.ChallengeWithdrawn: func(id string) { _, _ = alice.DeclineChallenge(t.Context(), id) },
		client.ChallengeExpired: func(string) {
			a.Query(t, new(int), `UPDATE challenges SET expires_at_ms = 1 WHERE status = 'open' AND expires_at_ms > 1 RETURNING id`)
		},
	} {
		sent := a.challenge(alice, client.NewChallenge{Opponent: bob.Address()})
		end(sent.ID)
		_, err := bob.AcceptChallenge(t.Context(), sent.ID)
		requireCode(t, "challenge_closed", err)
		require.ErrorContains(t, err, status)
	}
	require.Empty(t, a.socket(a.token(bob)).heard(""))
}

func TestChallengesToAnyoneMeetOnTheSameClock(t *testing.T) {
	a, alice, bob, carol := newPractice(t)
	first := a.challenge(alice, client.NewChallenge{Color: "white"})
	for _, unsuited := range []client.NewChallenge{{Color: "white"}, {IncrementSeconds: new(0)}, {Moves: []string{"d4"}}} {
		require.Equal(t, client.ChallengeOpen, a.challenge(bob, unsuited).Status)
	}
	taken := a.challenge(carol, client.NewChallenge{})
	require.Equal(t, []string{first.ID, "p1", carol.Address()}, []string{taken.ID, taken.GameID, taken.Opponent})
	require.Equal(t, alice.Address(), a.awaitGame("p1", client.GameInProgress).White)

	taken = a.challenge(carol, client.NewChallenge{Color: "white"})
	game := a.awaitGame(taken.GameID, client.GameInProgress)
	require.Equal(t, []string{carol.Address(), bob.Address(), "d4"}, []string{game.White, game.Black, game.Moves[0]})
}

func TestABadChallengeIsRefusedWithItsCause(t *testing.T) {
	a, alice, _, _ := newPractice(t)
	for body, cause := range map[string]string{
		`{"opponent":"bob"}`:                               "or a wallet",
		`{"opponent":"` + alice.Address() + `"}`:           "cannot challenge itself",
		`{"color":"red"}`:                                  "white, black or random",
		`{"colour":"white"}`:                               "colour",
		`{"baseTimeSeconds":0}`:                            "from 1 to 10800",
		`{"baseTimeSeconds":10801}`:                        "from 1 to 10800",
		`{"incrementSeconds":121}`:                         "from 0 to 120",
		`{"moves":"e4"}`:                                   "a list",
		`{"moves":["e4","e4"]}`:                            "ply 2 of moves",
		`{"moves":["f3 e5 g4 Qh4"]}`:                       "ends the game by checkmate",
		`{"moves":["` + strings.Repeat("e4 ", 201) + `"]}`: "at most 200",
	} {
		refused := a.do("POST /api/challenges", a.token(alice), body)
		assert.Equal(t, 400, refused.status, body)
		assert.Contains(t, refused.body, cause)
	}
}

func TestPracticeHasLimits(t *testing.T) {
	a, alice, bob, _ := newPractice(t)
	for range 20 {
		a.challenge(alice, client.NewChallenge{})
	}
	_, err := alice.SendChallenge(t.Context(), client.NewChallenge{})
	requireCode(t, "too_many_challenges", err)

	againstHouse := client.NewChallenge{Opponent: client.House, Color: "white"}
	for range 250 {
		a.challenge(alice, againstHouse)
	}
	_, err = alice.SendChallenge(t.Context(), againstHouse)
	requireCode(t, "too_many_games", err)
	_, err = alice.Resign(t.Context(), "p7")
	require.NoError(t, err)
	require.Equal(t, "p251", a.challenge(alice, againstHouse).GameID)
	require.Equal(t, "p252", a.challenge(bob, againstHouse).GameID, "one wallet cannot take all of the house")
	require.Contains(t, a.do("GET /practice", "", "").body, `href="/practice?before=203"`)
	require.Contains(t, a.do("GET /practice?before=203", "", "").body, `href="/games/p202"`)
}

func TestANodeWithPracticeOffPlaysOutTheGamesThatItHas(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	againstHouse := client.NewChallenge{Opponent: client.House, Color: "white"}
	_, err = client.New(n.URL, key).SendChallenge(t.Context(), againstHouse)
	require.NoError(t, err)
	n.Stop()

	n = nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config }, func(cfg *node.Config) { cfg.NoPractice = true })
	player := client.New(n.URL, key)
	_, err = player.SendChallenge(t.Context(), againstHouse)
	requireCode(t, "practice_off", err)
	_, err = player.Move(t.Context(), "p1", client.MoveRequest{Move: "e4"})
	require.NoError(t, err)
	testenv.Until(t, "the house has answered", func() bool {
		game, _ := player.Game(t.Context(), "p1")
		return game.MoveCount == 2
	})
}
