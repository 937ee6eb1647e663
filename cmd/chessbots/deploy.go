package main

// ownerCommands put the contracts on a chain and name their roles.
type ownerCommands struct{}
