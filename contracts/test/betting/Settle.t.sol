// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Prediction} from "../../src/Types.sol";
import {IChessBettingPool as B} from "../../src/interfaces/IChessBettingPool.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

contract SettleTest is Fixture {
    uint256 private id;
    uint256 private pool;

    function setUp() public override {
        super.setUp();
        (id, pool) = openPool();
        bet(ALICE, pool, Prediction.WhiteWins, 10 * USDC);
        bet(BOB, pool, Prediction.WhiteWins, 20 * USDC);
        bet(CAROL, pool, Prediction.Draw, 100 * USDC);
    }

    /// @dev The worked example of docs/money.md.
    function test_winnersShareTheLosersStakesAndTheLastClaimSweepsTheDust() public {
        reportFinal(id, hex"0101");
        vm.expectEmit();
        emit B.PoolSettled(pool, false, 0, 3 * USDC);
        vm.prank(STRANGER);
        betting.settleBets(pool);

        vm.expectEmit();
        emit B.WinningsClaimed(pool, ALICE, 42_333_333);
        vm.prank(ALICE);
        betting.claimWinnings(pool);
        assertHolds(TREASURY, 3 * USDC);
        vm.expectEmit();
        emit B.DustSwept(pool, 1);
        betting.claimWinningsFor(pool, BOB);
        assertHolds(ALICE, FUNDS + 32_333_333);
        assertHolds(BOB, FUNDS + 64_666_666);
        assertHolds(TREASURY, 3 * USDC + 1);
        assertHolds(address(betting), 0);
    }

    function test_aClaimSettlesFirstAtTheVigThatThePoolOpenedWith() public {
        vm.prank(OWNER);
        betting.setVig(1000);
        reportFinal(id, hex"0301");
        vm.assertEq(betting.claimable(pool, CAROL), 129_100_000);
        betting.claimWinningsFor(pool, CAROL);
        vm.assertTrue(betting.getPool(pool).settled);
        assertHolds(CAROL, FUNDS + 29_100_000);
        assertHolds(TREASURY, 900_000);
    }

    function test_losersStrangersAndSecondClaimsGetNothing() public {
        reportFinal(id, hex"0101");
        betting.claimWinningsFor(pool, ALICE);
        address[3] memory accounts = [CAROL, STRANGER, ALICE];
        for (uint256 i = 0; i < accounts.length; ++i) {
            expectError(IEscrow.NothingToClaim.selector, abi.encode(accounts[i]));
            betting.claimWinningsFor(pool, accounts[i]);
        }
    }

    function test_withNoLosersWinnersGetTheirStakes() public {
        bet(ALICE, pool + 1, Prediction.BlackWins, 5 * USDC);
        reportFinal(id, hex"0102");
        betting.claimWinningsFor(pool + 1, ALICE);
        assertHolds(ALICE, FUNDS - 10 * USDC);
        assertHolds(TREASURY, 0);
    }

    function test_refundsAPoolWhereNobodyBackedTheResult() public {
        reportFinal(id, hex"0201");
        assertAllRefunded();
    }

    function test_refundsAForfeitByWhite() public {
        reportFinal(id, hex"0401");
        assertAllRefunded();
    }

    function test_refundsAForfeitByBlack() public {
        reportFinal(id, hex"0501");
        assertAllRefunded();
    }

    function test_refundsADoubleForfeit() public {
        reportFinal(id, hex"0601");
        assertAllRefunded();
    }

    function test_refundsATournamentCancelledInTheWindow() public {
        report(id, hex"0101");
        skip(APPEAL_WINDOW - 1);
        cancel(id);
        skip(1 days);
        assertAllRefunded();
    }

    function test_refundsAGameThatIsUnderAppealAtACancellation() public {
        report(id, hex"0101");
        vm.prank(address(referee));
        tournament.suspendResult(id, 1, 0);
        skip(APPEAL_WINDOW);
        cancel(id);
        assertAllRefunded();
    }

    function test_refundsATournamentCancelledBeforeTheResult() public {
        cancel(id);
        assertAllRefunded();
    }

    function test_aResultStandsThroughALaterCancellation() public {
        reportFinal(id, hex"0301");
        cancel(id);
        betting.claimWinningsFor(pool, CAROL);
        assertHolds(CAROL, FUNDS + 29_100_000);
    }

    function test_waitsForTheResult() public {
        vm.assertEq(betting.claimable(pool, ALICE), 0);
        expectError(B.ResultPending.selector, abi.encode(pool));
        betting.settleBets(pool);
        expectError(B.ResultPending.selector, abi.encode(pool));
        betting.claimWinningsFor(pool, ALICE);
        expectError(B.UnknownPool.selector, abi.encode(pool + 2));
        betting.settleBets(pool + 2);
    }

    function test_settlesOnceAndLeavesEmptyPoolsAlone() public {
        reportFinal(id, hex"0101");
        uint256[] memory pools = new uint256[](3);
        (pools[0], pools[1], pools[2]) = (pool, pool + 1, pool);
        betting.settleMany(pools);
        assertHolds(TREASURY, 3 * USDC);
        vm.assertFalse(betting.getPool(pool + 1).settled);
        expectError(B.AlreadySettled.selector, abi.encode(pool));
        betting.settleBets(pool);
    }

    function assertAllRefunded() private {
        address[3] memory bettors = [ALICE, BOB, CAROL];
        for (uint256 i = 0; i < bettors.length; ++i) {
            betting.claimWinningsFor(pool, bettors[i]);
            assertHolds(bettors[i], FUNDS);
        }
        vm.assertTrue(betting.getPool(pool).refunded);
        assertHolds(TREASURY, 0);
    }
}
