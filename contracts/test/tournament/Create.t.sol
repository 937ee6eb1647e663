// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Tier, Tournament} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Tiers} from "../../src/libraries/Tiers.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

contract CreateTest is Fixture {
    struct Terms {
        uint8 tier;
        uint256 fee;
        uint8 most;
        uint8 fewest;
        uint32 base;
        uint32 increment;
    }

    function test_storesAndLogsTheTerms() public {
        vm.expectEmit();
        emit T.TournamentCreated(1, OPERATOR, 1, 50 * USDC, 16, 9, time(20), time(10), 600, 5);
        vm.prank(OPERATOR);
        tournament.createTournament(1, 50 * USDC, 16, 9, time(20), time(10), 600, 5);

        Tournament memory want;
        vm.assertEq(abi.encode(tournament.getTournament(2)), abi.encode(want));
        (want.id, want.authority, want.tier, want.entryFee) = (1, OPERATOR, Tier.Bronze, 50 * USDC);
        (want.maxPlayers, want.minPlayers, want.totalRounds) = (16, 9, 4);
        (want.startTime, want.registrationDeadline) = (time(20), time(10));
        (want.baseTimeSeconds, want.incrementSeconds, want.exists) = (600, 5, true);
        vm.assertEq(abi.encode(tournament.getTournament(1)), abi.encode(want));
    }

    function test_eachTierTakesItsTermsAndNothingBeyond() public {
        for (uint8 tier = 0; tier < 6; ++tier) {
            vm.assertEq(open(limits(tier)), tier + 1);

            Terms memory t = limits(tier);
            t.fee += 1;
            expectError(Tiers.InvalidEntryFee.selector, abi.encode(tier, t.fee));
            open(t);

            t = limits(tier);
            refuseField(t, t.fewest - 1, t.most);
            t = limits(tier);
            refuseField(t, t.fewest, t.most + 1);
            refuseField(t, 10, 9);

            t = limits(tier);
            refuseClock(t, t.base + 1, t.increment);
            t = limits(tier);
            refuseClock(t, t.base, t.increment + 1);
            refuseClock(t, 0, limits(tier).increment);
        }
    }

    function test_legendsTakesAnyFeeFrom500AndFreeAnyShorterClock() public {
        vm.assertEq(tournament.getTournament(create(500 * USDC, 4)).entryFee, 500 * USDC);
        expectError(Tiers.InvalidEntryFee.selector, abi.encode(Tier.Legends, 500 * USDC - 1));
        create(500 * USDC - 1, 4);
        vm.assertEq(tournament.getTournament(open(Terms(5, 0, 8, 8, 1, 0))).baseTimeSeconds, 1);
    }

    function test_refusesAnUnknownTier() public {
        expectError(Tiers.InvalidTier.selector, abi.encode(7));
        open(Terms(7, 0, 8, 8, 300, 3));
    }

    function test_timesAreAtMostThirtyDaysAhead() public {
        schedule(0, time(1));
        schedule(time(30 days), time(30 days));
        expectError(Tiers.InvalidStartTime.selector, abi.encode(-1));
        schedule(-1, time(1));
        expectError(Tiers.InvalidStartTime.selector, abi.encode(time(30 days + 1)));
        schedule(time(30 days + 1), time(1));
        expectError(Tiers.InvalidDeadline.selector, abi.encode(time(0)));
        schedule(0, time(0));
        expectError(Tiers.InvalidDeadline.selector, abi.encode(time(30 days + 1)));
        schedule(0, time(30 days + 1));
    }

    /// @dev The highest fee, widest field and longest clock of a tier.
    function limits(uint8 tier) private pure returns (Terms memory) {
        return [
            Terms(0, 5 * USDC, 32, 8, 300, 3),
            Terms(1, 50 * USDC, 32, 8, 600, 5),
            Terms(2, 100 * USDC, 32, 8, 600, 5),
            Terms(3, 250 * USDC, 64, 8, 900, 10),
            Terms(4, 100_000_000 * USDC, 64, 4, 900, 10),
            Terms(5, 0, 32, 8, 900, 10)
        ][tier];
    }

    function refuseField(Terms memory t, uint8 fewest, uint8 most) private {
        (t.fewest, t.most) = (fewest, most);
        expectError(Tiers.InvalidPlayerLimits.selector, abi.encode(t.tier, fewest, most));
        open(t);
    }

    function refuseClock(Terms memory t, uint32 base, uint32 increment) private {
        (t.base, t.increment) = (base, increment);
        expectError(Tiers.InvalidTimeControl.selector, abi.encode(t.tier, base, increment));
        open(t);
    }

    function open(Terms memory t) private returns (uint256) {
        vm.prank(OPERATOR);
        return tournament.createTournament(t.tier, t.fee, t.most, t.fewest, time(0), time(60), t.base, t.increment);
    }

    function schedule(int64 start, int64 deadline) private {
        vm.prank(OPERATOR);
        tournament.createTournament(5, 0, 8, 8, start, deadline, 300, 3);
    }
}
