// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev A game's moves in storage, 16 to a word. Solidity's `bytes` can be read only whole, or a byte at a time. There
/// are words for 600 plies, and for those that a run of quiet plies may reserve beyond them.
struct MoveList {
    bytes32[44] words;
}

/// @dev A game has at most 600 plies, so no offset overflows or leaves the list.
library MoveLists {
    /// @dev Most runs of quiet plies are no longer than this, and reserve nothing.
    uint256 internal constant SHORT_RUN = 8;
    /// @dev The fifty-move rule ends a run.
    uint256 private constant LONGEST_RUN = 100;
    /// @dev It only makes a word other than zero. The word's first move replaces it.
    bytes32 private constant RESERVED = bytes32(uint256(1));

    /// @notice The moves from ply `from` up to, but not with, ply `to`.
    function read(MoveList storage list, uint256 from, uint256 to) internal view returns (bytes memory moves) {
        assembly ("memory-safe") {
            // Whole words are copied, so there is one to spare at each end. The length then covers the first's start.
            let target := add(mload(0x40), 32)
            moves := sub(add(target, shl(1, and(from, 15))), 32)
            let end := add(add(moves, 32), shl(1, sub(to, from)))
            for { let slot := add(list.slot, shr(4, from)) } lt(target, end) { slot := add(slot, 1) } {
                mstore(target, sload(slot))
                target := add(target, 32)
            }
            mstore(moves, shl(1, sub(to, from)))
            mstore(0x40, target)
        }
    }

    /// @notice Adds moves to a list that has `from` plies.
    function append(MoveList storage list, uint256 from, bytes memory moves) internal {
        assembly ("memory-safe") {
            let to := add(from, shr(1, mload(moves)))
            for { let ply := from } lt(ply, to) { ply := add(or(ply, 15), 1) } {
                let word := mload(add(add(moves, 32), shl(1, sub(ply, from))))
                // Whatever lies in memory beyond the moves is left out.
                word := and(word, not(shr(shl(4, sub(to, ply)), not(0))))
                let slot := add(list.slot, shr(4, ply))
                if and(ply, 15) { word := or(sload(slot), shr(shl(4, and(ply, 15)), word)) }
                sstore(slot, word)
            }
        }
    }

    /// @notice Pays now for the first use of a word, which costs 17,100 gas more than any later one.
    function reserve(MoveList storage list, uint256 word) internal {
        if (list.words[word] == 0) list.words[word] = RESERVED;
    }

    /// @notice Reserves the words that a run of quiet plies may come to fill, one for each ply after SHORT_RUN. Late in
    /// the run, a move could not afford both a new word and the search for a repetition.
    /// @param added How many of the list's `plies` are new. Its last `quietPlies`, more than SHORT_RUN, are the run.
    function reserveForRun(MoveList storage list, uint256 plies, uint256 added, uint256 quietPlies) internal {
        unchecked {
            uint256 start = plies - quietPlies;
            uint256 due = quietPlies - SHORT_RUN;
            uint256 word = (start >> 4) + (due > added ? due - added : 0) + 1;
            for (; word << 4 < start + LONGEST_RUN && word <= (start >> 4) + due; ++word) {
                reserve(list, word);
            }
        }
    }
}
