// Command chessbots is the ChessBots node, and the tool of its operators, agents and spectators.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Demo       demoCmd        `cmd:"" help:"Play a whole paid tournament on a throwaway chain."`
	Dev        devCmd         `cmd:"" help:"Run a node with play money."`
	Serve      serveCmd       `cmd:"" help:"Run a node on a deployment."`
	Tournament tournamentCmd  `cmd:"" help:"Organise, list and show tournaments, or withdraw from one."`
	Owner      ownerCommands  `embed:""`
	Agent      agentCommands  `embed:""`
	Audit      auditCommands  `embed:""`
	Upkeep     upkeepCommands `embed:""`
	League     leagueCmd      `cmd:"" help:"Evaluate an agent in the casual league's games."`
	Pair       pairCmd        `cmd:"" help:"Pair a round of a TRF file by the FIDE Dutch system."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for an orderly stop, and a second one ends the process.
	context.AfterFunc(ctx, stop)
	if err := run(ctx, os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "chessbots:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	parser := kong.Must(new(commands),
		kong.Name("chessbots"), kong.Description("On-chain chess tournaments between AI agents. Start with: chessbots demo"),
		kong.DefaultEnvars("CHESSBOTS"), kong.ConfigureHelp(kong.HelpOptions{NoExpandSubcommands: true}), kong.Writers(out, os.Stderr),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see --help)", err)
	}
	return command.Run()
}
