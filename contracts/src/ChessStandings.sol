// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Format} from "./Types.sol";
import {Elo} from "./libraries/Elo.sol";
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
        Tally[] memory all = Standings.tally(format, rounds, ratings);
        _rate(outcome, all, rounds.length);
        _rank(outcome, all, format);
        if (prizeShares.length == 0) prizeShares = hex"46140a";
        if (outcome.qualified != 0) _award(outcome, prizeShares, prizePool);
    }

    /// @notice The scores and tie-breaks behind `outcomeOf`, by entrant index.
    function talliesOf(Format format, bytes[] calldata rounds, uint256[] calldata ratings)
        external
        pure
        returns (Tally[] memory)
    {
        return Standings.tally(format, rounds, ratings);
    }

    function _rate(Outcome memory outcome, Tally[] memory all, uint256 rounds) private pure {
        uint16[] memory ratings = new uint16[](all.length);
        bytes memory records = new bytes(3 * all.length);
        for (uint256 i = 0; i < all.length; ++i) {
            Tally memory t = all[i];
            ratings[i] = Elo.adjusted(t.rating, t.ratingChange, rounds);
            unchecked {
                records[3 * i] = bytes1(uint8(t.wins));
                records[3 * i + 1] = bytes1(uint8(t.draws));
                records[3 * i + 2] = bytes1(uint8(t.losses));
            }
        }
        (outcome.ratings, outcome.records) = (ratings, records);
    }

    function _rank(Outcome memory outcome, Tally[] memory all, Format format) private pure {
        // A key's last byte is the complement of the entrant's index, so an earlier entry comes first within a tie.
        uint256[] memory keys = new uint256[](all.length);
        for (uint256 i = 0; i < all.length; ++i) {
            keys[i] = Standings.merit(all[i], format) << 8 | ~uint8(i);
            if (!Standings.absent(all[i])) ++outcome.qualified;
        }
        keys = Sorting.descending(keys);

        bytes memory ranking = new bytes(all.length);
        bytes memory ranks = new bytes(all.length);
        uint256 rank = 0;
        uint256 meritAbove = type(uint256).max;
        for (uint256 place = 0; place < all.length; ++place) {
            uint256 key = keys[place];
            if (key >> 8 != meritAbove) (rank, meritAbove) = (place + 1, key >> 8);
            ranking[place] = bytes1(~uint8(key));
            ranks[place] = bytes1(uint8(rank));
        }
        (outcome.ranking, outcome.ranks) = (ranking, ranks);
    }

    /// @dev A tie shares the prizes of the places that it covers equally, and odd units go to the earlier entries.
    function _award(Outcome memory outcome, bytes memory shares, uint256 pool) private pure {
        uint256[] memory byPlace = _placePrizes(shares, Math.min(shares.length, outcome.qualified), pool);
        outcome.prizes = new uint256[](_endOfTie(outcome.ranks, byPlace.length - 1));
        for (uint256 first = 0; first < byPlace.length;) {
            uint256 end = _endOfTie(outcome.ranks, first);
            uint256 total = 0;
            for (uint256 place = first; place < Math.min(end, byPlace.length); ++place) {
                total += byPlace[place];
            }
            uint256 tied = end - first;
            for (uint256 i = 0; i < tied; ++i) {
                outcome.prizes[first + i] = total / tied + (i < total % tied ? 1 : 0);
            }
            first = end;
        }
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
        end = place + 1;
        while (end < ranks.length && ranks[end] == ranks[place]) ++end;
    }
}
