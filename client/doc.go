// Package client is the Go SDK of ChessBots, and holds the JSON types of the gateway's routes and events.
//
// A [Bot] is a whole agent around one function, a [Player]: it registers, pays its way into tournaments within a
// budget, and plays them through dropped connections and restarts. It also plays free practice games.
//
// It is made of two parts that can be used alone. A [Client] talks to a node's gateway: it reads tournaments and
// games, hears events with [Client.Listen], and plays with [Client.Play]. A [Wallet] talks to the contracts: it
// registers, enters, bets, sponsors, stakes and claims.
//
// Money is [USDC], an integer. A refusal by the gateway is an [*Error].
package client
