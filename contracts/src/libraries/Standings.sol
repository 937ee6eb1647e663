// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Game, History, Rounds} from "./Rounds.sol";

/// @notice Ranks a finished tournament: by score, then Buchholz, then Sonneborn-Berger, then earlier entry.
/// @dev A bye scores a point and adds nothing to a tiebreak. A forfeit counts as any other win or loss.
library Standings {
    /// @return ranking Entrant indexes, one byte each, best first.
    function rank(History memory past) internal pure returns (bytes memory ranking) {
        uint256[] memory merit = _merits(past, _halfPoints(past));
        ranking = new bytes(past.entrants);
        // An insertion sort is stable: a tie leaves the earlier entry ahead.
        uint256[] memory order = new uint256[](past.entrants);
        for (uint256 entrant = 0; entrant < order.length; ++entrant) {
            uint256 own = merit[entrant];
            uint256 place = entrant;
            // `place` is above zero wherever one is taken from it.
            unchecked {
                for (; place > 0 && merit[order[place - 1]] < own; --place) {
                    order[place] = order[place - 1];
                }
            }
            order[place] = entrant;
        }
        for (uint256 place = 0; place < order.length; ++place) {
            ranking[place] = bytes1(uint8(order[place]));
        }
    }

    function _halfPoints(History memory past) private pure returns (uint256[] memory halves) {
        halves = new uint256[](past.entrants);
        for (uint256 entrant = 0; entrant < halves.length; ++entrant) {
            if (Rounds.has(past.byes, entrant)) halves[entrant] = 2;
        }
        for (uint256 i = 0; i < past.games.length; ++i) {
            Game memory game = past.games[i];
            uint256 white = Rounds.whiteHalves(game.result);
            halves[game.white] += white;
            halves[game.black] += 2 - white;
        }
    }

    /// @dev One number that orders entrants: score, Buchholz and Sonneborn-Berger, 16 bits each. Over six rounds they
    /// reach at most 12 halves, 72 halves and 144 quarters, so none carries into the next.
    function _merits(History memory past, uint256[] memory halves) private pure returns (uint256[] memory merit) {
        merit = new uint256[](past.entrants);
        for (uint256 entrant = 0; entrant < merit.length; ++entrant) {
            merit[entrant] = halves[entrant] << 32;
        }
        for (uint256 i = 0; i < past.games.length; ++i) {
            Game memory game = past.games[i];
            uint256 white = Rounds.whiteHalves(game.result);
            merit[game.white] += _tiebreaks(halves[game.black], white);
            merit[game.black] += _tiebreaks(halves[game.white], 2 - white);
        }
    }

    function _tiebreaks(uint256 opponentHalves, uint256 halvesTaken) private pure returns (uint256) {
        return (opponentHalves << 16) + opponentHalves * halvesTaken;
    }
}
