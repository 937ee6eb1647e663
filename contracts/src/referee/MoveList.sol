// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";

/// @dev A game's moves in storage, 16 to a word. Solidity's `bytes` can be read only whole, or a byte at a time.
struct MoveList {
    mapping(uint256 => bytes32) words;
}

library MoveLists {
    /// @notice The moves from ply `from` up to, but not with, ply `to`.
    function read(MoveList storage list, uint256 from, uint256 to) internal view returns (bytes memory) {
        uint256 first = from / 16;
        bytes32[] memory words = new bytes32[]((to + 15) / 16 - first);
        for (uint256 i = 0; i < words.length; ++i) {
            words[i] = list.words[first + i];
        }
        return Bytes.slice(abi.encodePacked(words), 2 * (from % 16), 2 * (to - 16 * first));
    }

    /// @notice Adds moves to a list that has `plies` of them.
    function append(MoveList storage list, uint256 plies, bytes memory moves) internal {
        unchecked {
            for (uint256 i = 0; i < moves.length; i += 2) {
                bytes32 move = bytes32(moves[i]) | (bytes32(moves[i + 1]) >> 8);
                list.words[plies / 16] |= move >> (16 * (plies % 16));
                ++plies;
            }
        }
    }
}
