package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	maxBodyBytes = 16 << 10
	defaultPage  = 50
	maxPage      = 200
	// So many tokens are remembered, unless they are padded.
	maxKeptTokens, maxKeptTokenBytes = 16_384, 512
)

// route answers a request with a document, or with a value to be sent as JSON.
type route func(*request) (any, error)

// document is an answer that is not JSON.
type document struct{ contentType, body string }

type request struct {
	*http.Request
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
	return http.HandlerFunc(func(w http.ResponseWriter, httpRequest *http.Request) {
		r := &request{Request: httpRequest}
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if r.noCaller = errNoToken; strings.EqualFold(scheme, "Bearer") {
			r.caller, r.noCaller = g.identify(token)
		}
		var answer any
		err := errRateLimited
		if g.requests == nil || g.requests.Allow(g.allowance(r)) {
			answer, err = serve(r)
		}
		if err != nil {
			Refuse(w, g.refusal(err))
		} else if doc, ok := answer.(document); ok {
			w.Header().Set("Content-Type", doc.contentType)
			w.Header().Set("X-Content-Type-Options", "nosniff")
			_, _ = io.WriteString(w, doc.body)
		} else {
			writeJSON(w, http.StatusOK, answer)
		}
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
	if r.caller != nil && len(g.cfg.Games.LiveOf(r.caller.wallet)) > 0 {
		return r.caller.wallet
	}
	address := g.cfg.Proxies.Address(r.Request)
	if strings.HasPrefix(r.URL.Path, "/api/auth/") {
		return address + " auth"
	}
	if text := r.PathValue("gameId"); text != "" && r.Method == http.MethodGet && !strings.HasSuffix(r.URL.Path, "/pgn") {
		if id, err := tournament.ParseGameID(text); err == nil && g.cfg.Games.Live(id) != nil {
			return address + " " + id.String()
		}
	}
	return address
}

// Refuse sends an error in the gateway's format.
func Refuse(w http.ResponseWriter, refusal *client.Error) {
	switch refusal.Status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	writeJSON(w, refusal.Status, refusal)
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// decode reads the body as a JSON object, whatever its Content-Type. If strict, it refuses unknown fields.
func (r *request) decode(into any, strict bool) error {
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "body_too_large", "a request body is at most %d bytes", maxBodyBytes)
	}
	if err != nil {
		return malformed("the request body could not be read: %v", err)
	}
	return decodeJSON(body, into, strict)
}

func decodeJSON(data []byte, into any, strict bool) error {
	if !strict && json.Unmarshal(data, into) == nil {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if strict {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(into)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.EOF), isMistyped && mistyped.Field == "":
		return malformed("a JSON object is needed here")
	case isMistyped && mistyped.Type.Kind() == reflect.String:
		return malformed("%s has to be a string, not a JSON %s", mistyped.Field, mistyped.Value)
	case isMistyped:
		return malformed("%s has to be a whole number, not a JSON %.40s", mistyped.Field, mistyped.Value)
	case err != nil:
		return malformed("the JSON cannot be read: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return malformed("the JSON cannot be read: more follows the object")
	}
	return nil
}

// wallet reads a body that names a wallet and nothing else.
func (r *request) wallet() (common.Address, error) {
	var body struct{ Wallet string }
	if err := r.decode(&body, false); err != nil {
		return common.Address{}, err
	}
	return parseWallet(body.Wallet)
}

// number reads a query parameter, which is fallback if absent.
func (r *request) number(name string, fallback, least, most int64) (int64, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, malformed("%s has to be a whole number from %d to %d, not %.40q", name, least, most, text)
	}
	return n, nil
}

// page reads the parameters of a list that is sorted by falling id.
func (r *request) page() (limit int, before int64, err error) {
	size, err := r.number("limit", defaultPage, 1, maxPage)
	if err != nil {
		return 0, 0, err
	}
	before, err = r.number("before", math.MaxInt64, 1, math.MaxInt64)
	return int(size), before, err
}

func parseWallet(text string) (common.Address, error) {
	if text = strings.TrimSpace(text); !common.IsHexAddress(text) {
		return common.Address{}, refuse(http.StatusBadRequest, "invalid_wallet", "a wallet is 0x and 40 hex digits, which %.50q is not", text)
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

func parseGameID(text string) (tournament.GameID, error) {
	id, err := tournament.ParseGameID(text)
	if err != nil {
		return id, notFound("there is no game %.40q: an id looks like t1-r1-g0", text)
	}
	return id, nil
}
