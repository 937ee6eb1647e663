// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS} from "../Types.sol";

/// @dev Where a completed tournament's money goes, referral bonuses aside.
struct Payout {
    uint256 prizePool;
    uint256 toTreasury;
    uint256 toBuyback;
}

/// @notice The protocol's arithmetic of money. Each share rounds down and the last takes what is left.
library Payouts {
    uint256 private constant PROTOCOL_FEE_BPS = 1000;
    uint256 private constant SPONSOR_FEE_BPS = 1000;
    uint256 private constant REFERRAL_BPS = 500;
    uint256 private constant BUYBACK_BPS = 9000;

    /// @notice Shares out exactly `feesPaid + sponsored - referrals`.
    /// @param referrals The sum of the entrants' `referralBonus`, which is never more than the protocol fee.
    function split(uint256 feesPaid, uint256 sponsored, uint256 referrals) internal pure returns (Payout memory out) {
        uint256 protocolFee = shareDown(feesPaid, PROTOCOL_FEE_BPS);
        uint256 sponsorFee = shareDown(sponsored, SPONSOR_FEE_BPS);
        out.prizePool = feesPaid - protocolFee + sponsored - sponsorFee;

        uint256 revenue = protocolFee - referrals;
        out.toBuyback = shareDown(revenue, BUYBACK_BPS);
        out.toTreasury = revenue - out.toBuyback + sponsorFee;
    }

    function referralBonus(uint256 feePaid) internal pure returns (uint256) {
        return shareDown(feePaid, REFERRAL_BPS);
    }

    /// @notice A winning stake, and its part of what the losers staked less the vig.
    function betPayoutDown(uint256 stake, uint256 winningPool, uint256 losingPool, uint256 vigBps)
        internal
        pure
        returns (uint256)
    {
        return stake + (losingPool - shareDown(losingPool, vigBps)) * stake / winningPool;
    }

    function shareDown(uint256 amount, uint256 bps) internal pure returns (uint256) {
        // An amount is at most a few hundred times MAX_AMOUNT.
        unchecked {
            return amount * bps / BPS;
        }
    }
}
