package node

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
)

const (
	maxBettingWindow = time.Hour
	maxMoveInterval  = 5 * time.Second
)

// Config describes a node.
type Config struct {
	DataDir string
	// Database is a PostgreSQL URL. Without one, the node keeps a SQLite file in DataDir.
	Database string
	Listen   string
	// PublicURL is how others reach the node. It follows from Listen if empty.
	PublicURL string
	// PeerURL is how the other nodes of its database reach it. It follows from Listen if empty.
	PeerURL string
	// NodeName is what a load balancer calls it, if anything.
	NodeName string
	// ProfileListen, if set, is the address of Go's profiles.
	ProfileListen string
	// RPC is the address of a play-money node's chain. Without one, it runs the embedded chain.
	RPC      string
	Finality chain.Finality
	// Poll is how often the chain is asked for news.
	Poll time.Duration

	MoveInterval  time.Duration
	BettingWindow time.Duration
	BetOnFree     bool
	RateLimit     int
	Proxies       limit.Proxies
	Admins        []common.Address
	// Bare opens no tournaments and runs no house bots.
	Bare     bool
	Schedule schedule.Schedule
	// Drain finishes the tournaments that there are, and opens no new ones.
	Drain bool
	// NoPractice refuses challenges.
	NoPractice bool
	// AnalysisEngine, if set, is the UCI engine that evaluates finished games for the site.
	AnalysisEngine string

	// Real is nil for a node with play money.
	Real   *Real
	Dev    Dev
	Casual Casual
	Arena  Arena

	Log *slog.Logger
	// Ready is called once the node serves.
	Ready func(Info)
}

// Real is what only a node on an existing deployment has.
type Real struct {
	Deployment protocol.Deployment
	Key        *ecdsa.PrivateKey
	// RPC lists the node's own endpoints, which share RPCBudget requests a second. PublicRPC is the one it tells of.
	// On a known chain, either may be left to the chain's public endpoint.
	RPC       []string
	RPCBudget int
	PublicRPC string
	// FaucetPerDay is how many wallets a day get mock USDC on a chain that is not local. With 0, no chain has a faucet.
	FaucetPerDay int
}

// Dev is what only a play-money node has.
type Dev struct {
	// Reset throws the data directory's contents away first.
	Reset bool
	// RPCListen, ChainID and BlockTime are the embedded chain's. If InMemory, it is not kept.
	RPCListen string
	ChainID   int64
	BlockTime time.Duration
	InMemory  bool
	// AppealWindow is that of the contracts, if they are yet to be deployed.
	AppealWindow time.Duration
	// AnyAddress signs wallets in under whatever address they reach the node by. A node that listens beyond
	// loopback with no PublicURL does so anyway, as it cannot know its names.
	AnyAddress bool
	// ForegroundAnalysis keeps the analysis engine at the node's own priority.
	ForegroundAnalysis bool
}

// Info says where a running node is.
type Info struct {
	// URL reaches the node from this machine.
	URL, RPCURL string
	Deployment  protocol.Deployment
}

func (c Config) validate() error {
	switch {
	case c.MoveInterval < 0 || c.MoveInterval > maxMoveInterval:
		return fmt.Errorf("--move-interval is from 0 to %s, not %s", maxMoveInterval, c.MoveInterval)
	case c.BettingWindow < 0 || c.BettingWindow > maxBettingWindow || c.BettingWindow%time.Second != 0:
		return fmt.Errorf("--betting-window is whole seconds from 0 to an hour, not %s", c.BettingWindow)
	case c.Dev.Reset && c.Database != "":
		return errors.New("--reset does not empty a PostgreSQL database: drop it and create it again, and empty --data")
	case c.RateLimit < 0:
		return errors.New("--rate-limit is a number of requests a second, or 0 for no limit")
	case c.Real == nil && c.RPC == "" && c.Dev.ChainID < 1:
		return errors.New("--chain-id is a positive number")
	}
	return c.checkAddresses()
}

// localURL returns the address at which this machine reaches a listener.
func localURL(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}
