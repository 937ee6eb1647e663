// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Format} from "./Types.sol";
import {Sorting} from "./libraries/Sorting.sol";
import {Standings, Tally} from "./libraries/Standings.sol";

/// @dev How a tournament came out.
struct Outcome {
    // These are by place.
    bytes ranking; // Entrant indexes, best first, and in order of entry within a tie.
    bytes ranks; // From 1. Tied entrants share one.
    uint256 qualified; // How many can win a prize. The rest forfeited every game.
    uint256[] prizes; // As far as the last that is paid. They total the pool, unless nobody qualifies.
    // These are by entrant index.
    uint16[] ratings;
    bytes records; // Three bytes an entrant: the played games that it won, drew and lost.
}

/// @title Standings, ratings and prizes
/// @notice It keeps no state and holds no money.
contract ChessStandings {
    using Arrays for uint256[];

    /// @dev This bit of a key is above the merit and the index.
    uint256 private constant QUALIFIES = 2 ** 72;

    /// @param rounds The body of each round, as the Rounds library packs it, with every result in.
    /// @param ratings Each entrant's rating now.
    /// @param prizeShares Percentages by place, or empty for 70, 20 and 10.
    function outcomeOf(
        Format format,
        bytes[] calldata rounds,
        uint256[] calldata ratings,
        bytes memory prizeShares,
        uint256 prizePool
    ) external pure returns (Outcome memory outcome) {
        uint256[] memory lines = Standings.linesOf(format, rounds, ratings);
        _rate(outcome, lines, rounds.length);
        _rank(outcome, lines, format == Format.Swiss);
        if (prizeShares.length == 0) prizeShares = hex"46140a";
        if (outcome.qualified != 0) _award(outcome, prizeShares, prizePool);
    }

    /// @notice The scores and tie-breaks behind `outcomeOf`, by entrant index.
    function talliesOf(Format format, bytes[] calldata rounds, uint256[] calldata ratings)
        external
        pure
        returns (Tally[] memory tallies)
    {
        uint256[] memory lines = Standings.linesOf(format, rounds, ratings);
        tallies = new Tally[](lines.length);
        for (uint256 i = 0; i < lines.length; ++i) {
            tallies[i] = Standings.tallyOf(lines[i]);
        }
    }

    function _rate(Outcome memory outcome, uint256[] memory lines, uint256 rounds) private pure {
        uint16[] memory ratings = new uint16[](lines.length);
        bytes memory records = new bytes(3 * lines.length);
        for (uint256 i = 0; i < lines.length; ++i) {
            uint256 line = lines.unsafeMemoryAccess(i);
            ratings[i] = Standings.newRating(line, rounds);
            uint256 record = Standings.record(line);
            assembly ("memory-safe") {
                let place := add(add(records, 32), mul(3, i))
                mstore8(place, shr(16, record))
                mstore8(add(place, 1), shr(8, record))
                mstore8(add(place, 2), record)
            }
        }
        (outcome.ratings, outcome.records) = (ratings, records);
    }

    function _rank(Outcome memory outcome, uint256[] memory lines, bool swiss) private pure {
        // A key's last byte is the complement of the entrant's index, so an earlier entry comes first within a tie.
        uint256[] memory keys = new uint256[](lines.length);
        outcome.qualified = lines.length;
        for (uint256 i = 0; i < lines.length; ++i) {
            uint256 line = lines.unsafeMemoryAccess(i);
            uint256 key = (Standings.merit(line, swiss) << 8) | (i ^ 0xff);
            if (Standings.absent(line)) --outcome.qualified;
            else key |= QUALIFIES;
            keys[i] = key;
        }
        Sorting.descending(keys);
        bytes memory ranking = new bytes(keys.length);
        bytes memory ranks = new bytes(keys.length);
        assembly ("memory-safe") {
            let rank := 0
            let above := not(0)
            for { let place := 0 } lt(place, mload(keys)) { place := add(place, 1) } {
                let key := mload(add(add(keys, 32), shl(5, place)))
                if shr(8, xor(key, above)) { rank := add(place, 1) }
                mstore8(add(add(ranking, 32), place), not(key))
                mstore8(add(add(ranks, 32), place), rank)
                above := key
            }
        }
        (outcome.ranking, outcome.ranks) = (ranking, ranks);
    }

    /// @dev A tie shares the prizes of the places that it covers equally, and odd units go to the earlier entries.
    function _award(Outcome memory outcome, bytes memory shares, uint256 pool) private pure {
        uint256[] memory byPlace = _placePrizes(shares, Math.min(shares.length, outcome.qualified), pool);
        uint256[] memory prizes = new uint256[](_endOfTie(outcome.ranks, byPlace.length - 1));
        for (uint256 first = 0; first < byPlace.length;) {
            uint256 end = _endOfTie(outcome.ranks, first);
            uint256 total = 0;
            for (uint256 place = first; place < Math.min(end, byPlace.length); ++place) {
                total += byPlace[place];
            }
            uint256 each = total / (end - first);
            uint256 endOfOddUnits = first + total % (end - first);
            for (uint256 place = first; place < end; ++place) {
                prizes[place] = place < endOfOddUnits ? each + 1 : each;
            }
            first = end;
        }
        outcome.prizes = prizes;
    }

    /// @dev The filled places divide the whole pool in proportion. Each rounds down, and the last takes what is left.
    function _placePrizes(bytes memory shares, uint256 filled, uint256 pool)
        private
        pure
        returns (uint256[] memory prizes)
    {
        uint256 whole = 0;
        for (uint256 place = 0; place < filled; ++place) {
            whole += uint8(shares[place]);
        }
        prizes = new uint256[](filled);
        uint256 left = pool;
        for (uint256 place = 0; place < filled; ++place) {
            prizes[place] = place == filled - 1 ? left : pool * uint8(shares[place]) / whole;
            left -= prizes[place];
        }
    }

    /// @dev The first place after `place` that has another rank.
    function _endOfTie(bytes memory ranks, uint256 place) private pure returns (uint256 end) {
        bytes1 rank = ranks[place];
        for (end = place + 1; end < ranks.length; ++end) {
            if (ranks[end] != rank) break;
        }
    }
}
