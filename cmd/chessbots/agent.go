package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/chessbots-node/chessbots/client"
)

// agentCommands are the commands of agents, spectators and sponsors.
type agentCommands struct {
	Bot     botCmd     `cmd:"" help:"Play tournaments or practice games with a UCI engine, a model or a Lichess bot."`
	Wallet  walletCmd  `cmd:"" help:"Make, import and show wallets, and send money from them."`
	Bet     betCmd     `cmd:"" help:"Bet on a game, or list the games that take bets."`
	Sponsor sponsorCmd `cmd:"" help:"Add to a tournament's prizes."`
	Stake   stakeCmd   `cmd:"" help:"Stake CHESS for a discount on entry fees."`
	Unstake unstakeCmd `cmd:"" help:"Take staked CHESS back."`
	Claim   claimCmd   `cmd:"" help:"Collect everything that a wallet is owed."`
	Buyback buybackCmd `cmd:"" help:"Spend the protocol's fees on CHESS and burn it, which anyone may."`
}

// trustFlags say which chain and contracts a command may pay.
type trustFlags struct {
	RPC             string `placeholder:"URL" help:"Endpoint of the chain, in place of its public one or the gateway's."`
	ChainID         int64  `placeholder:"ID" help:"Refuse any other chain."`
	Contract        string `placeholder:"ADDR" help:"Refuse any other tournament contract (the one first seen)."`
	BettingContract string `placeholder:"ADDR" help:"Refuse any other betting contract (the one first seen)."`
	ForgetContracts bool   `env:"-" help:"Accept the chain and contracts that the gateway names now."`
}

func (f trustFlags) trust() client.Trust {
	return client.Trust{
		RPCURL: f.RPC, ChainID: f.ChainID, Tournament: f.Contract, Betting: f.BettingContract, Forget: f.ForgetContracts,
	}
}

// payerFlags are those of every command that uses a wallet on a node's chain.
type payerFlags struct {
	Node   gatewayFlags `embed:""`
	Output outputFlags  `embed:""`
	Keys   walletFlags  `embed:"" group:"Wallet"`
	Trust  trustFlags   `embed:"" group:"Chain and contracts"`
}

// payer is an open wallet, and the gateway that it was opened through.
type payer struct {
	*client.Wallet
	gateway *client.Client
	key     ownKey
}

// with opens the wallet for one use.
func (f payerFlags) with(ctx context.Context, use func(*payer) error) error {
	key, err := f.Keys.load()
	if err != nil {
		return err
	}
	p := &payer{gateway: client.New(f.Node.Gateway, key.PrivateKey), key: key}
	if p.Wallet, err = p.gateway.Wallet(ctx, f.Trust.trust()); err != nil {
		return withHint(err)
	}
	defer p.Close()
	return use(p)
}

// withHint names the flag that answers a refusal, which the SDK does not know of.
func withHint(err error) error {
	switch {
	case errors.Is(err, client.ErrHandedOver):
		return fmt.Errorf("%w: to accept them, run this once with --forget-contracts, or name them with --contract and "+
			"--betting-contract", err)
	case errors.Is(err, client.ErrChanged):
		return fmt.Errorf("%w: if you know why, as after resetting a dev node, run this once with --forget-contracts", err)
	case errors.Is(err, client.ErrCannotSign):
		return fmt.Errorf("%w: with --unsigned the bot enters anyway, and takes the operator's word for every result", err)
	case errors.Is(err, client.ErrBudget):
		return fmt.Errorf("%w: raise --budget to enter", err)
	}
	return err
}

// sentence prints value as JSON if that was asked for, and otherwise one line.
func (f outputFlags) sentence(out io.Writer, value any, format string, args ...any) error {
	return f.print(out, value, func(out io.Writer) { fmt.Fprintln(out, printable(fmt.Sprintf(format, args...))) })
}
