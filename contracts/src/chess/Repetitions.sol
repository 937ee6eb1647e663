// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {PIECE_BITS} from "./Pieces.sol";

/// @notice Counts how often a board has stood before, with the same side to move, in a run of reversible plies.
/// @dev Each loop runs up to 50 times for one move, and assembly cuts its gas to a third.
library Repetitions {
    /// @notice The count for `boards[n]` among the boards before it, as far as a run of so many plies goes back.
    function among(uint256[] memory boards, uint256 n, uint256 plies) internal pure returns (uint256 count) {
        if (plies > n) plies = n;
        assembly ("memory-safe") {
            let end := add(add(boards, 32), shl(5, n))
            let board := mload(end)
            for { let entry := sub(end, shl(6, shr(1, plies))) } lt(entry, end) { entry := add(entry, 64) } {
                count := add(count, eq(mload(entry), board))
            }
        }
    }

    /// @notice The count for `wanted` among `board` and the boards before it, which are found by taking moves back.
    /// @param since The plies from `board` to `wanted`.
    /// @param plies The length of the run that ends with `wanted`, which is at least `since`.
    /// @param earlier The moves that led to `board`, of which there are at least `plies - since`.
    function before(uint256 wanted, uint256 board, uint256 since, uint256 plies, bytes calldata earlier)
        internal
        pure
        returns (uint256 count)
    {
        // The same side is to move only after an even number of plies.
        plies &= ~uint256(1);
        if (plies < since) return 0;
        uint256 pieceBits = PIECE_BITS;
        assembly ("memory-safe") {
            // To take a move back, its piece is flipped on both its squares, of which `from` is empty.
            let offset := add(earlier.offset, earlier.length)
            let first := sub(offset, shl(1, sub(plies, since)))
            if and(since, 1) {
                offset := sub(offset, 2)
                let move := shr(240, calldataload(offset))
                let piece := and(shr(and(move, 63), board), pieceBits)
                board := xor(board, or(shl(and(move, 63), piece), shl(shr(6, move), piece)))
            }
            // Then the moves go back in pairs. Neither of a pair takes a piece, so both pieces are still on the board.
            for { count := eq(board, wanted) } lt(first, offset) { count := add(count, eq(board, wanted)) } {
                offset := sub(offset, 4)
                let pair := shr(224, calldataload(offset))
                let to := and(pair, 63)
                let piece := and(shr(to, board), pieceBits)
                let otherTo := and(shr(16, pair), 63)
                let other := and(shr(otherTo, board), pieceBits)
                board := xor(
                    xor(shl(otherTo, other), shl(shr(22, pair), other)),
                    xor(shl(to, piece), xor(shl(and(shr(6, pair), 63), piece), board))
                )
            }
        }
    }
}
