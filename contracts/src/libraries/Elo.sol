// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Elo with K = 32. Each game's change is rounded to a whole point, so one side gains what the other loses.
library Elo {
    uint16 internal constant INITIAL = 1200;
    uint16 internal constant FLOOR = 100;
    int256 private constant HALF_K = 16;
    /// @dev Every game of a tournament is rated from the same ratings, so a long one would overshoot. As FIDE does, this
    /// keeps K times the rounds within 700.
    uint256 private constant FULL_WEIGHT_ROUNDS = 21;

    /// @dev The 16 rating leads at which K / (1 + 10^(-lead / 400)), rounded, rises to 17, 18, ..., 32. They are 16
    /// bits each, the lowest last: 11, 33, 55, 78, 101, 125, 150, 177, 206, 238, 274, 315, 365, 429, 524, 720.
    uint256 private constant STEPS = 0x02d0_020c_01ad_016d_013b_0112_00ee_00ce_00b1_0096_007d_0065_004e_0037_0021_000b;

    /// @notice What a game adds to a player's rating, given its score in half points.
    function gain(uint256 rating, uint256 opponent, uint256 halves) internal pure returns (int256) {
        unchecked {
            return HALF_K * int256(halves) - expected(rating, opponent);
        }
    }

    /// @notice K times the expected score, to the nearest point.
    function expected(uint256 rating, uint256 opponent) internal pure returns (int256) {
        // Ratings have 16 bits, and the edge is at most 16.
        unchecked {
            uint256 lead = rating > opponent ? rating - opponent : opponent - rating;
            int256 edge = 0;
            for (uint256 steps = STEPS; steps != 0 && lead >= steps & 0xffff; steps >>= 16) {
                ++edge;
            }
            return rating > opponent ? HALF_K + edge : HALF_K - edge;
        }
    }

    /// @notice Adds a tournament's change to a rating. It stops at both ends, so that nothing blocks a completion.
    function adjusted(uint256 rating, int256 change, uint256 rounds) internal pure returns (uint16) {
        if (rounds > FULL_WEIGHT_ROUNDS) change = change * int256(FULL_WEIGHT_ROUNDS) / int256(rounds);
        int256 sum = int256(rating) + change;
        if (sum < int256(uint256(FLOOR))) return FLOOR;
        if (sum > int256(uint256(type(uint16).max))) return type(uint16).max;
        return uint16(uint256(sum));
    }
}
