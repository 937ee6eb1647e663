package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

// storeFlags say where a node keeps its data.
type storeFlags struct {
	Data     string `type:"path" placeholder:"DIR" help:"The node's files (chessbots/dev or /serve in your data directory)."`
	Database string `placeholder:"URL" help:"postgres://… to use instead of SQLite. Give its password in PGPASSWORD or ~/.pgpass."`
}

// dir returns the data directory of a kind of node.
func (f storeFlags) dir(kind string) string {
	return cmp.Or(f.Data, filepath.Join(xdg.DataHome, "chessbots", kind))
}

// nodeFlags are those of every command that runs a node.
type nodeFlags struct {
	Listen         string        `default:"127.0.0.1:3002" placeholder:"ADDR" help:"Address of the gateway (${default})."`
	PublicURL      string        `placeholder:"URL" help:"Address at which others reach the node. Real money needs it."`
	NodeName       string        `placeholder:"NAME" help:"What your load balancer calls this node, so that players can ask for it."`
	Bare           bool          `help:"Open no tournaments, and run no house bots."`
	MoveInterval   time.Duration `default:"1s" help:"Least time between one player's moves, up to 5s; 0 turns pacing off."`
	Drain          bool          `help:"Finish the tournaments that there are, and open no new ones."`
	NoPractice     bool          `help:"Refuse challenges to practice games."`
	BetOnFree      bool          `help:"Open bet pools in tournaments with no fee too."`
	RateLimit      int           `default:"2000" help:"Requests a second from one address; 0 turns request limits off."`
	TrustedProxies []string      `placeholder:"CIDR" help:"Reverse proxies whose X-Forwarded-For is believed."`
	Admin          []string      `placeholder:"WALLET" help:"Admins besides the owner and the operator."`
	LogLevel       slog.Level    `default:"info" help:"debug, info, warn or error."`
	LogFormat      string        `default:"text" enum:"text,json" help:"text or json."`
	ProfileListen  string        `placeholder:"ADDR" help:"Serve Go's profiles here, under /debug/pprof/. Keep it private."`
	AnalysisEngine string        `placeholder:"PROGRAM" help:"UCI engine, such as stockfish, that evaluates finished games."`
	Casual         casualFlags   `embed:""`
	Arena          arenaFlags    `embed:""`
}

func (f nodeFlags) config() (node.Config, error) {
	cfg := node.Config{
		Listen: f.Listen, PublicURL: strings.TrimSpace(f.PublicURL), ProfileListen: f.ProfileListen, RateLimit: f.RateLimit,
		Bare: f.Bare, Drain: f.Drain, MoveInterval: f.MoveInterval, BetOnFree: f.BetOnFree, NoPractice: f.NoPractice,
		AnalysisEngine: strings.TrimSpace(f.AnalysisEngine), Arena: f.Arena.config(), Log: newLogger(f.LogLevel),
		NodeName: strings.ToLower(strings.TrimSpace(f.NodeName)),
	}
	if f.LogFormat == "json" {
		cfg.Log = slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: f.LogLevel}))
	}
	for _, text := range f.Admin {
		admin, err := parseAddress("--admin", text)
		if err != nil {
			return cfg, err
		}
		cfg.Admins = append(cfg.Admins, admin)
	}
	var err error
	if cfg.Casual, err = f.Casual.config(); err != nil {
		return cfg, err
	}
	cfg.Proxies, err = limit.ParseProxies(f.TrustedProxies)
	return cfg, err
}

func newLogger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}

func parseAddress(flag, text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	if !common.IsHexAddress(text) {
		return common.Address{}, fmt.Errorf("%s %q is not an address, which is 0x and 40 hex digits", flag, text)
	}
	return common.HexToAddress(text), nil
}
