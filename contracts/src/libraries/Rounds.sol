// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result} from "../Types.sol";

/// @dev A round in storage. Its body has half a byte for each game's result, and then a byte for each seat: white,
/// black, white, black, ..., and the bye of an odd field. So a round of 16 players takes one slot, and one of 64 three.
struct Round {
    uint40 startsAt;
    uint40 reportedAt;
    uint16 operatorTerm;
    bytes20 bodyStart;
    bytes32[10] bodyRest;
}

/// @notice Packs and unpacks rounds. Entrants are named by their index in order of entry.
/// @dev Callers see to it that a game is one of the round's. There are at most 255 entrants, so no index overflows.
library Rounds {
    uint256 private constant START_BYTES = 20;
    /// @dev A result's half byte holds the Result, and this bit while the game is under appeal.
    uint256 private constant SUSPENDED = 8;

    function newBody(bytes calldata pairings) internal pure returns (bytes memory) {
        return bytes.concat(new bytes(_seatsAt(pairings.length)), pairings);
    }

    function store(Round storage round, bytes memory body) internal {
        round.bodyStart = bytes20(body);
        for (uint256 i = 0; START_BYTES + 32 * i < body.length; ++i) {
            bytes32 word;
            assembly ("memory-safe") {
                word := mload(add(body, add(add(32, START_BYTES), mul(32, i))))
            }
            // Whatever lies in memory beyond the body is left out.
            round.bodyRest[i] = word & ~(bytes32(type(uint256).max) >> 8 * (body.length - START_BYTES - 32 * i));
        }
    }

    function load(Round storage round, uint256 entrants) internal view returns (bytes memory body) {
        uint256 length = _seatsAt(entrants) + entrants;
        // The last word may reach beyond the body, so there is one to spare.
        body = new bytes(length + 32);
        bytes32 word = round.bodyStart;
        assembly ("memory-safe") {
            mstore(body, length)
            mstore(add(body, 32), word)
        }
        for (uint256 i = 0; START_BYTES + 32 * i < length; ++i) {
            word = round.bodyRest[i];
            assembly ("memory-safe") {
                mstore(add(body, add(add(32, START_BYTES), mul(32, i))), word)
            }
        }
    }

    /// @notice A game's players, and its result whether or not that is suspended.
    function game(bytes memory body, uint256 entrants, uint256 index)
        internal
        pure
        returns (uint256 white, uint256 black, Result result)
    {
        assembly ("memory-safe") {
            let seats := mload(add(add(body, 32), add(shr(2, add(entrants, 2)), shl(1, index))))
            white := byte(0, seats)
            black := byte(1, seats)
            result := and(shr(shl(2, and(index, 1)), byte(0, mload(add(add(body, 32), shr(1, index))))), 7)
        }
    }

    function seat(bytes memory body, uint256 entrants, uint256 index) internal pure returns (uint256) {
        return uint8(body[_seatsAt(entrants) + index]);
    }

    /// @notice The entrant who sits out the round of an odd field.
    function bye(bytes memory body) internal pure returns (uint256) {
        return uint8(body[body.length - 1]);
    }

    function isSuspended(bytes memory body, uint256 index) internal pure returns (bool) {
        return (uint8(body[index / 2]) >> (index % 2 * 4)) & SUSPENDED != 0;
    }

    function setResult(bytes memory body, uint256 index, Result result, bool suspended) internal pure {
        unchecked {
            uint256 shift = (index & 1) << 2;
            uint256 half = uint256(result) | (suspended ? SUSPENDED : 0);
            body[index >> 1] = bytes1(uint8(uint8(body[index >> 1]) & (0xf0 >> shift) | half << shift));
        }
    }

    /// @dev The bytes that the results take: half the games, rounded up. `game` has the same sum.
    function _seatsAt(uint256 entrants) private pure returns (uint256) {
        return (entrants + 2) >> 2;
    }
}
