// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Format, Result} from "../Types.sol";
import {Results} from "./Results.sol";
import {Rounds} from "./Rounds.sol";

/// @notice How many rounds each format has, which pairings it allows, and which opening a round gets.
/// @dev `length` is a Swiss's rounds or a round robin's cycles as the organiser gave them, with 0 for the default.
library Formats {
    error WrongLength(uint256 length, uint256 expected);
    error UnknownEntrant(uint256 entrant);
    error EntrantSeatedTwice(uint256 entrant);
    error RepeatedPairing(uint256 white, uint256 black);
    error SecondBye(uint256 entrant);
    error NotTheBergerTable(uint256 round);

    function rounds(Format format, uint256 length, uint256 entrants) internal pure returns (uint256) {
        if (format == Format.RoundRobin) return Math.max(length, 1) * _cycleRounds(entrants);
        if (length == 0) return Math.log2(entrants, Math.Rounding.Ceil);
        // After one round of an odd field, the bye would win the tie-break without a game.
        return Math.min(Math.max(length, 1 + entrants % 2), (entrants + 1) / 2);
    }

    /// @notice The number of a round's opening, which wraps around the lines that there are. With an even number of
    /// cycles, every second cycle has the lines of the one before, so a pair plays each with both colours.
    function openingNumber(Format format, uint256 length, uint256 entrants, uint256 round)
        internal
        pure
        returns (uint256)
    {
        if (format == Format.Swiss || length == 0 || length % 2 == 1) return round - 1;
        uint256 cycle = _cycleRounds(entrants);
        uint256 pairsOfCycles = (round - 1) / (2 * cycle);
        return pairsOfCycles * cycle + (round - 1) % cycle;
    }

    /// @notice Reverts unless the pairings seat everyone once, repeat no played game and give nobody a second bye.
    /// @param history The bodies of the earlier rounds.
    function checkSwiss(bytes calldata pairings, bytes[] memory history) internal pure {
        uint256 entrants = pairings.length;
        bytes memory opponents = _opponents(pairings);
        for (uint256 r = 0; r < history.length; ++r) {
            bytes memory body = history[r];
            if (Rounds.hasPair(body, entrants, opponents)) _checkRematches(body, entrants, opponents);
            if (entrants % 2 == 0) continue;
            uint256 bye = Rounds.bye(body);
            if (uint8(opponents[bye]) == bye) revert SecondBye(bye);
        }
    }

    /// @notice Reverts unless the pairings follow FIDE's Berger table, with colours swapped in every second cycle.
    function checkRoundRobin(bytes calldata pairings, uint256 round) internal pure {
        uint256 entrants = pairings.length;
        uint256 cycle = _cycleRounds(entrants);
        uint256 step = (round - 1) % cycle;
        uint256 swap = (round - 1) / cycle % 2;
        // This entrant meets the last one, or rests in an odd field. The others pair off on either side of it.
        uint256 pivot = step * ((cycle + 1) / 2) % cycle;

        bytes memory table = new bytes(entrants);
        uint256 seat = 0;
        if (entrants % 2 == 1) {
            table[entrants - 1] = bytes1(uint8(pivot));
        } else {
            _seat(table, 0, pivot, cycle, (step + swap) % 2);
            seat = 2;
        }
        for (uint256 distance = 1; 2 * distance < cycle; ++distance) {
            _seat(table, seat, (pivot + distance) % cycle, (pivot + cycle - distance) % cycle, swap);
            seat += 2;
        }
        if (keccak256(table) != keccak256(pairings)) revert NotTheBergerTable(round);
    }

    /// @dev A pair may meet again only if its game was forfeited.
    function _checkRematches(bytes memory body, uint256 entrants, bytes memory opponents) private pure {
        for (uint256 i = 0; i < entrants / 2; ++i) {
            (uint256 white, uint256 black, Result result) = Rounds.game(body, entrants, i);
            if (uint8(opponents[white]) == black && Results.played(result)) revert RepeatedPairing(white, black);
        }
    }

    function _seat(bytes memory table, uint256 seat, uint256 white, uint256 black, uint256 swap) private pure {
        table[seat + swap] = bytes1(uint8(white));
        table[seat + 1 - swap] = bytes1(uint8(black));
    }

    /// @dev Each entrant's opponent in the pairings. The one with the bye is its own.
    function _opponents(bytes calldata pairings) private pure returns (bytes memory opponents) {
        // There is a place for any byte, since the pairings are checked afterwards.
        opponents = new bytes(256);
        uint256 seated = 0;
        assembly ("memory-safe") {
            let first := add(opponents, 32)
            for { let i := 0 } lt(i, pairings.length) { i := add(i, 2) } {
                let seats := calldataload(add(pairings.offset, i))
                let white := byte(0, seats)
                // The last seat of an odd field is read as both sides.
                let black := byte(lt(add(i, 1), pairings.length), seats)
                mstore8(add(first, white), black)
                mstore8(add(first, black), white)
                seated := or(seated, or(shl(white, 1), shl(black, 1)))
            }
        }
        if (seated != (uint256(1) << pairings.length) - 1) _refuseSeats(pairings);
    }

    /// @dev Reverts for the first seat that is wrong, in pairings that leave someone out.
    function _refuseSeats(bytes calldata pairings) private pure {
        bool[256] memory seated;
        for (uint256 i = 0;; ++i) {
            uint256 entrant = uint8(pairings[i]);
            if (entrant >= pairings.length) revert UnknownEntrant(entrant);
            if (seated[entrant]) revert EntrantSeatedTwice(entrant);
            seated[entrant] = true;
        }
    }

    function _cycleRounds(uint256 entrants) private pure returns (uint256) {
        return entrants - 1 + entrants % 2;
    }
}
