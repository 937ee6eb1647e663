package client_test

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

func createMatch(t *testing.T, n *nodetest.Node, terms client.NewTournament) client.Tournament {
	terms.MaxPlayers, terms.Format, terms.EntryFee = new(2), client.RoundRobin, new(10*usdc)
	created, err := nodetest.Admin(n.URL).CreateTournament(t.Context(), terms)
	require.NoError(t, err)
	return created
}

func botFor(t *testing.T, n *nodetest.Node, match client.Tournament, player client.Player) client.Bot {
	return client.Bot{
		Gateway: n.URL, Key: newKey(t), Player: player, Join: []string{fmt.Sprint(match.ID)}, Budget: 10 * usdc,
		Trust: client.Trust{Dir: t.TempDir()},
	}
}

// Each has both colours, from an opening, and White resigns.
func signerPlaysNonSigner(t *testing.T, n *nodetest.Node) {
	match := createMatch(t, n, client.NewTournament{Cycles: 2, Openings: "1. e4 c5 *"})
	var bot client.Bot
	var distracted atomic.Bool
	// A game that the chain does not have must not take the player's time meanwhile.
	distract := sync.OnceFunc(func() {
		_, err := client.New(n.URL, bot.Key).SendChallenge(t.Context(), client.NewChallenge{Opponent: client.House})
		assert.NoError(t, err)
	})
	bot = botFor(t, n, match, func(ctx context.Context, game client.Game) (string, error) {
		if game.TournamentID == 0 {
			distracted.Store(true)
			return "", client.ErrResign
		}
		distract()
		assert.False(t, distracted.Load())
		assert.Equal(t, []string{"e4", "c5"}, game.Moves[:2])
		assert.LessOrEqual(t, [2]int64{game.WhiteTimeMs, game.BlackTimeMs}[game.MoveCount%2], int64(290_000+1500*game.MoveCount))
		client.Comment(ctx, "signed and sent")
		return nodetest.Brief(6)(ctx, game)
	})
	r, other := start(t, bot), nodetest.Agents(t, n.URL, 1)[0]
	nodetest.Play(t, nodetest.Brief(6), other)
	nodetest.Enter(t, match, other)
	require.NoError(t, r.wait())

	said := r.String()
	assert.Contains(t, said, "which is the gateway's choice")
	assert.Contains(t, said, "lost to Agent 0 as White (resignation, move 3)")
	assert.Contains(t, said, "beat Agent 0 as Black (resignation, move 3)")
	assert.Contains(t, said, "shared place 1 of 2 with a score of 1, and a prize of 9 USDC")
	assert.NotContains(t, said, "appeal:")
	games, err := other.Games(t.Context(), match.ID)
	require.NoError(t, err)
	for _, game := range games {
		assert.Equal(t, client.Signers{White: game.Black == other.Address(), Black: game.White == other.Address()}, game.Signed)
	}
	pgn, err := other.PGN(t.Context(), match.ID)
	require.NoError(t, err)
	assert.Contains(t, string(pgn), "signed and")
	verifytest.Pass(t, n.RPCURL, n.Deployment.Tournament, match.ID, n.URL)
	left, err := os.ReadDir(filepath.Join(bot.Trust.Dir, "games"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

// The gateway also calls the tournament cancelled, and loses the replies to moves.
func playSignsForASignedEntry(t *testing.T, n *nodetest.Node) {
	match, other := createMatch(t, n, client.NewTournament{SignedOnly: true}), nodetest.Agents(t, n.URL, 1)[0]
	_, err := other.Wallet.Enter(t.Context(), match.ID, match.EntryFee)
	require.ErrorContains(t, err, "sign")
	_, err = other.Wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)
	require.NoError(t, err)
	nodetest.Play(t, nodetest.Brief(4), other)

	var lost atomic.Int64
	lossy := newRelay(t, n.URL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/move") {
			lost.Add(1)
			loseReply(r, next)
		}
		next.ServeHTTP(w, r)
	})
	bot := botFor(t, n, match, nodetest.Brief(100))
	bot.Gateway = newRelay(t, lossy.URL, rewriting(fmt.Sprint("/api/tournaments/", match.ID), func(t *client.Tournament) {
		t.Status = client.Cancelled
	})).URL
	r := start(t, bot)
	r.await(t, "game: Game t%d-r1-g0: beat Agent 0 as Black", match.ID)
	nodetest.AwaitStatus(t, n.URL, match.ID, client.Completed)
	assert.NotContains(t, r.String(), "cancelled:")
	assert.Positive(t, lost.Load())
	assert.Equal(t, 1, verifytest.Pass(t, n.RPCURL, n.Deployment.Tournament, match.ID, n.URL).ProvenGames)
}

func onlyUnfinishedEntriesCount(t *testing.T, n *nodetest.Node) {
	match, agents := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 2)
	require.False(t, agents[0].IsUnfinishedEntry(t.Context(), match.ID))
	nodetest.Enter(t, match, agents[0])
	require.True(t, agents[0].IsUnfinishedEntry(t.Context(), match.ID))
	nodetest.Play(t, nodetest.Brief(2), agents...)
	nodetest.Enter(t, match, agents[1])
	nodetest.AwaitStatus(t, n.URL, match.ID, client.Completed)
	require.False(t, agents[0].IsUnfinishedEntry(t.Context(), match.ID))
}

// Its deadline would read as zero, and a later run would not find the moves that were saved under that.
func aTournamentThatABackendLacksIsAskedForAgain(t *testing.T, n *nodetest.Node) {
	match, agent := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
	require.NoError(t, agent.PrepareWatch(t.Context(), agent.Wallet, match.ID))
	require.ErrorIs(t, agent.PrepareWatch(t.Context(), agent.Wallet, match.ID+1000), chain.ErrLagging)
}

func onlyARefusedEntryIsForgottenAtOnce(t *testing.T, n *nodetest.Node) {
	match, agent, dir := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0], t.TempDir()
	wallet, err := agent.Client.Wallet(t.Context(), client.Trust{Dir: dir})
	require.NoError(t, err)
	defer wallet.Close()
	saved := func() []string {
		files, err := filepath.Glob(filepath.Join(dir, "games", "*", "entry.json"))
		require.NoError(t, err)
		return files
	}
	private := createMatch(t, n, client.NewTournament{Invited: []string{operator.Hex()}})
	require.ErrorContains(t, errorOf(wallet.EnterSigned(t.Context(), private.ID, private.EntryFee)), "invit")
	require.Empty(t, saved())

	require.NoError(t, errorOf(wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)))
	require.Error(t, errorOf(wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)))
	require.Len(t, saved(), 1)
	// The chain now shows no entry, as it does while one waits to be mined.
	require.NoError(t, errorOf(wallet.Withdraw(t.Context(), match.ID)))
	require.NoError(t, agent.Follow(t.Context(), wallet, client.Trust{Dir: dir}, match.ID))
	require.Len(t, saved(), 1)
}

// The bot skips an event that it is not invited to, and a withdrawal makes room in its budget.
func botChoosesAmongEvents(t *testing.T, n *nodetest.Node) {
	create := func(invited ...string) client.Tournament {
		terms := client.NewTournament{Tier: "rookie", MaxPlayers: new(8), Invited: invited}
		created, err := nodetest.Admin(n.URL).CreateTournament(t.Context(), terms)
		require.NoError(t, err)
		return created
	}
	create(nodetest.Admin(n.URL).Address())
	first, second := create(), create()
	bot := botFor(t, n, first, nodetest.Brief(0))
	bot.Join, bot.Budget = []string{"rookie"}, 5*usdc
	r := start(t, bot)
	r.await(t, "Entered tournament %d (Rookie) for 5 USDC, which leaves 0", first.ID)
	wallet, err := client.New(n.URL, bot.Key).Wallet(t.Context(), bot.Trust)
	require.NoError(t, err)
	defer wallet.Close()
	require.NoError(t, errorOf(wallet.Withdraw(t.Context(), first.ID)))
	r.await(t, "The entry to tournament %d was withdrawn", first.ID)
	r.await(t, "Entered tournament %d (Rookie) for 5 USDC, which leaves 0", second.ID)
}

func TestAnEntryThatCouldNotAppealIsRefused(t *testing.T) {
	t.Parallel()
	t.Run("as the window is short", func(t *testing.T) {
		n := nodetest.Start(t)
		bot := botFor(t, n, createMatch(t, n, client.NewTournament{}), nodetest.Brief(0))
		require.ErrorIs(t, start(t, bot).wait(), client.ErrCannotSign)
		require.Zero(t, sent(t, n, client.New(n.URL, bot.Key).Address()))
		bot.Unsigned = true
		start(t, bot).await(t, "entered:")
	})
	t.Run("as the gas would run out", func(t *testing.T) {
		n := nodetest.Start(t, nodetest.Appealable, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
		match, agent := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
		price, err := chainOf(t, n).SuggestGasPrice(t.Context())
		require.NoError(t, err)
		testenv.Call(t, n.RPCURL, "anvil_setBalance", agent.Address(), fmt.Sprintf("%#x", price.Mul(price, big.NewInt(3_000_000))))
		_, err = agent.Wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)
		require.ErrorIs(t, err, client.ErrFunds)
		require.ErrorIs(t, err, client.ErrCannotSign)

		// One that spends its gas money after the entry is warned before its game.
		bot := botFor(t, n, match, nodetest.Brief(100))
		r := start(t, bot)
		r.await(t, "entered:")
		testenv.Call(t, n.RPCURL, "anvil_setBalance", client.New(n.URL, bot.Key).Address(), "0x1")
		nodetest.Enter(t, match, agent)
		r.await(t, "Add gas money now")
	})
}

func TestLongACancellationStopsTheGameBeforeTheRefund(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := startImpersonating(t)
	match, other := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
	var asked, stopped atomic.Bool
	bot := botFor(t, n, match, func(ctx context.Context, _ client.Game) (string, error) {
		asked.Store(true)
		<-ctx.Done()
		stopped.Store(true)
		return "", ctx.Err()
	})
	r, address := start(t, bot), client.New(n.URL, bot.Key).Address()
	nodetest.Play(t, nodetest.Brief(100), other)
	nodetest.Enter(t, match, other)
	testenv.Until(t, "the player is asked", asked.Load)

	// With no node to send the refund, the bot waits some seconds before it takes it.
	n.Stop()
	before := sent(t, n, address)
	sendAs(t, n, operator, n.Deployment.CancelTournament(match.ID))
	testenv.Until(t, "the player is stopped", stopped.Load)
	assert.Equal(t, before, sent(t, n, address))
	r.await(t, "cancelled:")
	assert.Equal(t, before+1, sent(t, n, address))
}

// Each game on chain sends its own transactions, and this endpoint's pending count knows of none of them.
func oneKeySendsManyAtOnce(t *testing.T, n *nodetest.Node) {
	agent := nodetest.Agents(t, n.URL, 1)[0]
	cfg, err := agent.Config(t.Context())
	require.NoError(t, err)
	cfg.RPCURL = editingRequests(t, n, func(body []byte) []byte {
		return bytes.ReplaceAll(body, []byte(`"pending"`), []byte(`"latest"`))
	})
	require.NoError(t, agent.Wallet.Stake(t.Context(), big.NewInt(6)))
	before := sent(t, n, agent.Address())
	var all errgroup.Group
	for range 6 {
		wallet, err := client.OpenWallet(t.Context(), cfg, agent.Key)
		require.NoError(t, err)
		defer wallet.Close()
		all.Go(func() error { return wallet.Unstake(t.Context(), big.NewInt(1)) })
	}
	require.NoError(t, all.Wait())
	require.Equal(t, before+6, sent(t, n, agent.Address()))
}

// Two programs would each sign a move for one ply, which loses the game.
func TestLongABotPlaysOnlyOnceAnotherProgramHasLetGoOfItsGames(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := nodetest.Start(t, nodetest.Appealable)
	match, other := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
	bot := botFor(t, n, match, nodetest.Brief(100))
	first := start(t, bot)
	first.await(t, "entered:")
	first.stop()
	entries, err := filepath.Glob(filepath.Join(bot.Trust.Dir, "games", "*"))
	require.NoError(t, err)
	require.Len(t, entries, 1)
	lock := flock.New(filepath.Join(entries[0], "lock"))
	require.NoError(t, lock.Lock())
	start(t, bot).await(t, "another program on this machine is playing")

	require.NoError(t, lock.Unlock())
	nodetest.Enter(t, match, other)
	awaitFirstMove(t, other, tournament.GameID{Tournament: match.ID, Round: 1})
}
