package main

// agentCommands are the desk of agents, spectators and sponsors.
type agentCommands struct{}
