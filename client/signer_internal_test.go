package client

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

func TestAGatewayDoesNotChooseTheEndpointOfAKnownChain(t *testing.T) {
	const public, remote, local = "https://rpc.monad.xyz", "https://gateway.example", "http://127.0.0.1:8545"
	for _, c := range []struct {
		chainID                      int64
		gateway, named, stated, want string
	}{
		{143, remote, remote, "", public},
		{143, remote, local, "", public},
		{143, local, remote, "", public},
		{143, remote, "", "", public},
		{143, remote, remote, local, local},
		{143, local, local, "", local},
		{7, remote, remote, "", remote},
	} {
		require.Equal(t, c.want, Trust{RPCURL: c.stated}.endpoint(c.gateway, Config{ChainID: c.chainID, RPCURL: c.named}), c)
	}
}

// IsUnfinishedEntry is for the tests that have a node, which this package's own cannot import.
func (c *Client) IsUnfinishedEntry(ctx context.Context, id int64) bool {
	return newSigner(ctx, c, Trust{}, nil).isUnfinishedEntry(ctx, id)
}

// PrepareWatch is for the same tests.
func (c *Client) PrepareWatch(ctx context.Context, w *Wallet, id int64) error {
	_, err := newTournamentWatch(ctx, newSigner(ctx, c, Trust{}, nil), w, id)
	return err
}

// PrepareGame is for the same tests.
func (c *Client) PrepareGame(ctx context.Context, w *Wallet, id tournament.GameID) error {
	t, err := newTournamentWatch(ctx, newSigner(ctx, c, Trust{}, nil), w, id.Tournament)
	if err == nil {
		_, err = openSignedGame(ctx, t, id)
	}
	return err
}

// Follow is for the same tests.
func (c *Client) Follow(ctx context.Context, w *Wallet, trust Trust, id int64) error {
	s := newSigner(ctx, c, trust, nil)
	defer s.close()
	_, err := s.follow(ctx, w, id)
	return err
}

// The gateway refuses everything, and the chain shows no entry.
func TestABotWaitsForASavedEntryUntilItIsOverdue(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct{ Method string }
		_ = json.NewDecoder(r.Body).Decode(&call)
		result, isRPC := map[string]string{
			"eth_chainId": `"0x7"`, "eth_getBlockByNumber": `{"number": "0x1"}`, "eth_call": `"` + common.Hash{}.Hex() + `"`,
		}[call.Method]
		if !isRPC {
			http.Error(w, `{"error": "Go away.", "code": "forbidden"}`, http.StatusForbidden)
			return
		}
		fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": 1, "result": %s}`, result)
	}))
	defer server.Close()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	bot := Bot{Gateway: server.URL, Key: key, Trust: Trust{Dir: t.TempDir()}, Join: []string{"1"}}
	bot.Player = func(context.Context, Game) (string, error) { return "", ErrResign }
	files, cfg := entryFiles{New(server.URL, key), bot.Trust}, Config{ChainID: 7, RPCURL: server.URL}
	entry := savedEntry{Gateway: server.URL, Config: cfg, Tournament: 1, SavedAt: time.Now().Add(time.Second - minedWithin)}
	require.NoError(t, jsonfile.Write(filepath.Join(files.dir(cfg, 1), entryFile), entry))

	require.ErrorContains(t, bot.Run(t.Context()), "Go away")
	require.Greater(t, time.Since(entry.SavedAt), minedWithin)
	require.Error(t, bot.Run(t.Context()))
	require.NoDirExists(t, files.dir(cfg, 1))
}

func TestEachRefusalThatCostGasDoublesTheWaitForTheNode(t *testing.T) {
	for paidRefusals, want := range []time.Duration{6 * time.Second, 11 * time.Second, 21 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			watch, began := &tournamentWatch{wallet: &Wallet{}, interval: time.Second}, time.Now()
			for !watch.nodeIsLate(paidRefusals) {
				time.Sleep(time.Second)
			}
			require.Equal(t, want, time.Since(began))
		})
	}
}

func TestAnAppealShortensTheWaitThatIsUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, began := &signedGame{tournamentWatch: &tournamentWatch{interval: 6 * time.Second}}, time.Now()
		ctx, stop := context.WithTimeout(t.Context(), 7200*time.Millisecond)
		defer stop()
		time.AfterFunc(6100*time.Millisecond, func() { g.update(func() { g.appeal.Phase = signed.Open }) })
		var readAtMs []int64
		g.watchChain(ctx, func() { readAtMs = append(readAtMs, time.Since(began).Milliseconds()) })
		require.Equal(t, []int64{6000, 6500, 7000}, readAtMs)
	})
}

func TestOnlyAChainThatStaysBehindTurnsTheClockBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var clock chainClock
		see := func(seconds int64) int64 {
			clock.see(chain.Block{Hash: common.BigToHash(big.NewInt(seconds)), Time: seconds})
			return clock.nowMs()
		}
		require.EqualValues(t, 1_000_000, see(1000))
		time.Sleep(6 * time.Second)
		require.EqualValues(t, 1_006_000, see(1001))
		require.EqualValues(t, 1_006_000, see(998))
		require.EqualValues(t, 1001, clock.head().Time)
		time.Sleep(maxLag)
		require.EqualValues(t, 1_051_500, see(1050))
	})
}

func TestNoEventOfAWatchedTournamentEscapesTheSigner(t *testing.T) {
	s := newSigner(t.Context(), nil, Trust{}, nil)
	s.watches[1] = &tournamentWatch{}
	for data, taken := range map[string]bool{
		`{"gameId":"t1-r1-g0","uci":5}`:                true,
		`{"receipt":{"gameId":1},"gameId":"t1-r1-g0"}`: true,
		`{"GAMEID":" T1-R1-G0 ","tournamentId":2}`:     true,
		`{"tournamentId":"x","gameId":"t1-r1-g0"}`:     true,
		`{"gameId":"t1-r1-g0","gameId":5}`:             true,
		`{"gameId":"t01-r1-g0","tournamentId":1}`:      true,
		`{"gameId":"t2-r1-g0","tournamentId":2}`:       false,
	} {
		require.Equal(t, taken, s.take(Event{Name: "game:ended", Data: []byte(data)}), data)
	}
}

func TestInventedGamesDoNotTakeThePlayerFromASigner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var thinking atomic.Int64
		s := newSigner(t.Context(), nil, Trust{}, func(ctx context.Context, _ Game) (string, error) {
			thinking.Add(1)
			defer thinking.Add(-1)
			<-ctx.Done()
			return "", ctx.Err()
		})
		defer s.close()
		s.unsigned.Store(int64(2), time.Now())
		for i := range 30 {
			id := fmt.Sprintf([]string{"x%d", "t1-r1-g%d", "t2-r1-g%d"}[i%3], i)
			ctx, stop := context.WithCancel(s.ctx)
			s.running.Go(func() {
				defer stop()
				_, _ = s.thinkUnsigned(ctx, Game{GameInfo: GameInfo{GameID: id, TournamentID: 2}})
			})
		}
		settled := func() int64 {
			time.Sleep(time.Second)
			synctest.Wait()
			return thinking.Load()
		}
		require.EqualValues(t, 30, settled())
		s.mu.Lock()
		s.watches[1] = &tournamentWatch{}
		s.mu.Unlock()
		require.EqualValues(t, 1, settled(), "one game of the unsigned tournament goes on")
		s.forget(s.watch(1))
		require.EqualValues(t, 30, settled())
	})
}

func TestAPlayerWhoComesLateDoesNotBlameTheNodeForItsClock(t *testing.T) {
	g := &signedGame{tournamentWatch: &tournamentWatch{}, path: filepath.Join(t.TempDir(), "game.json")}
	g.cfg.Board = signed.Board{StartsAt: 1000, BaseSeconds: 300}
	g.clock.see(chain.Block{Hash: common.Hash{1}, Time: 1060})
	require.NoError(t, g.load())
	require.GreaterOrEqual(t, g.seat.State().SpentMs, int64(60_000))
}

func TestAPractisingPlayerIsNotShownAGameUnderASignedOnesID(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSigner(t.Context(), nil, Trust{}, func(context.Context, Game) (string, error) { return "e4", nil })
		defer s.close()
		s.wary = false
		s.watches[1] = &tournamentWatch{}
		for id, want := range map[string]string{"p1": "e4", "t1-r1-g0": ""} {
			ctx, stop := context.WithTimeout(s.ctx, time.Minute)
			move, _ := s.thinkUnsigned(ctx, Game{GameInfo: GameInfo{GameID: id}})
			stop()
			require.Equal(t, want, move, id)
		}
	})
}

// besideASignedGame runs an unsigned game's turn while a signed one has a turn every two seconds, which takes one. The
// player thinks about so many games at a time, for a thirtieth of an unsigned clock.
func besideASignedGame(t *testing.T, slots int, clock time.Duration) (unsignedTook, signedWaited time.Duration) {
	busy := make(chan struct{}, slots)
	s := newSigner(t.Context(), nil, Trust{}, func(ctx context.Context, game Game) (string, error) {
		require.False(t, game.Signed.White)
		select {
		case busy <- struct{}{}:
			wait.Sleep(ctx, time.Duration(game.WhiteTimeMs)*time.Millisecond/30, nil)
			<-busy
		case <-ctx.Done():
		}
		return "", ctx.Err()
	})
	s.watches[1] = &tournamentWatch{}
	s.unsigned.Store(int64(2), time.Now().Add(clock))
	s.running.Go(func() {
		for wait.Sleep(s.ctx, time.Second, nil) {
			asked := time.Now()
			s.signedCalls.add(1)
			busy <- struct{}{}
			signedWaited = max(signedWaited, time.Since(asked))
			time.Sleep(time.Second)
			<-busy
			s.signedCalls.add(-1)
		}
	})
	began := time.Now()
	game := Game{GameInfo: GameInfo{GameID: "t2-r1-g0", WhiteTimeMs: clock.Milliseconds()}, Signed: Signers{White: true}}
	_, err := s.thinkUnsigned(s.ctx, game)
	require.NoError(t, err)
	unsignedTook = time.Since(began)
	s.close()
	return unsignedTook, signedWaited
}

func TestASignedGameGoesFirstAndAnUnsignedOneStillMoves(t *testing.T) {
	for slots, slowdown := range map[int]time.Duration{1: 3, 8: 2} {
		for _, clock := range []time.Duration{time.Minute, time.Hour} {
			synctest.Test(t, func(t *testing.T) {
				unsignedTook, signedWaited := besideASignedGame(t, slots, clock)
				require.LessOrEqual(t, signedWaited, minPause)
				require.LessOrEqual(t, unsignedTook, slowdown*clock/30, "%d slots", slots)
			})
		}
	}
}

func TestInventedSignedGamesDoNotUseUpTheEndpoint(t *testing.T) {
	t.Parallel()
	var requests atomic.Int64
	rpc := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		fmt.Fprint(w, `{"jsonrpc":"2.0","id":1,"result":"0x7a69"}`)
	}))
	defer rpc.Close()
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(Config{ChainID: 31337})
	}))
	defer gateway.Close()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	began := time.Now()
	s := newSigner(t.Context(), New(gateway.URL, key), Trust{Dir: t.TempDir(), RPCURL: rpc.URL}, nil)
	var all sync.WaitGroup
	for id := range int64(100) {
		all.Go(func() { _, _ = s.adopt(s.ctx, id) })
	}
	require.Eventually(t, func() bool { return requests.Load() > promptedBurst }, time.Minute, 10*time.Millisecond)
	s.close()
	all.Wait()
	require.LessOrEqual(t, float64(requests.Load()), promptedBurst+promptedRate*time.Since(began).Seconds())
}
