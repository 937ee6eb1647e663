package main

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// shellWord quotes a word for a POSIX shell, if it needs that.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// printServeHint gives the command that starts a node on the new deployment. What is secret or not known here is
// left to the environment, and named before the command.
func (c *deployCmd) printServeHint(out io.Writer, plan *deploy.Plan) {
	command, needs := []string{"chessbots", "serve", "--deployment", c.Out}, []string{"Fund the operator with gas."}
	switch key := c.Send.Key; {
	case plan.Operator != plan.Deployer:
		needs = append(needs, "Put the operator's key in "+privateKeyVariable+", or add --keystore and --password-file.")
	case key.Keystore != "" && key.PasswordFile != "":
		command = append(command, "--keystore", key.Keystore, "--password-file", key.PasswordFile)
	case key.Keystore != "":
		command = append(command, "--keystore", key.Keystore)
	}
	endpoints := c.Chain.RPC
	keyed := slices.ContainsFunc(endpoints, chain.MayHoldKey)
	if keyed {
		needs = append(needs, "Put the endpoint in CHESSBOTS_RPC. It may hold a key, so it is not shown here.")
	} else if len(endpoints) > 0 {
		command = append(command, "--rpc", strings.Join(endpoints, ","))
	}
	if plan.Network.RPC == "" && keyed {
		needs = append(needs, "Put an endpoint that anyone may use in CHESSBOTS_PUBLIC_RPC.")
	} else if plan.Network.RPC == "" {
		command = append(command, "--public-rpc", endpoints[0])
	}
	if c.Send.Finality != chain.Finalized {
		command = append(command, "--finality", fmt.Sprint(c.Send.Finality))
	}
	command = append(command, "--public-url", "http://127.0.0.1:3002")
	for i, word := range command {
		command[i] = shellWord(word)
	}
	fmt.Fprintf(out, "\n%s\nThen start the node:\n\n  %s\n\n", strings.Join(needs, "\n"), strings.Join(command, " "))
	fmt.Fprintln(out, "That serves this machine alone. To open it to others, give their address for it as --public-url.")
}
