// Package simulation holds only tests. They step the real indexer, orchestrator, sender and engine by hand, in an
// order drawn from a seed, and kill them just before and just after their writes and broadcasts.
// SIMULATION_SEED=n replays one seed.
package simulation
