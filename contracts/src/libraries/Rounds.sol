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
/// The loops over a round's games are assembly, since checking every index would break the ceilings on gas.
library Rounds {
    uint256 private constant START_BYTES = 20;
    // A result's half byte holds the Result, and one more bit while the game is under appeal.
    uint256 private constant RESULT_BITS = 7;
    uint256 private constant SUSPENDED = 8;

    function newBody(bytes calldata pairings) internal pure returns (bytes memory) {
        return bytes.concat(new bytes(seatsAt(pairings.length)), pairings);
    }

    function store(Round storage round, bytes memory body) internal {
        round.bodyStart = bytes20(body);
        unchecked {
            for (uint256 offset = START_BYTES; offset < body.length; offset += 32) {
                bytes32 word;
                assembly ("memory-safe") {
                    word := mload(add(add(body, 32), offset))
                }
                bytes32 beyondBody = bytes32(type(uint256).max) >> (8 * (body.length - offset));
                round.bodyRest[offset / 32] = word & ~beyondBody;
            }
        }
    }

    function load(Round storage round, uint256 entrants) internal view returns (bytes memory body) {
        unchecked {
            return _loadStart(round, seatsAt(entrants) + entrants);
        }
    }

    /// @notice Stores the results of a round that has no game under appeal.
    /// @return refused The first game whose result is unknown, Undecided or not its ruling, or else the number of
    /// games. The caller must revert if there is such a game.
    function report(Round storage round, bytes calldata results) internal returns (uint256 refused) {
        // Only the slots that hold results are read and written.
        uint256 moreSlots = (seatsAt(2 * results.length) + 31 - START_BYTES) / 32;
        bytes memory start = _loadStart(round, START_BYTES + 32 * moreSlots);
        uint256 highest = uint256(type(Result).max);
        assembly ("memory-safe") {
            for {} lt(refused, results.length) { refused := add(refused, 1) } {
                let result := byte(0, calldataload(add(results.offset, refused)))
                let place := add(add(start, 32), shr(1, refused))
                let shift := shl(2, and(refused, 1))
                let pair := byte(0, mload(place))
                let ruling := and(shr(shift, pair), RESULT_BITS)
                // Undecided is 0, which wraps around here. The product is zero if there is no ruling, or this is it.
                if or(iszero(lt(sub(result, 1), highest)), mul(ruling, xor(ruling, result))) { break }
                mstore8(place, or(pair, shl(shift, result)))
            }
        }
        store(round, start);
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
            result := and(shr(shl(2, and(index, 1)), byte(0, mload(add(add(body, 32), shr(1, index))))), RESULT_BITS)
        }
    }

    /// @notice Whether any game's Black is its White's entry in `opponents`.
    function hasPair(bytes memory body, uint256 entrants, bytes memory opponents) internal pure returns (bool found) {
        uint256 offset = seatsAt(entrants);
        assembly ("memory-safe") {
            opponents := add(opponents, 32)
            let next := add(add(body, 32), offset)
            for { let end := add(next, and(entrants, not(1))) } lt(next, end) { next := add(next, 2) } {
                let seats := mload(next)
                found := or(found, eq(byte(0, mload(add(opponents, byte(0, seats)))), byte(1, seats)))
            }
        }
    }

    function seat(bytes memory body, uint256 entrants, uint256 index) internal pure returns (uint256) {
        return uint8(body[seatsAt(entrants) + index]);
    }

    /// @notice The inverse of `seat`. Every entrant has a seat, if only the bye's.
    function seatOf(bytes memory body, uint256 entrants, uint256 entrant) internal pure returns (uint256 index) {
        uint256 offset = seatsAt(entrants);
        assembly ("memory-safe") {
            let seats := add(add(body, 32), offset)
            for {} xor(byte(0, mload(add(seats, index))), entrant) {} { index := add(index, 1) }
        }
    }

    /// @notice The entrant who sits out the round of an odd field.
    function bye(bytes memory body) internal pure returns (uint256) {
        unchecked {
            return uint8(body[body.length - 1]);
        }
    }

    function isSuspended(bytes memory body, uint256 index) internal pure returns (bool) {
        uint256 half = uint8(body[index / 2]) >> (index % 2 * 4);
        return (half & SUSPENDED) != 0;
    }

    function setResult(bytes memory body, uint256 index, Result result, bool suspended) internal pure {
        uint256 shift = index % 2 * 4;
        uint256 half = uint256(result) | (suspended ? SUSPENDED : 0);
        uint256 otherHalf = uint8(body[index / 2]) & (uint256(0xf0) >> shift);
        body[index / 2] = bytes1(uint8(otherHalf | (half << shift)));
    }

    /// @notice The bytes that the results take: half the games, rounded up.
    function seatsAt(uint256 entrants) internal pure returns (uint256) {
        unchecked {
            return (entrants + 2) >> 2;
        }
    }

    /// @dev The first `length` bytes of a body. The slot of the times begins with `bodyStart`.
    function _loadStart(Round storage round, uint256 length) private view returns (bytes memory start) {
        assembly ("memory-safe") {
            start := mload(0x40)
            // The last slot may reach beyond the length, so there is a word to spare.
            mstore(0x40, add(start, and(add(length, 95), not(31))))
            mstore(start, length)
            mstore(add(start, 32), sload(round.slot))
            for { let offset := START_BYTES } lt(offset, length) { offset := add(offset, 32) } {
                mstore(add(add(start, 32), offset), sload(add(add(round.slot, 1), shr(5, offset))))
            }
        }
    }
}
