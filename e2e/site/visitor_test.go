package site_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"html"
	"io"
	"math/big"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/site/money"
)

var tags = regexp.MustCompile(`(<[^>]*>|\s)+`)

// read returns a page's status, and its text without the markup.
func (d *driver) read(path string) (int, string) {
	response, err := http.Get(d.url + path)
	require.NoError(d.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(d.t, err)
	require.NotContains(d.t, string(body), "<img src=x")
	return response.StatusCode, html.UnescapeString(tags.ReplaceAllString(string(body), " "))
}

func (d *driver) awaitText(path, text string) {
	testenv.Until(d.t, path+" says "+text, func() bool {
		status, page := d.read(path)
		require.Equal(d.t, http.StatusOK, status, page)
		return strings.Contains(page, text)
	})
}

// runCommandOn starts the bot that a page gives the command for, with an agent's wallet.
func (d *driver) runCommandOn(path string, who *nodetest.Agent) {
	testenv.Program(d.t, "stockfish")
	_, page := d.read(path)
	command := regexp.MustCompile(`chessbots bot( --\S+ \S+)+`).FindString(page)
	cmd := harness.Command(d.t, strings.Fields(command)[1:]...)
	cmd.Env = append(cmd.Env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(who.Key)))
	harness.Start(d.t, cmd)
}

// plan asks for a form's plan as a browser does. The form is written as a query.
func (d *driver) plan(who *nodetest.Agent, form string) money.Plan {
	chain, err := ethclient.Dial(d.config.RPCURL)
	require.NoError(d.t, err)
	defer chain.Close()
	request := money.Request{Fields: map[string]string{}, Wallet: new(common.HexToAddress(who.Address()))}
	fields, err := url.ParseQuery(form)
	require.NoError(d.t, err)
	for name := range fields {
		request.Fields[name] = fields.Get(name)
	}
	for {
		body, err := json.Marshal(request)
		require.NoError(d.t, err)
		response, err := http.Post(d.url+"/site/plan", "application/json", bytes.NewReader(body))
		require.NoError(d.t, err)
		var plan money.Plan
		require.NoError(d.t, errors.Join(json.NewDecoder(response.Body).Decode(&plan), response.Body.Close()))
		if plan.Reads == nil {
			return plan
		}
		for _, call := range plan.Reads {
			message := ethereum.CallMsg{From: *request.Wallet, To: &call.To, Data: call.Data}
			result, err := chain.CallContract(d.t.Context(), message, nil)
			if refusal, reverted := errors.AsType[rpc.DataError](err); reverted {
				result = common.FromHex(refusal.ErrorData().(string))
			}
			request.Answers = append(request.Answers, money.Answer{Call: call, Result: result, Reverted: err != nil})
		}
	}
}

// send signs a call, and waits for it to be mined.
func (d *driver) send(who *nodetest.Agent, call money.Call) {
	chain, err := ethclient.Dial(d.config.RPCURL)
	require.NoError(d.t, err)
	defer chain.Close()
	contract := bind.NewBoundContract(call.To, abi.ABI{}, chain, chain, chain)
	tx, err := contract.RawTransact(bind.NewKeyedTransactor(who.Key, big.NewInt(31337)), call.Data)
	require.NoError(d.t, err)
	testenv.Until(d.t, "the call is mined", func() bool {
		_, err := chain.TransactionReceipt(d.t.Context(), tx.Hash())
		return err == nil
	})
}

// claim signs a plan of one step, and returns what it brought.
func (d *driver) claim(who *nodetest.Agent, form string) client.USDC {
	plan := d.plan(who, form+"&owner="+who.Address())
	require.Len(d.t, plan.Steps, 1, plan.Refusal)
	before := harness.Balance(d.t, d.config, who.Address())
	d.send(who, plan.Steps[0].Call)
	return harness.Balance(d.t, d.config, who.Address()) - before
}
