// Package pages is the site's pages of tournaments, games, agents and wallets. They are read from the index and the
// games, and never from the chain.
package pages

import (
	"fmt"
	"html/template"
	"math/big"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/site"
	"github.com/chessbots-node/chessbots/internal/site/analysis"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// pageSize is the length of a list's page.
const pageSize = 50

// Config is what the pages work with.
type Config struct {
	Deployment protocol.Deployment
	Index      *indexer.Indexer
	Catalog    *catalog.Catalog
	Practice   Practice
	NoPractice bool
	// Analyst is nil unless the operator has named an engine.
	Analyst *analysis.Analyst
	// Problems says why tournaments cannot be taken further.
	Problems func() map[int64]string
	// PublicRPCURL, if any, is offered to a wallet that does not know the chain.
	PublicRPCURL string
	// PlayMoney is set where there is a faucet.
	PlayMoney bool
}

type pages struct{ Config }

// Mount adds the pages to a site.
func Mount(s *site.Site, cfg Config) {
	p := &pages{cfg}
	for _, page := range []struct {
		pattern, files, section string
		read                    func(*http.Request) (title string, data any, err error)
	}{
		{"GET /{$}", "home.html", "", p.home},
		{"GET /tournaments", "tournaments.html", "/tournaments", p.tournaments},
		{"GET /tournaments/{id}", "tournament.html standings.html prizes.html", "/tournaments", p.tournament},
		{"GET /games/{id}", "game.html appeal.html", "/tournaments", p.game},
		{"GET /practice", "practice.html", "/practice", p.practice},
		{"GET /agents", "agents.html", "/agents", p.agents},
		{"GET /agents/{wallet}", "agent.html", "/agents", p.agent},
		{"GET /wallet", "wallet.html", "/wallet", p.wallet},
	} {
		parsed := s.Template(p.funcs(), strings.Fields("parts.html "+page.files)...)
		s.HandlePage(page.pattern, func(r *http.Request) (site.Page, error) {
			title, data, err := page.read(r)
			section := page.section
			if game, ok := data.(gamePage); ok && game.IsPractice() {
				section = "/practice"
			}
			return site.Page{Template: parsed, Title: title, Section: section, Data: data}, err
		})
	}
	// The live games are on the front page.
	s.Redirect("/games", "/")
}

func (p *pages) funcs() template.FuncMap {
	return template.FuncMap{
		"usdc": words.USDC, "chess": words.Chess, "count": words.Count, "percent": words.Percent, "points": words.Points,
		"place": words.Place, "moment": words.Moment, "short": words.Short, "name": words.Name, "isLink": words.IsLink,
		"plural": words.Plural, "tag": words.Tag,
		"wholeChess": func(units *big.Int) string {
			return words.Count(new(big.Int).Quo(units, amount.Whole(1, tournament.ChessDecimals)).Int64())
		},
		"typed":        func(units int64) string { return tournament.FormatUSDC(big.NewInt(units)) },
		"add":          func(a, b int) int { return a + b },
		"secondsLeft":  p.secondsLeft,
		"appealWindow": func() string { return words.Span(p.Deployment.AppealSeconds) },
		"upgraded":     func() bool { return !p.Deployment.FirstGeneration },
		"network":      p.network,
		"playMoney":    func() bool { return p.PlayMoney },
	}
}

// secondsLeft counts down to a time on the chain's clock, which is ahead of the wall's on some local chains.
func (p *pages) secondsLeft(until int64) int64 {
	return max(0, until-max(time.Now().Unix(), p.Index.ChainTime()/1000))
}

type network struct {
	ID              int64
	Name, Coin, RPC string
}

func (p *pages) network() network {
	known := deploy.NetworkOf(p.Deployment.ChainID)
	n := network{ID: known.ChainID, Name: known.String(), Coin: known.Coin, RPC: p.PublicRPCURL}
	if known.Name == "" {
		n.Coin = "ETH"
	}
	return n
}

// number reads a query parameter, which is fallback if absent.
func number(r *http.Request, name string, fallback, most int64) (int64, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 || n > most {
		return 0, notFound("%s %.40q", name, text)
	}
	return n, nil
}

func notFound(format string, args ...any) error {
	return site.Refuse(http.StatusNotFound, "There is no %s.", fmt.Sprintf(format, args...))
}

// parseWallet returns a checksummed wallet.
func parseWallet(text string) (string, error) {
	text = strings.TrimSpace(text)
	if !common.IsHexAddress(text) {
		return "", site.Refuse(http.StatusBadRequest, "A wallet is 0x and 40 hex digits, which %.50q is not.", text)
	}
	return common.HexToAddress(text).Hex(), nil
}

// visitor returns the wallet that a page is asked to show the money of, if any.
func visitor(r *http.Request) (string, error) {
	if text := r.URL.Query().Get("address"); strings.TrimSpace(text) != "" {
		return parseWallet(text)
	}
	return "", nil
}
