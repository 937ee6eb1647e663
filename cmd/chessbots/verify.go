package main

// auditCommands check a node's work without trusting it.
type auditCommands struct{}
