package gateway

import (
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	maxBodyBytes = web.MaxBodyBytes
	defaultPage  = 50
	maxPage      = 200
	// The gateway remembers this many tokens, and none that is padded past this size.
	maxKeptTokens, maxKeptTokenBytes = 16_384, 512
)

// route answers a request with a document, or with a value to be sent as JSON.
type route func(*request) (any, error)

// document is an answer that is not JSON.
type document struct{ contentType, body string }

type request struct {
	*web.Request
	// caller is nil without a good token, and then noCaller says why.
	caller   *caller
	noCaller error
}

// caller is whoever sent a token that this node issued.
type caller struct {
	auth.Session
	wallet string
}

func (g *Gateway) handle(serve route) http.Handler {
	return g.api.Handle(func(plain *web.Request) (any, error) {
		r := &request{Request: plain, noCaller: errNoToken}
		if token, ok := r.Bearer(); ok {
			r.caller, r.noCaller = g.identify(token)
		}
		if g.requests != nil && !g.requests.Allow(g.allowance(r)) {
			return nil, errRateLimited
		}
		if r.caller != nil {
			g.cfg.Engine.See(r.caller.wallet)
		}
		answer, err := serve(r)
		if doc, ok := answer.(document); ok {
			answer = web.Document{ContentType: doc.contentType, Body: []byte(doc.body)}
		}
		return answer, err
	})
}

// identify reads a token. Checking its signature for every move would cost as much as the chess does.
func (g *Gateway) identify(token string) (*caller, error) {
	if known, ok := g.callers.Get(token); ok && known.Expired == !time.Now().Before(known.ExpiresAt) {
		return known, nil
	}
	session, err := g.cfg.Auth.Session(strings.TrimSpace(token))
	if err != nil {
		return nil, err
	}
	who := &caller{Session: session, wallet: session.Wallet.Hex()}
	if len(token) <= maxKeptTokenBytes {
		g.callers.Add(strings.Clone(token), who)
	}
	return who, nil
}

// allowance names the bucket that a request draws on. Whatever a player needs has a bucket apart from
// its address's, so that a flood from the same address cannot keep it from moving.
func (g *Gateway) allowance(r *request) string {
	if r.caller != nil && g.inTournamentGame(r.caller.wallet) {
		return r.caller.wallet
	}
	address := r.Address()
	if strings.HasPrefix(r.URL.Path, "/api/auth/") {
		return address + " auth"
	}
	if text := r.PathValue("gameId"); text != "" && r.Method == http.MethodGet && !strings.HasSuffix(r.URL.Path, "/pgn") {
		if id, err := tournament.ParseGameID(text); err == nil && g.cfg.Engine.Live(catalog.IDOf(id)) != nil {
			return address + " " + id.String()
		}
	}
	return address
}

// wallet reads a body that names a wallet and nothing else.
func (r *request) wallet() (common.Address, error) {
	var body struct{ Wallet string }
	if err := r.Decode(&body, web.Required); err != nil {
		return common.Address{}, err
	}
	return parseWallet(body.Wallet)
}

// page reads the parameters of a list that is sorted by falling id.
func (r *request) page() (limit int, before int64, err error) {
	size, err := r.Number("limit", defaultPage, 1, maxPage)
	if err != nil {
		return 0, 0, err
	}
	before, err = r.Number("before", math.MaxInt64, 1, math.MaxInt64)
	return int(size), before, err
}

func parseWallet(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	if !common.IsHexAddress(text) {
		return common.Address{}, refuse(http.StatusBadRequest, "invalid_wallet",
			"a wallet is 0x and 40 hex digits, which %.50q is not", text)
	}
	return common.HexToAddress(text), nil
}

func parseTournamentID(text string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || id < 0 {
		return 0, notFound("there is no tournament %.40q: an id is a number such as 1", text)
	}
	return id, nil
}
