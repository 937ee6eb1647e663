// Package protocol knows the deployed contracts: where they are, how to call them and why they refuse.
package protocol

import "github.com/ethereum/go-ethereum/common"

// Deployment says where the protocol's contracts are.
type Deployment struct {
	ChainID int64 `json:"chainId"`
	// Block is the first that can hold an event of these contracts.
	Block      int64          `json:"block"`
	Tournament common.Address `json:"tournament"`
	USDC       common.Address `json:"usdc"`
	Chess      common.Address `json:"chess"`
	Staking    common.Address `json:"staking"`
	Betting    common.Address `json:"betting"`
	Buyback    common.Address `json:"buyback"`
}
