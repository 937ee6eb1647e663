// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Format, Result} from "../Types.sol";
import {Elo} from "./Elo.sol";
import {Rounds} from "./Rounds.sol";

/// @dev One entrant's tournament. Scores are in half points, and Sonneborn-Berger in quarters.
struct Tally {
    uint256 rating;
    int256 ratingChange;
    uint256 score;
    uint256 buchholz;
    uint256 sonnebornBerger;
    // These three count played games alone.
    uint256 wins;
    uint256 draws;
    uint256 losses;
    uint256 forfeitWins;
    uint256 forfeits;
}

/// @notice Scores and tie-breaks, by article 16 of FIDE's C.07: a round that was not played counts as a game against a
/// dummy with the player's own score, capped at the opponent's for a forfeit, and at half the rounds for a bye.
/// @dev An entrant's line is its Tally packed into one word, so that a game changes it with one addition. That takes
/// under half the gas of a struct. With at most 255 rounds, a count takes 8 bits, a score 9, Buchholz 17 and
/// Sonneborn-Berger 18, so no field spills into the next.
library Standings {
    // These are the lowest bits of a line's fields. The rating is below them all, and only the topmost has a sign.
    uint256 private constant LOSSES = 16;
    uint256 private constant DRAWS = 24;
    uint256 private constant WINS = 32;
    uint256 private constant FORFEIT_WINS = 40;
    uint256 private constant FORFEITS = 48;
    uint256 private constant SONNEBORN_BERGER = 56;
    uint256 private constant BUCHHOLZ = 80;
    uint256 private constant SCORE = 104;
    uint256 private constant RATING_CHANGE = 120;

    // These are what a round can add to a line.
    uint256 private constant BYE = uint256(2) << SCORE;
    uint256 private constant WIN = (uint256(2) << SCORE) | (uint256(1) << WINS);
    uint256 private constant DRAW = (uint256(1) << SCORE) | (uint256(1) << DRAWS);
    uint256 private constant LOSS = uint256(1) << LOSSES;
    uint256 private constant FORFEIT_WIN = (uint256(2) << SCORE) | (uint256(1) << FORFEIT_WINS);
    uint256 private constant FORFEIT = uint256(1) << FORFEITS;

    // These are what each half point of an opponent's score adds to a line.
    uint256 private constant BEAT = (uint256(1) << BUCHHOLZ) | (uint256(2) << SONNEBORN_BERGER);
    uint256 private constant DREW_WITH = (uint256(1) << BUCHHOLZ) | (uint256(1) << SONNEBORN_BERGER);
    uint256 private constant LOST_TO = uint256(1) << BUCHHOLZ;

    uint256 private constant FIRST_FORFEIT = 4; // This is Result.WhiteForfeit, which assembly cannot name.

    /// @param ratings Each takes at most 16 bits.
    function linesOf(Format format, bytes[] calldata rounds, uint256[] calldata ratings)
        internal
        pure
        returns (uint256[] memory lines)
    {
        lines = ratings;
        // A round robin's rest round scores nothing.
        bool byes = format == Format.Swiss && lines.length % 2 == 1;
        uint256[2][7] memory table = _byResult(WIN, DRAW, LOSS, FORFEIT_WIN, FORFEIT);
        for (uint256 r = 0; r < rounds.length; ++r) {
            _score(lines, rounds[r], table);
            if (byes) lines[Rounds.bye(rounds[r])] += BYE;
        }
        table = _byResult(BEAT, DREW_WITH, LOST_TO, BEAT, LOST_TO);
        for (uint256 r = 0; r < rounds.length; ++r) {
            _breakTies(lines, rounds[r], table);
            if (byes) _breakTiesForBye(lines, Rounds.bye(rounds[r]), rounds.length);
        }
    }

    function tallyOf(uint256 line) internal pure returns (Tally memory tally) {
        tally.rating = uint16(line);
        tally.ratingChange = int256(line) >> RATING_CHANGE;
        tally.score = uint16(line >> SCORE);
        tally.buchholz = uint24(line >> BUCHHOLZ);
        tally.sonnebornBerger = uint24(line >> SONNEBORN_BERGER);
        tally.wins = uint8(line >> WINS);
        tally.draws = uint8(line >> DRAWS);
        tally.losses = uint8(line >> LOSSES);
        tally.forfeitWins = uint8(line >> FORFEIT_WINS);
        tally.forfeits = uint8(line >> FORFEITS);
    }

    function newRating(uint256 line, uint256 rounds) internal pure returns (uint16) {
        return Elo.adjusted(uint16(line), int256(line) >> RATING_CHANGE, rounds);
    }

    /// @notice A byte each for the played games that an entrant won, drew and lost.
    function record(uint256 line) internal pure returns (uint24) {
        return uint24(line >> LOSSES);
    }

    /// @notice Whether an entrant forfeited every game that it had. A bye is not a game.
    function absent(uint256 line) internal pure returns (bool) {
        // The four counts below the forfeits are those of all its other games.
        return uint32(line >> LOSSES) == 0 && uint8(line >> FORFEITS) != 0;
    }

    /// @notice The score and then the tie-breaks, as a number of 64 bits that is larger for a better entrant.
    function merit(uint256 line, bool swiss) internal pure returns (uint256) {
        if (swiss) return uint64(line >> SONNEBORN_BERGER);
        Tally memory t = tallyOf(line);
        return (t.score << 48) | (t.sonnebornBerger << 24) | (t.wins + t.forfeitWins);
    }

    /// @dev A table of White's value and Black's for each Result.
    function _byResult(uint256 win, uint256 draw, uint256 loss, uint256 forfeitWin, uint256 forfeit)
        private
        pure
        returns (uint256[2][7] memory table)
    {
        table[uint8(Result.WhiteWins)] = [win, loss];
        table[uint8(Result.BlackWins)] = [loss, win];
        table[uint8(Result.Draw)] = [draw, draw];
        table[uint8(Result.WhiteForfeit)] = [forfeit, forfeitWin];
        table[uint8(Result.BlackForfeit)] = [forfeitWin, forfeit];
        table[uint8(Result.DoubleForfeit)] = [forfeit, forfeit];
    }

    /// @dev Adds a round's games to the scores, the counts and the rating changes.
    function _score(uint256[] memory lines, bytes memory body, uint256[2][7] memory effects) private pure {
        (uint256 firstLine, uint256 results, uint256 seats) = _addresses(lines, body);
        uint256 games = lines.length / 2;
        for (uint256 i = 0; i < games; ++i) {
            uint256 white;
            uint256 black;
            int256 lead;
            assembly ("memory-safe") {
                white := add(firstLine, shl(5, byte(0, mload(seats))))
                black := add(firstLine, shl(5, byte(1, mload(seats))))
                seats := add(seats, 2)
                lead := sub(and(mload(white), 0xffff), and(mload(black), 0xffff))
            }
            int256 expected = Elo.expected(lead);
            assembly ("memory-safe") {
                let result := and(shr(shl(2, and(i, 1)), byte(0, mload(add(results, shr(1, i))))), 7)
                let effect := mload(add(effects, shl(5, result)))
                // A half point is worth 16, which is half of K. A forfeit is not rated.
                let change := sub(shl(4, shr(SCORE, mload(effect))), expected)
                change := shl(RATING_CHANGE, mul(lt(result, FIRST_FORFEIT), change))
                mstore(white, add(add(mload(white), mload(effect)), change))
                mstore(black, sub(add(mload(black), mload(add(effect, 32))), change))
            }
        }
    }

    /// @dev Adds a round's games to the tie-breaks, once the scores are final.
    function _breakTies(uint256[] memory lines, bytes memory body, uint256[2][7] memory weights) private pure {
        (uint256 firstLine, uint256 results, uint256 seats) = _addresses(lines, body);
        uint256 games = lines.length / 2;
        assembly ("memory-safe") {
            for { let i := 0 } lt(i, games) { i := add(i, 1) } {
                let white := add(firstLine, shl(5, byte(0, mload(seats))))
                let black := add(firstLine, shl(5, byte(1, mload(seats))))
                seats := add(seats, 2)
                let result := and(shr(shl(2, and(i, 1)), byte(0, mload(add(results, shr(1, i))))), 7)
                // These are the scores of the opponents that each side counts.
                let whiteMet := and(shr(SCORE, mload(black)), 0xffff)
                let blackMet := and(shr(SCORE, mload(white)), 0xffff)
                if iszero(lt(result, FIRST_FORFEIT)) {
                    if gt(whiteMet, blackMet) { whiteMet := blackMet }
                    blackMet := whiteMet
                }
                let weight := mload(add(weights, shl(5, result)))
                mstore(white, add(mload(white), mul(whiteMet, mload(weight))))
                mstore(black, add(mload(black), mul(blackMet, mload(add(weight, 32)))))
            }
        }
    }

    /// @dev Where the lines, and a round's results and seats, begin in memory. `Rounds.game` shows how to read them.
    function _addresses(uint256[] memory lines, bytes memory body)
        private
        pure
        returns (uint256 firstLine, uint256 results, uint256 seats)
    {
        assembly ("memory-safe") {
            firstLine := add(lines, 32)
            results := add(body, 32)
        }
        seats = results + Rounds.seatsAt(lines.length);
    }

    function _breakTiesForBye(uint256[] memory lines, uint256 entrant, uint256 rounds) private pure {
        uint256 dummy = Math.min(uint16(lines[entrant] >> SCORE), rounds);
        lines[entrant] += dummy * BEAT;
    }
}
