package main

import "github.com/chessbots-node/chessbots/internal/node"

// casualFlags are those of the casual modes.
type casualFlags struct{}

func (casualFlags) config() node.Casual { return node.Casual{} }
