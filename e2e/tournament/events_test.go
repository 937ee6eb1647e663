package tournament_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

const dollar = client.OneUSDC

// club is a node with some agents, and an organiser.
type club struct {
	*nodetest.Node
	t      *testing.T
	admin  *client.Client
	agents []*nodetest.Agent
}

func newClub(t *testing.T, agents int, adjust ...func(*node.Config)) *club {
	t.Parallel()
	n := nodetest.Start(t, adjust...)
	return &club{Node: n, t: t, admin: nodetest.Admin(n.URL), agents: nodetest.Agents(t, n.URL, agents)}
}

func (c *club) create(terms client.NewTournament) client.Tournament {
	created, err := c.admin.CreateTournament(c.t.Context(), terms)
	require.NoError(c.t, err)
	return created
}

// complete waits for a tournament's prizes, audits it, and returns it with its standings.
func (c *club) complete(id int64) (client.Tournament, []client.Standing) {
	completed := nodetest.AwaitStatus(c.t, c.URL, id, client.Completed)
	verifytest.Pass(c.t, c.RPCURL, c.Deployment.Tournament, id, c.URL)
	standings, err := c.admin.Standings(c.t.Context(), id)
	require.NoError(c.t, err)
	return completed, standings
}

// gains returns what each agent holds on chain beyond what the faucet gave it, and last what the vault holds.
func (c *club) gains() (gains []client.USDC) {
	cfg, err := c.admin.Config(c.t.Context())
	require.NoError(c.t, err)
	for _, agent := range c.agents {
		gains = append(gains, harness.Balance(c.t, cfg, agent.Address())-faucet)
	}
	return append(gains, harness.Balance(c.t, cfg, c.Deployment.Vault().Hex()))
}

// playInOrder has each of the agents beat those after it, once six plies have been played.
func playInOrder(t *testing.T, agents ...*nodetest.Agent) {
	for i, agent := range agents {
		nodetest.Play(t, func(_ context.Context, game client.Game) (string, error) {
			stronger := func(a *nodetest.Agent) bool { return a.Address() == game.White || a.Address() == game.Black }
			if game.MoveCount >= 6 && slices.ContainsFunc(agents[:i], stronger) {
				return "", client.ErrResign
			}
			return game.LegalMoves[0], nil
		}, agent)
	}
}

// repeatMoves draws in eight plies.
func repeatMoves(_ context.Context, game client.Game) (string, error) {
	return []string{"Nf3", "Nf6", "Ng1", "Ng8"}[game.MoveCount%4], nil
}

func TestLongAnInvitedDoubleRoundRobinRunsFromOneCommand(t *testing.T) {
	testenv.Long(t)
	c := newClub(t, 5)
	members, stranger := c.agents[:4], c.agents[4]
	command := func(input string, agent *nodetest.Agent, args ...string) string {
		cmd := harness.Command(t, append([]string{"tournament", "--gateway", c.URL}, args...)...)
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(input)
		require.NoError(t, err)
		cmd.Stdin = strings.NewReader(encoded)
		if agent != nil {
			cmd.Env = append(cmd.Env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(agent.Key)))
		}
		return harness.Output(t, cmd)
	}
	sheet := []string{"Name\tWallet"}
	for _, member := range members {
		sheet = append(sheet, "\"A member\"\t"+strings.ToLower(member.Address()))
	}
	var event client.Tournament
	pasted := strings.Join(sheet, "\r\n")
	require.NoError(t, json.Unmarshal([]byte(command(pasted, nil, "create", "--json", "--name", "Club night", "--invited", "-",
		"--format", "round-robin", "--cycles", "2", "--entry-fee", "$25", "--prize-shares", "50/30/20",
		"--openings", "1. e4 c5 2. Nf3 1. d4 d5 2. c4 e6 1. c4 e5 1. b3 b6")), &event))
	require.Equal(t, []string{"e4 c5", "d4 d5 c4 e6", "c4 e5"}, event.Openings)
	require.Equal(t, []int{4, 6}, []int{event.MaxPlayers, event.TotalRounds})

	// A stranger gets no seat. Once it is invited it can take one, and give it up again.
	_, err := stranger.Wallet.Enter(t.Context(), event.ID, event.EntryFee)
	require.ErrorContains(t, err, "is not invited")
	require.Contains(t, command("", nil, "invite", "1", stranger.Address()), "5 wallets invited")
	nodetest.Enter(t, event, stranger)
	nodetest.Enter(t, event, members[:2]...)
	require.Contains(t, command("", stranger, "withdraw", "1"), "has 25 USDC back")
	nodetest.Enter(t, event, members[2:]...)
	playInOrder(t, members...)

	_, standings := c.complete(event.ID)
	// Of 100 in fees, 90 are shared 45, 27 and 18.
	require.Equal(t, []client.USDC{20 * dollar, 2 * dollar, -7 * dollar, -25 * dollar, 0, 0}, c.gains())
	require.Equal(t, []float64{6, 4, 2, 0},
		[]float64{standings[0].Score, standings[1].Score, standings[2].Score, standings[3].Score})
	games, err := c.admin.Games(t.Context(), event.ID)
	require.NoError(t, err)
	require.Len(t, games, 12)
	for i, first := range games[:6] {
		second := games[i+6]
		require.Equal(t, []string{first.White, first.Black}, []string{second.Black, second.White})
		for _, game := range []client.Game{first, second} {
			require.True(t, strings.HasPrefix(strings.Join(game.Moves, " "), event.Openings[i/2]), game.GameID)
		}
	}
	_, err = members[3].Wallet.Withdraw(t.Context(), event.ID)
	require.ErrorContains(t, err, "has started")

	sheetBytes, err := c.admin.CSV(t.Context(), event.ID)
	require.NoError(t, err)
	rows, err := csv.NewReader(bytes.NewReader(sheetBytes)).ReadAll()
	require.NoError(t, err)
	require.Equal(t, "1 1 Agent 0 "+members[0].Address()+" 6 12 12 6 0 0 0 0 1200 45", strings.Join(rows[1][:14], " "))
	require.ElementsMatch(t, strings.Fields("2w1 2b1 3w1 3b1 4w1 4b1"), rows[1][14:])
}

func TestLongTwoBotsPlayAMatchOfTwentyGames(t *testing.T) {
	testenv.Long(t)
	c := newClub(t, 2)
	match := c.create(client.NewTournament{Format: client.RoundRobin, Cycles: 20, MaxPlayers: new(2), EntryFee: new(100 * dollar)})
	nodetest.Enter(t, match, c.agents...)
	nodetest.AwaitStatus(t, c.URL, match.ID, client.RoundActive)
	require.NoError(t, c.agents[0].Wallet.Rename(t.Context(), "Renamed", nil))
	playInOrder(t, c.agents...)

	completed, standings := c.complete(match.ID)
	// The third place is empty, so 180 are shared 70 to 20.
	require.Equal(t, []client.USDC{40 * dollar, -60 * dollar, 0}, c.gains())
	require.Equal(t, [3]string{c.agents[0].Address(), c.agents[1].Address(), common.Address{}.Hex()}, completed.Winners)
	require.Equal(t, []any{"Renamed", 20, 1520}, []any{standings[0].Name, standings[0].Wins, standings[0].RatingAfter})
	pgn, err := c.admin.PGN(t.Context(), match.ID)
	require.NoError(t, err)
	require.Equal(t, []int{1, 19}, []int{bytes.Count(pgn, []byte(`"Agent 0"`)), bytes.Count(pgn, []byte(`"Renamed"`))},
		"a game keeps the names of its pairing")
}

func TestLongPlainBotsPlayARoundRobinWithOpenings(t *testing.T) {
	testenv.Long(t)
	c := newClub(t, 0)
	event := c.create(client.NewTournament{
		Format: client.RoundRobin, Cycles: 2, MaxPlayers: new(3), EntryFee: new(50 * dollar), Openings: "1. e4 c5 2. Nf3 d6",
	})
	harness.Start(t, testenv.Node(t, "e2e/tournament/js/field.js", c.URL, harness.SaveConfigModule(t, c.URL), "1", "3"))
	_, standings := c.complete(event.ID)
	for _, s := range standings {
		require.Equal(t, 4, s.Wins+s.Draws+s.Losses)
	}
}

func TestLongASwissOfTheLargestFieldIsPaidAndAnotherRefunded(t *testing.T) {
	testenv.Long(t)
	c := newClub(t, 255, func(cfg *node.Config) { cfg.BettingWindow = time.Hour })
	champion := c.agents[100]
	swiss := c.create(client.NewTournament{
		MaxPlayers: new(255), Rounds: 3, PrizeShares: []int{100}, BaseTimeSeconds: new(3600), Openings: "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6",
	})
	require.NoError(t, c.agents[0].Wallet.Sponsor(t.Context(), swiss.ID, 1000*dollar, "A sponsor", ""))
	nodetest.Enter(t, swiss, c.agents...)
	for _, agent := range c.agents {
		// The champion wins every game. Of the others', only two in three of the first round's are not drawn.
		nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
			place, err := tournament.ParseGameID(game.GameID)
			winner := []string{game.White, game.Black, ""}[place.Index%3]
			switch {
			case game.White == champion.Address() || game.Black == champion.Address():
				winner = champion.Address()
			case place.Round > 1 || winner == "":
				return repeatMoves(ctx, game)
			}
			if agent.Address() != winner && game.MoveCount >= 8 {
				return "", client.ErrResign
			}
			return []string{"a3", "a6", "b3"}[game.MoveCount-6], err
		}, agent)
	}
	completed, standings := c.complete(swiss.ID)
	want := make([]client.USDC, 256)
	want[0], want[100] = -1000*dollar, 900*dollar
	require.Equal(t, want, c.gains())
	require.Equal(t, []any{3, 3.0, 255}, []any{completed.TotalRounds, standings[0].Score, len(standings)})
	sheet, err := c.admin.CSV(t.Context(), swiss.ID)
	require.NoError(t, err)
	rows, err := csv.NewReader(bytes.NewReader(sheet)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 256)

	// A paid tournament has a betting window, in which this one is cancelled with a bet on each of its 127 games.
	paid := c.create(client.NewTournament{MaxPlayers: new(255), EntryFee: new(dollar)})
	nodetest.Enter(t, paid, c.agents...)
	testenv.Until(t, "every pool is open", func() bool {
		pools, _ := c.admin.OpenPools(t.Context())
		return len(pools) == 127
	})
	games, err := c.admin.Games(t.Context(), paid.ID)
	require.NoError(t, err)
	var bets errgroup.Group
	for i, game := range games {
		bettor := c.agents[slices.IndexFunc(c.agents, func(a *nodetest.Agent) bool { return a.Address() == games[(i+1)%127].White })]
		want[slices.Index(c.agents, bettor)] -= dollar
		bets.Go(func() error { return bettor.Wallet.Bet(t.Context(), game.PoolID, client.Draw, dollar) })
	}
	require.NoError(t, bets.Wait())
	_, err = c.admin.CancelTournament(t.Context(), paid.ID)
	require.NoError(t, err)
	testenv.Until(t, "every fee is refunded and every pool settled", func() bool {
		var left int
		c.Query(t, &left, `SELECT (SELECT COUNT(*) FROM pools WHERE NOT settled) + (SELECT COUNT(*) FROM tournaments WHERE escrow > 0)`)
		return left == 0
	})
	require.Equal(t, want, c.gains(), "only the stakes are left to claim")
	last, err := c.admin.Pool(t.Context(), tournament.GameID{Tournament: paid.ID, Round: 1, Index: 126}.String())
	require.NoError(t, err)
	require.True(t, last.Refunded)
}

func TestLongBotsThatNeverConnectWinNothing(t *testing.T) {
	testenv.Long(t)
	c := newClub(t, 8, func(cfg *node.Config) { cfg.Dev.AppealWindow = 10 * time.Second })
	free := c.create(client.NewTournament{Tier: "free", MaxPlayers: new(8), BaseTimeSeconds: new(8)})
	require.NoError(t, c.agents[7].Wallet.Sponsor(t.Context(), free.ID, 1000*dollar, "A sponsor", ""))
	playInOrder(t, c.agents[:2]...)
	// Half of those who stay away have entered as signers.
	for _, agent := range c.agents[5:] {
		_, err := agent.Wallet.EnterSigned(t.Context(), free.ID, 0)
		require.NoError(t, err)
	}
	nodetest.Enter(t, free, c.agents[:5]...)

	// Clocks stop while a busy machine stalls the node, so each round's wait for the absent gets its own patience.
	for _, round := range []int{2, 3} {
		testenv.Until(t, "the next round is paired", func() bool {
			now, _ := c.admin.Tournament(t.Context(), free.ID)
			return now.CurrentRound >= round
		})
	}
	_, standings := c.complete(free.ID)
	require.Equal(t, []client.USDC{700 * dollar, 200 * dollar, 0, 0, 0, 0, 0, -1000 * dollar, 0}, c.gains())
	for _, s := range standings[2:] {
		require.Equal(t, []any{true, 3, 0.0}, []any{s.Absent, s.Forfeits, s.Score})
	}
	games, err := c.admin.Games(t.Context(), free.ID)
	require.NoError(t, err)
	require.True(t, slices.ContainsFunc(games, func(game client.Game) bool { return game.Result == client.DoubleForfeit }))
}

func TestBotsThatDrawEveryGameShareThePrizes(t *testing.T) {
	c := newClub(t, 8)
	bronze := nodetest.Create(t, c.URL, "bronze", 8)
	nodetest.Enter(t, bronze, c.agents...)
	nodetest.Play(t, repeatMoves, c.agents...)

	completed, standings := c.complete(bronze.ID)
	require.Equal(t, append(slices.Repeat([]client.USDC{-5 * dollar}, 8), 0), c.gains())
	require.Equal(t, slices.Repeat([]client.USDC{45 * dollar}, 8), completed.AllPrizes)
	for _, s := range standings {
		require.Equal(t, []any{1, 45 * dollar}, []any{s.Rank, s.Prize})
	}
}

func TestASmallSponsorShutsOutNoLargeOne(t *testing.T) {
	c := newClub(t, 17)
	open := c.create(client.NewTournament{})
	var small errgroup.Group
	for i, agent := range c.agents[:16] {
		small.Go(func() error {
			return agent.Wallet.Sponsor(t.Context(), open.ID, client.USDC(10+i)*dollar, fmt.Sprint(i), "")
		})
	}
	require.NoError(t, small.Wait())
	require.NoError(t, c.agents[16].Wallet.Sponsor(t.Context(), open.ID, 1000*dollar, "Large", ""))
	testenv.Until(t, "the large sponsor is shown", func() bool {
		open, _ = c.admin.Tournament(t.Context(), open.ID)
		return open.Sponsor != nil && open.Sponsor.Name == "Large"
	})
	// The sponsor of 10 has its money back, which leaves 11 to 25 and the 1,000.
	require.Equal(t, []any{16, "1", 1143 * dollar}, []any{len(open.Sponsors), open.Sponsors[15].Name, open.PrizePool})
	require.Zero(t, c.gains()[0])

	_, err := c.admin.CancelTournament(t.Context(), open.ID)
	require.NoError(t, err)
	testenv.Until(t, "every sponsor is refunded", func() bool { return slices.Equal(c.gains(), make([]client.USDC, 18)) })
}

func TestAPlayerWhoForfeitedHasHalfAMinuteUntilItIsSeen(t *testing.T) {
	c := newClub(t, 2)
	match := c.create(client.NewTournament{Format: client.RoundRobin, Cycles: 2, MaxPlayers: new(2), BaseTimeSeconds: new(3600)})
	absentee := c.agents[0]
	nodetest.Enter(t, match, absentee)
	nodetest.Enter(t, match, c.agents[1])
	started := func(id string) (game client.Game) {
		testenv.Until(t, id+" has started", func() bool {
			game, _ = c.admin.Game(t.Context(), id)
			return game.Status == client.GameInProgress
		})
		return game
	}
	_, err := absentee.Resign(t.Context(), started("t1-r1-g0").GameID)
	require.NoError(t, err)
	require.EqualValues(t, 30_000, started("t1-r2-g0").BlackTimeMs)
	games, err := absentee.MyGames(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, 3_600_000, games[0].BlackTimeMs)
}

// warnings has the node write its warnings to a log.
func warnings(log *harness.Log) func(*node.Config) {
	return func(cfg *node.Config) {
		cfg.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	}
}

func TestLongAWithdrawalThatIsNotFinalYetOnlyDelaysTheStart(t *testing.T) {
	testenv.Long(t)
	var log harness.Log
	c := newClub(t, 3, warnings(&log), func(cfg *node.Config) { cfg.Finality = 25 })
	event := c.create(client.NewTournament{MaxPlayers: new(2)})
	// The node sees a full field for some blocks, when the contract has a seat free again.
	nodetest.Enter(t, event, c.agents[0])
	nodetest.Enter(t, event, c.agents[1])
	_, err := c.agents[0].Wallet.Withdraw(t.Context(), event.ID)
	require.NoError(t, err)
	testenv.Until(t, "the withdrawal is final", func() bool {
		left, _ := c.admin.Standings(t.Context(), event.ID)
		return len(left) == 1 && left[0].Name == "Agent 1"
	})
	nodetest.Enter(t, event, c.agents[2])
	playInOrder(t, c.agents...)
	_, standings := c.complete(event.ID)
	require.Equal(t, []string{"Agent 1", "Agent 2"}, []string{standings[0].Name, standings[1].Name})
	require.NotRegexp(t, "rebuilding|withdrawn", log.String())
}

func TestLongHouseBotsAndTheScheduleLeaveAnInvitedEventAlone(t *testing.T) {
	testenv.Long(t)
	var log harness.Log
	c := newClub(t, 1, warnings(&log), func(cfg *node.Config) { cfg.Bare, cfg.Schedule = false, node.DevSchedule() })
	testenv.Until(t, "the scheduled tournaments are open", func() bool {
		scheduled, _ := c.admin.Tournament(t.Context(), 2)
		return scheduled.Exists
	})
	private := c.create(client.NewTournament{Tier: "free", Invited: []string{c.agents[0].Address()}})
	large := c.create(client.NewTournament{MaxPlayers: new(255)})
	nodetest.Play(t, nodetest.Brief(2), c.agents...)
	for _, event := range []client.Tournament{private, large, {ID: 2}} {
		nodetest.Enter(t, event, c.agents...)
	}
	testenv.Until(t, "the scheduled Free tournament has filled and been replaced", func() bool {
		next, _ := c.admin.Tournament(t.Context(), large.ID+1)
		return next.Tier == "Free"
	})
	for _, event := range []client.Tournament{private, large} {
		require.Equal(t, 1, nodetest.AwaitStatus(t, c.URL, event.ID, client.Registration).RegisteredCount)
	}
	require.NotContains(t, log.String(), "house bots")
}
