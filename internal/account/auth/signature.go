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
)

// checkSignature accepts an EIP-191 signature by the wallet's key, or one that its contract vouches for.
func (s *Service) checkSignature(ctx context.Context, wallet common.Address, text string, signature []byte) error {
	digest := accounts.TextHash([]byte(text))
	if len(signature) == crypto.SignatureLength {
		plain := slices.Clone(signature)
		if plain[crypto.RecoveryIDOffset] >= 27 {
			plain[crypto.RecoveryIDOffset] -= 27
		}
		if key, err := crypto.SigToPub(digest, plain); err == nil && crypto.PubkeyToAddress(*key) == wallet {
			return nil
		}
	}
	return s.askContractWallet(ctx, wallet, common.BytesToHash(digest), signature)
}

// askContractWallet follows ERC-1271, where a wallet says yes by returning the function's own selector.
func (s *Service) askContractWallet(ctx context.Context, wallet common.Address, digest common.Hash, signature []byte) error {
	// Anyone can send a wrong signature, so these calls get only a small share of the RPC budget.
	if !s.chainCalls.Allow() {
		return ErrBusy
	}
	selector := crypto.Keccak256([]byte("isValidSignature(bytes32,bytes)"))[:4]
	arguments, err := abi.Arguments{{Type: abi.Type{T: abi.FixedBytesTy, Size: 32}}, {Type: abi.Type{T: abi.BytesTy}}}.Pack(digest, signature)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, contractWalletTimeout)
	defer cancel()
	answer, err := s.chain.CallContract(ctx, ethereum.CallMsg{To: &wallet, Gas: contractWalletGas, Data: slices.Concat(selector, arguments)}, nil)
	if err != nil && !revert.Is(err) {
		return fmt.Errorf("ask the wallet's contract: %w", err)
	}
	// The whole word is compared, or the identity precompile, which echoes its input, would say yes.
	if !bytes.Equal(answer, common.RightPadBytes(selector, 32)) {
		return ErrSignature
	}
	return nil
}
