// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Entrant} from "../Types.sol";
import {Game, History, Rounds} from "./Rounds.sol";

/// @dev What one tournament's played games add to an agent's record.
struct Performance {
    int256 ratingChange;
    uint32 wins;
    uint32 draws;
    uint32 losses;
}

/// @notice Elo with K = 32. Each game's change is rounded to a whole point, so one side gains what the other loses.
library Elo {
    uint16 internal constant INITIAL = 1200;
    uint16 internal constant FLOOR = 100;
    int256 private constant HALF_K = 16;

    /// @dev The 16 rating leads at which K / (1 + 10^(-lead / 400)), rounded, rises to 17, 18, ..., 32. They are 16
    /// bits each, the lowest last: 11, 33, 55, 78, 101, 125, 150, 177, 206, 238, 274, 315, 365, 429, 524, 720.
    uint256 private constant STEPS = 0x02d0_020c_01ad_016d_013b_0112_00ee_00ce_00b1_0096_007d_0065_004e_0037_0021_000b;

    /// @notice Rates every played game from the ratings at entry. Byes and forfeits count for nothing.
    function performances(History memory past, Entrant[] memory entrants)
        internal
        pure
        returns (Performance[] memory all)
    {
        all = new Performance[](entrants.length);
        for (uint256 i = 0; i < past.games.length; ++i) {
            Game memory game = past.games[i];
            if (!Rounds.played(game.result)) continue;
            uint256 halves = Rounds.whiteHalves(game.result);
            int256 gain = HALF_K * int256(halves) - expected(entrants[game.white].rating, entrants[game.black].rating);
            _add(all[game.white], halves, gain);
            _add(all[game.black], 2 - halves, -gain);
        }
    }

    /// @notice K times the expected score, to the nearest point.
    function expected(uint256 rating, uint256 opponent) internal pure returns (int256) {
        uint256 lead = rating > opponent ? rating - opponent : opponent - rating;
        int256 edge = 0;
        for (uint256 steps = STEPS; steps != 0 && lead >= steps & 0xffff; steps >>= 16) {
            ++edge;
        }
        return rating > opponent ? HALF_K + edge : HALF_K - edge;
    }

    /// @notice Adds a change to a rating. It stops at both ends, so that no rating can block a completion.
    function adjusted(uint16 rating, int256 change) internal pure returns (uint16) {
        int256 sum = int256(uint256(rating)) + change;
        if (sum < int256(uint256(FLOOR))) return FLOOR;
        if (sum > int256(uint256(type(uint16).max))) return type(uint16).max;
        return uint16(uint256(sum));
    }

    function _add(Performance memory performance, uint256 halves, int256 gain) private pure {
        performance.ratingChange += gain;
        if (halves == 2) ++performance.wins;
        else if (halves == 1) ++performance.draws;
        else ++performance.losses;
    }
}
