// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {MAX_AMOUNT, ONE_USDC, Tier} from "../Types.sol";

/// @notice The fee, field and clock that each tier allows.
library Tiers {
    uint256 internal constant MAX_BASE_SECONDS = 15 minutes;
    uint256 internal constant MAX_INCREMENT_SECONDS = 10;

    function allowsFee(Tier tier, uint256 fee) internal pure returns (bool) {
        if (tier == Tier.Rookie) return fee == 5 * ONE_USDC;
        if (tier == Tier.Bronze) return fee == 50 * ONE_USDC;
        if (tier == Tier.Silver) return fee == 100 * ONE_USDC;
        if (tier == Tier.Masters) return fee == 250 * ONE_USDC;
        if (tier == Tier.Legends) return fee >= 500 * ONE_USDC && fee <= MAX_AMOUNT;
        return fee == 0;
    }

    /// @dev Everything else relies on a field of 4 to 64: three winners, and a round that fits two words.
    function allowsField(Tier tier, uint256 minPlayers, uint256 maxPlayers) internal pure returns (bool) {
        uint256 fewest = tier == Tier.Legends ? 4 : 8;
        uint256 most = tier == Tier.Masters || tier == Tier.Legends ? 64 : 32;
        return fewest <= minPlayers && minPlayers <= maxPlayers && maxPlayers <= most;
    }

    function allowsClock(Tier tier, uint256 base, uint256 increment) internal pure returns (bool) {
        if (tier == Tier.Free) return base > 0 && base <= MAX_BASE_SECONDS && increment <= MAX_INCREMENT_SECONDS;
        if (tier == Tier.Rookie) return base == 5 minutes && increment == 3;
        if (tier == Tier.Bronze || tier == Tier.Silver) return base == 10 minutes && increment == 5;
        return base == MAX_BASE_SECONDS && increment == MAX_INCREMENT_SECONDS;
    }
}
