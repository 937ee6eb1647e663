// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Elo with K = 32. Each game's change is rounded to a whole point, so one side gains what the other loses.
library Elo {
    uint16 internal constant INITIAL = 1200;
    uint16 internal constant FLOOR = 100;
    int256 private constant HALF_K = 16;
    /// @dev Every game of a tournament is rated from the same ratings, so a long one would overshoot. As FIDE does,
    /// this keeps K times the rounds within 700.
    uint256 private constant FULL_WEIGHT_ROUNDS = 21;

    /// @dev The 16 rating leads at which K / (1 + 10^(-lead / 400)), rounded, rises to 17, 18, ..., 32. They are 16
    /// bits each, the lowest last: 11, 33, 55, 78, 101, 125, 150, 177, 206, 238, 274, 315, 365, 429, 524, 720.
    uint256 private constant STEPS = 0x02d0_020c_01ad_016d_013b_0112_00ee_00ce_00b1_0096_007d_0065_004e_0037_0021_000b;
    /// @dev A one in each of those 16 places.
    uint256 private constant ONES = 0x0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001_0001;
    uint256 private constant LAST_STEP = 720;

    /// @notice K times the expected score of a player who is rated `lead` above its opponent, to the nearest point.
    function expected(int256 lead) internal pure returns (int256) {
        unchecked {
            int256 sign = (lead >> 255) | 1;
            uint256 gap = uint256(lead * sign);
            if (gap > LAST_STEP) gap = LAST_STEP;
            // All 16 steps are compared at once: 2^15 + gap - step keeps its top bit if the gap has reached the step.
            uint256 reached = (((0x8000 + gap) * ONES - STEPS) >> 15) & ONES;
            // The product's top 16 bits are the sum of the places.
            return HALF_K + sign * int256((reached * ONES) >> 240);
        }
    }

    /// @notice Adds a tournament's change to a rating. It stops at both ends, so that nothing blocks a completion.
    function adjusted(uint256 rating, int256 change, uint256 rounds) internal pure returns (uint16) {
        // A rating has 16 bits, and a change is at most 32 a round.
        unchecked {
            if (rounds > FULL_WEIGHT_ROUNDS) change = change * int256(FULL_WEIGHT_ROUNDS) / int256(rounds);
            int256 sum = int256(rating) + change;
            if (sum < int256(uint256(FLOOR))) return FLOOR;
            if (sum > int256(uint256(type(uint16).max))) return type(uint16).max;
            return uint16(uint256(sum));
        }
    }
}
