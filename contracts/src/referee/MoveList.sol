// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev A game's moves in storage, 16 to a word. Solidity's `bytes` can be read only whole, or a byte at a time.
struct MoveList {
    mapping(uint256 => bytes32) words;
}

/// @dev Each turn of a loop copies up to the end of a word. A game has at most 600 plies, so no offset overflows.
library MoveLists {
    /// @notice The moves from ply `from` up to, but not with, ply `to`.
    function read(MoveList storage list, uint256 from, uint256 to) internal view returns (bytes memory moves) {
        moves = new bytes(2 * (to - from));
        unchecked {
            for (uint256 ply = from; ply < to; ply = (ply | 15) + 1) {
                bytes32 word = list.words[ply >> 4] << (16 * (ply & 15));
                // The last word may reach beyond the moves, into memory that is still free.
                assembly ("memory-safe") {
                    mstore(add(add(moves, 32), mul(2, sub(ply, from))), word)
                }
            }
        }
    }

    /// @notice Adds moves to a list that has `from` plies.
    function append(MoveList storage list, uint256 from, bytes memory moves) internal {
        unchecked {
            uint256 to = from + (moves.length >> 1);
            for (uint256 ply = from; ply < to; ply = (ply | 15) + 1) {
                bytes32 word;
                assembly ("memory-safe") {
                    word := mload(add(add(moves, 32), mul(2, sub(ply, from))))
                }
                // Whatever lies in memory beyond the moves is left out.
                word &= ~(bytes32(type(uint256).max) >> (16 * (to - ply)));
                list.words[ply >> 4] |= word >> (16 * (ply & 15));
            }
        }
    }
}
