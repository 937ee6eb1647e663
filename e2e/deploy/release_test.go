package deploy_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The recording's README lists what it holds. Its first account has every role but the treasury.
const (
	recording = "../tournament/testdata/releases/abb91df-sqlite"

	oldOperator, oldTreasury, referrer, referred, bettor, oldOwner = 0, 1, 2, 3, 7, 9

	liveID, openID = 3, 4
	resultsURI     = "https://chess.example.org"
)

// release is a deployment of abb91df with its node's data. It has a tournament in play, and a sponsored one that
// takes entries.
type release struct {
	*rig
	old  protocol.Deployment
	data string
	// tokens are those that the release issued, by wallet.
	tokens map[string]string
}

// newRelease turns the recorded `dev` directory into what `deploy` and `serve` of the same release leave.
func newRelease(t *testing.T) *release {
	r := &release{rig: &rig{t: t, out: filepath.Join(t.TempDir(), "live.json")}, data: t.TempDir()}
	files, err := zip.OpenReader(recording + ".zip")
	require.NoError(t, err)
	defer files.Close()
	require.NoError(t, os.CopyFS(r.data, files))
	url, stop, err := devchain.Start(devchain.Config{
		Listen: "127.0.0.1:0", ChainID: 31337, BlockTime: 500 * time.Millisecond, Dir: filepath.Join(r.data, "chain"),
	})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, stop()) })
	r.url = url
	r.client, err = ethclient.Dial(url)
	require.NoError(t, err)
	t.Cleanup(r.client.Close)
	r.writeOldFile()

	db, err := store.Open(t.Context(), r.data)
	require.NoError(t, err)
	defer db.Close()
	identity := fmt.Sprintf("the contract %s on chain 31337", r.old.Tournament)
	require.NoError(t, db.Exec(t.Context(), `UPDATE settings SET value = $1 WHERE name = 'chain'`, identity))

	r.transact(oldOperator, protocol.Call{To: r.old.Betting, Data: calldata("setVig(uint16)", big.NewInt(250))})
	r.transact(oldOperator, r.old.SetResultsBaseURI(resultsURI))
	terms := tournament.DefaultTerms(tournament.Legends)
	terms.MinPlayers, terms.MaxPlayers, terms.RegistrationDeadline = 4, 4, r.now()+24*3600
	r.transact(oldOperator, r.old.CreateTournament(terms))
	r.enter(referrer)
	r.transact(bettor, r.old.USDCToken().Approve(r.old.Tournament, usdc(40)))
	r.transact(bettor, r.old.Sponsor(openID, usdc(40), "Patron", ""))
	return r
}

func (r *release) writeOldFile() {
	var recorded struct {
		Tokens  map[string]string
		Answers []struct{ Path, Body string }
	}
	readJSON(r.t, recording+".json", &recorded)
	r.tokens = recorded.Tokens
	file := map[string]any{"format": 1, "chainId": 31337, "sources": "live.sources.json"}
	for _, answer := range recorded.Answers {
		if answer.Path == "/api/config" {
			var cfg struct {
				Contracts       json.RawMessage
				DeployedAtBlock int
			}
			require.NoError(r.t, json.Unmarshal([]byte(answer.Body), &cfg))
			require.NoError(r.t, json.Unmarshal(cfg.Contracts, &file))
			file["block"] = cfg.DeployedAtBlock
		}
	}
	text, err := json.Marshal(file)
	require.NoError(r.t, err)
	require.NoError(r.t, os.WriteFile(r.out, text, 0o600))
	r.old, err = deploy.ReadFile(r.out)
	require.NoError(r.t, err)
}

func (r *release) now() int64 {
	head, err := r.client.HeaderByNumber(r.t.Context(), nil)
	require.NoError(r.t, err)
	return int64(head.Time)
}

func (r *release) transact(account int, call protocol.Call) {
	r.t.Helper()
	signer := bind.NewKeyedTransactor(devchain.Key(account), big.NewInt(31337))
	signer.GasLimit = 1_000_000
	parsed, err := bindings.ChessBotsTournamentMetaData.ParseABI()
	require.NoError(r.t, err)
	tx, err := bind.NewBoundContract(call.To, *parsed, r.client, r.client, r.client).RawTransact(signer, call.Data)
	require.NoError(r.t, err)
	var receipt *types.Receipt
	testenv.Until(r.t, "the transaction is mined", func() bool {
		receipt, _ = r.client.TransactionReceipt(r.t.Context(), tx.Hash())
		return receipt != nil
	})
	require.Equal(r.t, types.ReceiptStatusSuccessful, receipt.Status)
}

func (r *release) enter(account int) {
	r.transact(account, r.old.USDCToken().Approve(r.old.Tournament, usdc(500)))
	r.transact(account, r.old.Enter(openID))
}

// separateOwner gives the ownership to a key that is not the operator's.
func (r *release) separateOwner() {
	r.transact(oldOperator, protocol.Call{To: r.old.Tournament, Data: calldata("transferOwnership(address)", at(oldOwner))})
	r.transact(oldOwner, protocol.Call{To: r.old.Tournament, Data: calldata("acceptOwnership()")})
}

// serve starts today's node on the release's data.
func (r *release) serve(flags ...string) *harness.Node {
	key := filepath.Join(r.t.TempDir(), "password")
	require.NoError(r.t, os.WriteFile(key, []byte("password"), 0o600))
	n := harness.NewNode(r.t, append([]string{
		"serve", "--deployment", r.out, "--keystore", r.keystore(oldOperator), "--password-file", key,
		"--rpc", r.url, "--rpc-budget", "0", "--finality", "0", "--move-interval", "0", "--betting-window", "0",
	}, flags...)...)
	n.Args = append(n.Args, "--data", r.data)
	n.Restart()
	return n
}

func (r *release) status(id int64) tournament.Status {
	info, err := r.old.GetTournament(id).Read(r.t.Context(), r.client)
	require.NoError(r.t, err)
	return tournament.Status(info.Status)
}

// requireHandedOver checks the chain and the file after an upgrade by an owner, and returns the new deployment.
func (r *release) requireHandedOver(owner int) protocol.Deployment {
	t, old := r.t, r.old
	t.Helper()
	d, err := deploy.ReadFile(r.out)
	require.NoError(t, err)
	want := old
	want.LastTournament = openID
	require.Equal(t, &want, d.Previous)
	require.Equal(t, "live.sources.json", r.record().Replaced.Sources)
	require.FileExists(t, filepath.Join(filepath.Dir(r.out), "live.2.sources.json"))
	require.NoDirExists(t, r.out+".progress")
	for _, link := range []struct {
		contract common.Address
		view     string
		want     common.Address
	}{
		{old.Tournament, "owner()", common.Address{}}, {old.Tournament, "operator()", d.Tournament},
		{d.Tournament, "owner()", at(owner)}, {d.Tournament, "operator()", at(oldOperator)},
		{d.Tournament, "treasury()", at(oldTreasury)}, {d.Tournament, "previous()", old.Tournament},
		{d.Tournament, "usdc()", old.USDC}, {d.Tournament, "staking()", old.Staking}, {d.Tournament, "buyback()", old.Buyback},
		{d.Betting, "tournament()", d.Tournament},
	} {
		require.Equal(t, link.want, r.address(link.contract, link.view), link.view)
	}
	require.EqualValues(t, openID+1, r.number(d.Tournament, "firstTournamentId()").Int64())
	require.EqualValues(t, 250, r.number(d.Betting, "vigBps()").Int64())
	uri, err := d.ResultsBaseURI().Read(t.Context(), r.client)
	require.NoError(t, err)
	require.Equal(t, resultsURI, uri)

	require.Equal(t, tournament.Cancelled, r.status(openID))
	for _, account := range []int{referrer, bettor} {
		require.Zero(t, r.number(old.Tournament, "refundOf(uint256,address)", big.NewInt(openID), at(account)).Sign())
	}
	// The upgrade counts from the contract's state, and this from its logs.
	credited := crypto.Keccak256Hash([]byte("ReferralCredited(uint256,address,address,uint256)"))
	bonuses, err := r.client.FilterLogs(t.Context(), ethereum.FilterQuery{
		FromBlock: common.Big0, Addresses: []common.Address{old.Tournament}, Topics: [][]common.Hash{{credited}},
	})
	require.NoError(t, err)
	require.NotEmpty(t, bonuses)
	require.EqualValues(t, len(bonuses), r.number(d.Tournament, "referralsUsed(address)", at(referred)).Int64())
	return d
}

// finishLiveGame mates with the tokens that the release issued.
func (r *release) finishLiveGame(url string) {
	const id = "t3-r2-g0"
	game, err := client.New(url, nil).Game(r.t.Context(), id)
	require.NoError(r.t, err)
	for i, wallet := range []string{game.White, game.Black} {
		move := client.MoveRequest{Move: strings.Fields("g4 Qh4#")[i]}
		leaguetest.At(r.t, url).OK("POST /api/game/"+id+"/move", r.tokens[wallet], move)
	}
}

func (r *release) keystore(account int) string {
	saved, err := keystore.NewKeyStore(r.t.TempDir(), 2, 1).ImportECDSA(devchain.Key(account), "password")
	require.NoError(r.t, err)
	return saved.URL.Path
}
