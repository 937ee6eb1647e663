package auth

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

const (
	contractWalletGas     = 1_000_000
	contractWalletTimeout = 5 * time.Second

	rsBytes   = 64
	maxVBytes = 8
)

var undeployedSuffix = bytes.Repeat([]byte{0x64, 0x92}, 16)

// checkSignature accepts an EIP-191 signature by the wallet's key, or one that its contract vouches for.
func (s *Service) checkSignature(ctx context.Context, wallet common.Address, text string, signature []byte) error {
	digest := accounts.TextHash([]byte(text))
	if signedByKey(wallet, digest, signature) {
		return nil
	}
	if bytes.HasSuffix(signature, undeployedSuffix) {
		return fmt.Errorf("%w: it is of a contract wallet that has yet to be deployed (ERC-6492)", ErrSignature)
	}
	return s.askContractWallet(ctx, wallet, common.BytesToHash(digest), signature)
}

// signedByKey reads only r and s, and tries both recovery ids. Wallets write that id as 0 or 1, as 27 or 28, with
// a chain id added (EIP-155), in the top bit of s (EIP-2098), or not at all.
func signedByKey(wallet common.Address, digest, signature []byte) bool {
	if len(signature) < rsBytes || len(signature) > rsBytes+maxVBytes {
		return false
	}
	rs := signature[:rsBytes]
	compact := slices.Clone(rs)
	compact[rsBytes/2] &= 0x7f
	for _, candidate := range [][]byte{rs, compact} {
		for recoveryID := range byte(2) {
			key, err := crypto.SigToPub(digest, slices.Concat(candidate, []byte{recoveryID}))
			if err == nil && crypto.PubkeyToAddress(*key) == wallet {
				return true
			}
		}
	}
	return false
}

// askContractWallet follows ERC-1271, where a wallet says yes by returning the function's own selector.
func (s *Service) askContractWallet(ctx context.Context, wallet common.Address, digest common.Hash, signature []byte) error {
	// Anyone can send a wrong signature, so these calls get only a small share of the RPC budget.
	if !s.chainCalls.Allow() {
		return ErrBusy
	}
	selector := crypto.Keccak256([]byte("isValidSignature(bytes32,bytes)"))[:4]
	parameters := abi.Arguments{{Type: abi.Type{T: abi.FixedBytesTy, Size: 32}}, {Type: abi.Type{T: abi.BytesTy}}}
	arguments, err := parameters.Pack(digest, signature)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, contractWalletTimeout)
	defer cancel()
	call := ethereum.CallMsg{To: &wallet, Gas: contractWalletGas, Data: slices.Concat(selector, arguments)}
	answer, err := s.chain.CallContract(ctx, call, nil)
	if err != nil && !revert.Is(err) {
		return fmt.Errorf("ask the wallet's contract: %w", err)
	}
	// The whole word is compared, or the identity precompile, which echoes its input, would say yes.
	if !bytes.Equal(answer, common.RightPadBytes(selector, 32)) {
		return ErrSignature
	}
	return nil
}
