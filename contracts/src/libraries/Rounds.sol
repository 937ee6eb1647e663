// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result} from "../Types.sol";

/// @dev A round in storage. Entrants are named by their index in order of entry.
struct Round {
    bytes32[2] seats; // One byte a seat: white, black, white, black, ..., then the bye of an odd field.
    bytes32 results; // One Result byte a game.
}

struct Game {
    uint256 white;
    uint256 black;
    Result result;
}

/// @dev The rounds so far, unpacked.
struct History {
    uint256 entrants;
    Game[] games;
    uint256 byes; // Bit i is set if entrant i has had a bye. Nobody has two.
}

/// @notice Checks, packs and unpacks the rounds that the operator reports.
library Rounds {
    error WrongLength(uint256 length, uint256 expected);
    error UnknownEntrant(uint256 entrant);
    error EntrantSeatedTwice(uint256 entrant);
    error RepeatedPairing(uint256 white, uint256 black);
    error SecondBye(uint256 entrant);
    error InvalidResult(uint256 gameIndex, uint8 result);

    /// @notice Stores pairings that seat every entrant once, repeat no played game and give nobody a second bye.
    function setPairings(Round storage round, bytes calldata pairings, History memory past) internal {
        uint256 entrants = past.entrants;
        if (pairings.length != entrants) revert WrongLength(pairings.length, entrants);

        uint256[] memory met = _opponents(past);
        uint256 seated = 0;
        for (uint256 i = 0; i < entrants; ++i) {
            uint256 entrant = uint8(pairings[i]);
            if (entrant >= entrants) revert UnknownEntrant(entrant);
            if (has(seated, entrant)) revert EntrantSeatedTwice(entrant);
            seated |= bit(entrant);

            if (i % 2 == 1) {
                uint256 white = uint8(pairings[i - 1]);
                if (has(met[white], entrant)) revert RepeatedPairing(white, entrant);
            } else if (i == entrants - 1 && has(past.byes, entrant)) {
                revert SecondBye(entrant);
            }
        }

        round.seats[0] = bytes32(pairings);
        if (entrants > 32) round.seats[1] = bytes32(pairings[32:]);
    }

    /// @notice Stores a decided result for each of the round's games.
    function setResults(Round storage round, bytes calldata results, uint256 games) internal {
        if (results.length != games) revert WrongLength(results.length, games);
        for (uint256 i = 0; i < games; ++i) {
            uint8 result = uint8(results[i]);
            if (result == uint8(Result.Undecided) || result > uint8(type(Result).max)) revert InvalidResult(i, result);
        }
        round.results = bytes32(results);
    }

    /// @notice Unpacks rounds 1 to `count`.
    function history(mapping(uint256 => Round) storage rounds, uint256 count, uint256 entrants)
        internal
        view
        returns (History memory past)
    {
        uint256 games = entrants / 2;
        past.entrants = entrants;
        past.games = new Game[](count * games);
        // The sums are of indexes into at most 6 rounds of 32 games.
        unchecked {
            for (uint256 r = 0; r < count; ++r) {
                Round memory round = rounds[r + 1];
                for (uint256 i = 0; i < games; ++i) {
                    _unpack(round, i, past.games[r * games + i]);
                }
                if (entrants % 2 == 1) past.byes |= bit(uint8(_seatsFrom(round, games)[0]));
            }
        }
    }

    function game(Round memory round, uint256 index) internal pure returns (Game memory unpacked) {
        _unpack(round, index, unpacked);
    }

    /// @notice The number of rounds that a field plays: ceil(log2(entrants)).
    function needed(uint256 entrants) internal pure returns (uint8 rounds) {
        while (bit(rounds) < entrants) ++rounds;
    }

    /// @notice Whether a game was decided on the board. A forfeit is neither rated nor a meeting.
    function played(Result result) internal pure returns (bool) {
        return result == Result.WhiteWins || result == Result.BlackWins || result == Result.Draw;
    }

    /// @notice White's score from a decided game, in half points. Black's is 2 less this.
    function whiteHalves(Result result) internal pure returns (uint256) {
        if (result == Result.Draw) return 1;
        return result == Result.WhiteWins || result == Result.BlackForfeit ? 2 : 0;
    }

    function bit(uint256 index) internal pure returns (uint256) {
        return uint256(1) << index;
    }

    function has(uint256 set, uint256 index) internal pure returns (bool) {
        return set & bit(index) != 0;
    }

    /// @dev For each entrant, the set of those whom they have played.
    function _opponents(History memory past) private pure returns (uint256[] memory met) {
        met = new uint256[](past.entrants);
        for (uint256 i = 0; i < past.games.length; ++i) {
            Game memory g = past.games[i];
            if (!played(g.result)) continue;
            met[g.white] |= bit(g.black);
            met[g.black] |= bit(g.white);
        }
    }

    function _unpack(Round memory round, uint256 index, Game memory into) private pure {
        bytes32 seats = _seatsFrom(round, index);
        into.white = uint8(seats[0]);
        into.black = uint8(seats[1]);
        into.result = Result(uint8(round.results[index]));
    }

    /// @dev A word whose first two bytes are the seats of game `index`. Each stored word holds 16 games of 16 bits.
    function _seatsFrom(Round memory round, uint256 index) private pure returns (bytes32) {
        return round.seats[index >> 4] << ((index & 15) << 4);
    }
}
