// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Format, MAX_AMOUNT, ONE_USDC, Options, Terms, Tier} from "../Types.sol";
import {Formats} from "./Formats.sol";

/// @notice The terms that each tier allows. Everything else relies on these bounds.
library Tiers {
    uint256 private constant MAX_NAME_BYTES = 64;
    uint256 private constant MAX_SWISS_ROUNDS = 15;
    uint256 private constant MAX_ROUND_ROBIN_PLAYERS = 32;
    uint256 private constant MAX_PRIZES = 16;
    // These two keep the creation within one transaction.
    uint256 private constant MAX_OPENINGS = 128;
    uint256 private constant MAX_OPENINGS_BYTES = 4096;

    error InvalidTier(uint8 tier);
    error InvalidEntryFee(uint8 tier, uint256 entryFee);
    error InvalidPlayerLimits(uint8 tier, uint8 minPlayers, uint8 maxPlayers);
    error InvalidTimeControl(uint8 tier, uint32 baseTimeSeconds, uint32 incrementSeconds);
    error InvalidStartTime(int64 startTime);
    error InvalidDeadline(int64 registrationDeadline);
    error TournamentNameTooLong(uint256 length);
    /// @notice A format, rounds, cycles, prize shares and openings are for the Custom tier alone.
    error CustomOnly(uint8 tier);
    error InvalidFormat(Format format, uint8 maxPlayers, uint8 rounds, uint8 cycles);
    error InvalidPrizeShares(bytes prizeShares);
    error InvalidOpenings();

    function checkTerms(Terms memory t) internal view {
        if (t.tier > uint8(type(Tier).max)) revert InvalidTier(t.tier);
        Tier tier = Tier(t.tier);
        if (!_allowsFee(tier, t.entryFee)) revert InvalidEntryFee(t.tier, t.entryFee);
        if (!_allowsField(tier, t.minPlayers, t.maxPlayers)) {
            revert InvalidPlayerLimits(t.tier, t.minPlayers, t.maxPlayers);
        }
        if (!_allowsClock(tier, t.baseTimeSeconds, t.incrementSeconds)) {
            revert InvalidTimeControl(t.tier, t.baseTimeSeconds, t.incrementSeconds);
        }
        int256 latest = int256(block.timestamp + (tier == Tier.Custom ? 366 days : 30 days));
        if (t.startTime < 0 || t.startTime > latest) revert InvalidStartTime(t.startTime);
        if (t.registrationDeadline <= int256(block.timestamp) || t.registrationDeadline > latest) {
            revert InvalidDeadline(t.registrationDeadline);
        }
    }

    function checkOptions(Options calldata o, uint8 tier, uint8 maxPlayers) internal pure {
        if (bytes(o.name).length > MAX_NAME_BYTES) revert TournamentNameTooLong(bytes(o.name).length);
        bool plain = o.format == Format.Swiss && o.rounds == 0 && o.prizeShares.length == 0 && o.openings.length == 0;
        if (!plain && tier != uint8(Tier.Custom)) revert CustomOnly(tier);
        if (!_allowsFormat(o, maxPlayers)) revert InvalidFormat(o.format, maxPlayers, o.rounds, o.cycles);
        if (!_allowsShares(o.prizeShares)) revert InvalidPrizeShares(o.prizeShares);
        if (!_allowsOpenings(o.openings)) revert InvalidOpenings();
    }

    function _allowsFee(Tier tier, uint256 fee) private pure returns (bool) {
        if (tier == Tier.Rookie) return fee == 5 * ONE_USDC;
        if (tier == Tier.Bronze) return fee == 50 * ONE_USDC;
        if (tier == Tier.Silver) return fee == 100 * ONE_USDC;
        if (tier == Tier.Masters) return fee == 250 * ONE_USDC;
        if (tier == Tier.Legends) return fee >= 500 * ONE_USDC && fee <= MAX_AMOUNT;
        return tier == Tier.Free ? fee == 0 : fee <= MAX_AMOUNT;
    }

    function _allowsField(Tier tier, uint256 minPlayers, uint256 maxPlayers) private pure returns (bool) {
        if (minPlayers > maxPlayers) return false;
        if (tier == Tier.Custom) return minPlayers >= 2;
        uint256 fewest = tier == Tier.Legends ? 4 : 8;
        uint256 most = tier == Tier.Masters || tier == Tier.Legends ? 64 : 32;
        return fewest <= minPlayers && maxPlayers <= most;
    }

    function _allowsClock(Tier tier, uint256 base, uint256 increment) private pure returns (bool) {
        if (tier == Tier.Custom) return base > 0 && base <= 3 hours && increment <= 120;
        if (tier == Tier.Free) return base > 0 && base <= 15 minutes && increment <= 10;
        if (tier == Tier.Rookie) return base == 5 minutes && increment == 3;
        if (tier == Tier.Bronze || tier == Tier.Silver) return base == 10 minutes && increment == 5;
        return base == 15 minutes && increment == 10;
    }

    function _allowsFormat(Options calldata o, uint256 maxPlayers) private pure returns (bool) {
        if (o.format == Format.Swiss) return o.cycles == 0 && o.rounds <= MAX_SWISS_ROUNDS;
        return o.rounds == 0 && maxPlayers <= MAX_ROUND_ROBIN_PLAYERS
            && Formats.rounds(o.format, o.cycles, maxPlayers) <= type(uint8).max;
    }

    function _allowsShares(bytes calldata shares) private pure returns (bool) {
        uint256 total = 0;
        for (uint256 i = 0; i < shares.length; ++i) {
            if (shares[i] == 0) return false;
            total += uint8(shares[i]);
        }
        return shares.length == 0 || (total == 100 && shares.length <= MAX_PRIZES);
    }

    /// @dev Replaying the lines would cost too much here. The referee takes a line that is not legal as no opening.
    function _allowsOpenings(bytes[] calldata lines) private pure returns (bool) {
        uint256 total = 0;
        for (uint256 i = 0; i < lines.length; ++i) {
            if (lines[i].length % 4 != 0) return false;
            total += lines[i].length;
        }
        return lines.length <= MAX_OPENINGS && total <= MAX_OPENINGS_BYTES;
    }
}
