// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Clones} from "@openzeppelin/contracts/proxy/Clones.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";

import {Prediction, Status} from "../src/Types.sol";
import {IEscrow} from "../src/interfaces/IEscrow.sol";
import {Fixture} from "./support/Fixture.sol";
import {HostileUSDC} from "./support/HostileUSDC.sol";
import {deploy, expectError, vm} from "./support/Vm.sol";

/// @dev What happens when the token misbehaves.
contract EscrowTest is Fixture {
    /// @dev Behind proxies, as USDC is: each frame keeps back a 64th of the gas.
    function deployUsdc() internal override returns (HostileUSDC) {
        return HostileUSDC(Clones.clone(Clones.clone(deploy("HostileUSDC", ""))));
    }

    function test_aBlocklistedWinnerIsCreditedAndPaidOnceFreed() public {
        uint256 id = filled(4);
        playAllRounds(id);
        usdc.setBlocked(player(0), true);
        vm.expectEmit();
        emit IEscrow.Credited(player(0), 810 * USDC);
        tournament.completeTournament(id);
        assertHolds(player(1), FUNDS + 310 * USDC);

        expectError(HostileUSDC.Refused.selector, "");
        tournament.withdrawCredit(player(0));
        usdc.setBlocked(player(0), false);
        vm.expectEmit();
        emit IEscrow.CreditWithdrawn(player(0), 810 * USDC);
        vm.prank(STRANGER);
        tournament.withdrawCredit(player(0));
        assertHolds(player(0), FUNDS + 310 * USDC);
        expectError(IEscrow.NothingToClaim.selector, abi.encode(player(0)));
        tournament.withdrawCredit(player(0));
    }

    function test_aBlocklistedTreasuryAndBuybackHoldUpNobody() public {
        usdc.setBlocked(TREASURY, true);
        usdc.setBlocked(address(buyback), true);
        (uint256 id, uint256 pool) = decidedPool();
        finish(id);
        betting.claimWinningsFor(pool, ALICE);
        assertHolds(player(0), FUNDS + 310 * USDC);
        assertHolds(ALICE, FUNDS + 97 * USDC);
        vm.assertEq(tournament.creditOf(TREASURY), 20 * USDC);
        vm.assertEq(tournament.creditOf(address(buyback)), 180 * USDC);
        vm.assertEq(betting.creditOf(TREASURY), 3 * USDC);
    }

    function test_aBlocklistedBettorIsCredited() public {
        (, uint256 pool) = decidedPool();
        usdc.setBlocked(ALICE, true);
        betting.claimWinningsFor(pool, ALICE);
        vm.assertEq(betting.creditOf(ALICE), 197 * USDC);
        assertHolds(TREASURY, 3 * USDC);
        usdc.setBlocked(ALICE, false);
        betting.withdrawCredit(ALICE);
        assertHolds(ALICE, FUNDS + 97 * USDC);
    }

    function test_aPausedTokenDelaysEveryPaymentAndLosesNone() public {
        uint256 completed = filled(4);
        uint256 cancelled = filled(4);
        usdc.setPaused(true);
        expectError(HostileUSDC.Refused.selector, "");
        sponsor(completed, 10 * USDC);
        finish(completed);
        cancel(cancelled);
        vm.prank(player(0));
        tournament.claimRefund(cancelled);
        assertHolds(address(vault), 4000 * USDC);

        usdc.setPaused(false);
        tournament.withdrawCredit(player(0));
        assertHolds(player(0), FUNDS + 310 * USDC);
    }

    function test_falseIsARefusalAndSilenceAPayment() public {
        usdc.setHabit(player(0), HostileUSDC.Habit.ReturnsFalse);
        usdc.setHabit(player(1), HostileUSDC.Habit.ReturnsNothing);
        finish(filled(4));
        vm.assertEq(tournament.creditOf(player(0)), 810 * USDC);
        vm.assertEq(tournament.creditOf(player(1)), 0);
        assertHolds(address(vault), 810 * USDC);
    }

    function test_aTransferThatBurnsAllItsGasBlocksNobody() public {
        usdc.setHabit(player(0), HostileUSDC.Habit.BurnsAllGas);
        uint256 id = filled(4);
        playAllRounds(id);
        tournament.completeTournament{gas: 1_500_000}(id);
        vm.assertEq(tournament.creditOf(player(0)), 810 * USDC);
        assertHolds(player(1), FUNDS + 310 * USDC);
    }

    /// @dev The attacker's best case: a costly transfer, and a credit that is cheap to add to.
    function test_noGasLimitTurnsAPaymentIntoACredit() public {
        uint256 earlier = filled(4);
        uint256 id = filled(4);
        cancel(earlier);
        cancel(id);
        usdc.setHabit(player(0), HostileUSDC.Habit.ReturnsFalse);
        vm.prank(player(0));
        tournament.claimRefund(earlier);
        usdc.setHabit(player(0), HostileUSDC.Habit.Costly);

        bool starved = false;
        bool paid = false;
        for (uint256 limit = 30_000; !paid; limit += 10_000) {
            vm.prank(player(0));
            try tournament.claimRefund{gas: limit}(id) {
                paid = true;
            } catch (bytes memory reason) {
                starved = starved || bytes4(reason) == IEscrow.TransferOutOfGas.selector;
            }
            vm.assertEq(tournament.creditOf(player(0)), 500 * USDC);
        }
        vm.assertTrue(starved);
    }

    function test_aReenteringTokenGetsIntoNothingThatMovesTournamentMoney() public {
        bytes[10] memory calls = [
            abi.encodeCall(tournament.registerForTournamentWithKey, (1, ALICE)),
            abi.encodeCall(tournament.withdrawFromTournament, (1)),
            abi.encodeCall(tournament.registerForTournament, (1)),
            abi.encodeCall(tournament.registerForTournamentWithPermit, (1, 0, 0, 0, 0)),
            abi.encodeCall(tournament.sponsorTournament, (1, 10 * USDC, "name", "")),
            abi.encodeCall(tournament.completeTournament, (1)),
            abi.encodeCall(tournament.claimRefund, (1)),
            abi.encodeCall(tournament.claimRefundsFor, (1, new address[](0))),
            abi.encodeCall(tournament.claimReferralEarnings, ()),
            abi.encodeCall(tournament.withdrawCredit, (ALICE))
        ];
        for (uint256 i = 0; i < calls.length; ++i) {
            uint256 id = filled(4);
            usdc.callBack(address(tournament), calls[i]);
            finish(id);
            assertReentryRefused();
            assertHolds(address(vault), 0);
        }
    }

    function test_aReenteringTokenGetsIntoNothingThatMovesBets() public {
        bytes[6] memory calls = [
            abi.encodeCall(betting.placeBet, (1, 0, USDC)),
            abi.encodeCall(betting.settleBets, (1)),
            abi.encodeCall(betting.settleMany, (new uint256[](0))),
            abi.encodeCall(betting.claimWinnings, (1)),
            abi.encodeCall(betting.claimWinningsFor, (1, ALICE)),
            abi.encodeCall(betting.withdrawCredit, (ALICE))
        ];
        for (uint256 i = 0; i < calls.length; ++i) {
            (, uint256 pool) = decidedPool();
            usdc.callBack(address(betting), calls[i]);
            betting.claimWinningsFor(pool, ALICE);
            assertReentryRefused();
            assertHolds(address(betting), 0);
        }
    }

    /// @dev Cancelling moves no money and has no guard, so it is the one change that a callback can make.
    function test_aReenteringTokenThatCancelsMidEntryLeavesTheEntryRefundable() public {
        uint256 id = create(500 * USDC, 4);
        enrol(player(0), address(0));
        vm.prank(OWNER);
        tournament.setOperator(address(usdc));
        usdc.callBack(address(tournament), abi.encodeCall(tournament.cancelTournament, (id)));
        enter(id, player(0));
        assertStatus(id, Status.Cancelled);
        vm.assertEq(tournament.refundOf(id, player(0)), 500 * USDC);
    }

    /// @dev Alice has won 100 USDC from Bob, less the vig.
    function decidedPool() private returns (uint256 id, uint256 pool) {
        (id, pool) = openPool();
        bet(ALICE, pool, Prediction.WhiteWins, 100 * USDC);
        bet(BOB, pool, Prediction.BlackWins, 100 * USDC);
        reportFinal(id, hex"0101");
    }

    function assertReentryRefused() private view {
        vm.assertEq(usdc.callbackReply(), bytes.concat(ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector));
    }
}
