// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";

import {Receipt} from "../interfaces/IChessReferee.sol";

/// @notice The EIP-712 messages of a game. Their domain names the tournament contract, which is what a player trusts.
library Signed {
    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant MOVE = keccak256("Move(uint256 gameId,uint16 ply,bytes32 movesHash)");
    bytes32 private constant RESIGNATION = keccak256("Resignation(uint256 gameId,uint8 side)");
    bytes32 private constant RECEIPT = keccak256(
        "Receipt(uint256 gameId,uint16 ply,bytes32 movesHash,uint32 whiteMs,uint32 blackMs,uint64 timeMs,uint8 result)"
    );

    /// @notice Adds moves to the hash of those before them, which is zero at the start of a game.
    function hashMoves(bytes32 movesHash, bytes memory moves) internal pure returns (bytes32) {
        assembly ("memory-safe") {
            let next := add(moves, 32)
            for { let end := add(next, mload(moves)) } lt(next, end) { next := add(next, 2) } {
                mstore(0, movesHash)
                mstore(32, mload(next))
                movesHash := keccak256(0, 34)
            }
        }
        return movesHash;
    }

    function move(uint256 gameId, uint256 ply, bytes32 movesHash) internal pure returns (bytes32) {
        return keccak256(abi.encode(MOVE, gameId, ply, movesHash));
    }

    /// @dev It names the side, since nothing stops two entrants from naming one move key.
    function resignation(uint256 gameId, uint256 side) internal pure returns (bytes32) {
        return keccak256(abi.encode(RESIGNATION, gameId, side));
    }

    function receipt(uint256 gameId, Receipt calldata r) internal pure returns (bytes32) {
        return keccak256(abi.encode(RECEIPT, gameId, r.ply, r.movesHash, r.whiteMs, r.blackMs, r.timeMs, r.result));
    }

    /// @return account Who signed the message, or zero if the signature is malformed.
    function signer(address tournament, bytes32 message, bytes calldata signature)
        internal
        view
        returns (address account)
    {
        bytes32 domain =
            keccak256(abi.encode(DOMAIN, keccak256("ChessBots"), keccak256("1"), block.chainid, tournament));
        (account,,) = ECDSA.tryRecoverCalldata(MessageHashUtils.toTypedDataHash(domain, message), signature);
    }
}
