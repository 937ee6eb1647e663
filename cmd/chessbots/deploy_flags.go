package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/mattn/go-isatty"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// checkedAddress is an address for which a slip could not be undone, so its EIP-55 checksum counts if it has one.
type checkedAddress struct{ common.Address }

func (a *checkedAddress) UnmarshalText(text []byte) (err error) {
	if a.Address, err = parseAddress("the value", string(text)); err != nil {
		return err
	}
	clean := strings.TrimSpace(string(text))
	digits := clean[len(clean)-2*common.AddressLength:]
	switch {
	case a.Address == common.Address{}:
		return errors.New("the zero address is nobody's")
	case digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && digits != a.Hex()[2:]:
		return fmt.Errorf("the capitals of %s do not match its checksum, so it may be mistyped: "+
			"copy it again, or write it in lower case", clean)
	}
	return nil
}

// chainFlags say how deploy and the owner's commands reach the chain.
type chainFlags struct {
	RPC       []string `placeholder:"URL" help:"The chain's endpoints, tried in turn. Give one that holds a key in CHESSBOTS_RPC."`
	RPCBudget uint16   `default:"10" help:"Most requests a second to them; 0 sets no limit."`
}

func (f chainFlags) connect(ctx context.Context, network deploy.Network, finality chain.Finality) (*chain.Client, error) {
	if len(f.RPC) == 0 {
		if network.RPC == "" {
			return nil, errors.New("give the chain's endpoint with --rpc")
		}
		f.RPC = []string{network.RPC}
	}
	return chain.Connect(ctx, chain.Options{URLs: f.RPC, Budget: int(f.RPCBudget), ChainID: network.ChainID, Finality: finality})
}

// appealFlags are those of the commands that create the tournament contract.
type appealFlags struct {
	AppealWindow time.Duration `default:"10m" help:"Time to appeal a round's report, from 1m (1s on a local chain) to 12h."`
}

// sendFlags are those of the commands that show their transactions, ask, and send them.
type sendFlags struct {
	Finality chain.Finality `default:"finalized" help:"'finalized', or the blocks that must follow a transaction before it counts."`
	Yes      bool           `short:"y" help:"Send without asking."`
	Key      keyFlags       `embed:""`
}

func (f sendFlags) confirm(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out)
	if f.Yes {
		return nil
	}
	if !isatty.IsTerminal(os.Stdin.Fd()) {
		return errors.New("nothing was sent, as there is no terminal to ask on: add --yes to go ahead")
	}
	fmt.Fprint(os.Stderr, "Send? [y/N] ")
	answer := make(chan string, 1)
	// A read cannot be interrupted, so this is left to end with the process.
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case word := <-answer:
		if word == "y" || word == "yes" {
			return nil
		}
	case <-ctx.Done():
	}
	return errors.New("nothing was sent")
}

func printCost(out io.Writer, cost deploy.Cost, network deploy.Network) {
	const gweiDecimals = 9
	fmt.Fprintf(out, "\nCost\tabout %s %s, for %d gas at %s gwei\nNeeded in hand\t%s, in case fees rise\nBalance\t%s\n",
		amount.Format(cost.Expected, amount.GasDecimals), network.Coin, cost.Gas, amount.Format(cost.Price, gweiDecimals),
		amount.Format(cost.Most, amount.GasDecimals), amount.Format(cost.Balance, amount.GasDecimals))
}

func printNotes(out io.Writer, notes []string) {
	for _, note := range notes {
		fmt.Fprintf(out, "\n%s\n", note)
	}
}
