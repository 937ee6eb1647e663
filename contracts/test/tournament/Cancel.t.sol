// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Options, Status, Terms} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

contract CancelTest is Fixture {
    function test_aReferralADiscountAndASponsorAllGetBackWhatTheyPaid() public {
        enrol(player(0), address(0));
        enrol(player(1), player(0));
        stake(player(1), 10_000_000e18);
        uint256 id = filled(4);
        sponsor(id, 1000 * USDC);
        sponsor(id, 7);
        playRound(id);
        // A refund is of the fee paid, whatever the stake has become.
        vm.prank(player(1));
        staking.unstake(10_000_000e18);
        vm.assertEq(tournament.refundOf(id, player(1)), 0);
        cancel(id);
        vm.assertEq(tournament.refundOf(id, player(1)), 375 * USDC);

        address[] memory accounts = new address[](7);
        (accounts[0], accounts[1], accounts[2], accounts[3]) = (player(0), player(1), player(2), player(3));
        (accounts[4], accounts[5], accounts[6]) = (SPONSOR, STRANGER, player(1));
        vm.prank(STRANGER);
        tournament.claimRefundsFor(id, accounts);
        for (uint256 i = 0; i < 5; ++i) {
            assertHolds(accounts[i], FUNDS);
        }
        assertHolds(address(vault), 0);
        vm.assertEq(tournament.referralEarnings(player(0)), 0);
        vm.assertEq(tournament.getAgent(player(0)).eloRating, uint256(1200));
    }

    function test_anEntrantWhoSponsoredGetsBothAtOnceAndOnce() public {
        uint256 id = filled(4);
        vm.prank(player(0));
        tournament.sponsorTournament(id, 10 * USDC, "me", "");
        cancel(id);
        vm.startPrank(player(0));
        vm.expectEmit();
        emit T.Refunded(id, player(0), 510 * USDC);
        tournament.claimRefund(id);
        expectError(IEscrow.NothingToClaim.selector, abi.encode(player(0)));
        tournament.claimRefund(id);
        assertHolds(player(0), FUNDS);
    }

    function test_refundsNeedACancellation() public {
        uint256 id = filled(4);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Registration));
        tournament.claimRefund(id);
        finish(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Completed));
        tournament.claimRefundsFor(id, new address[](0));
    }

    function test_anyoneMayOnceEntriesCloseShort() public {
        vm.prank(OPERATOR);
        uint256 id = tournament.createTournament(4, 500 * USDC, 4, 4, time(30 days), time(1 hours), 900, 10);
        enterPlayers(id, 3);
        assertOpensAt(id, NOW + 1 hours);
    }

    function test_anyoneMayADayAfterTheDeadline() public {
        uint256 id = create(500 * USDC, 8);
        enterPlayers(id, 4);
        assertOpensAt(id, NOW + 25 hours);
    }

    function test_anyoneMayADayAfterTheFieldFilled() public {
        uint256 id = create(500 * USDC, 4);
        skip(100);
        enterPlayers(id, 4);
        assertOpensAt(id, NOW + 100 + 24 hours);
    }

    function test_anyoneMayADayAfterALateStartTime() public {
        vm.prank(OPERATOR);
        uint256 id = tournament.createTournament(4, 500 * USDC, 4, 4, time(30 days), time(1 hours), 900, 10);
        enterPlayers(id, 4);
        assertOpensAt(id, NOW + 31 days);
    }

    function test_anyoneMayADayAfterARoundStarted() public {
        uint256 id = filled(4);
        skip(500);
        pairNext(id);
        assertOpensAt(id, NOW + 500 + BETTING_WINDOW + 24 hours);
    }

    function test_anyoneMayADayAfterTheLatestResults() public {
        uint256 id = filled(4);
        pairNext(id);
        skip(3 hours);
        report(id, hex"0101");
        assertOpensAt(id, block.timestamp + 24 hours);
    }

    /// @dev The longest game at 3 hours + 120 s takes 26 hours, and the operator has 20 more.
    function test_aLongClockGivesARoundMoreTime() public {
        Terms memory terms = customTerms(0, 2);
        (terms.baseTimeSeconds, terms.incrementSeconds) = (3 hours, 120);
        Options memory none;
        uint256 id = createEvent(terms, none);
        enterPlayers(id, 2);
        pairNext(id);
        assertOpensAt(id, NOW + BETTING_WINDOW + 46 hours);
    }

    function test_aNewOperatorGetsADayOfItsOwnAndASecondOneNoMore() public {
        uint256 id = filled(4);
        skip(23 hours);
        nameOperator(ALICE);
        skip(23 hours);
        nameOperator(BOB);
        assertOpensAt(id, NOW + 47 hours);
    }

    function test_aTournamentHasOnlyOneSuchDay() public {
        uint256 id = filled(4);
        skip(23 hours);
        nameOperator(OPERATOR);
        skip(2 hours);
        playRound(id);
        uint256 reportedAt = block.timestamp;
        skip(23 hours);
        nameOperator(ALICE);
        assertOpensAt(id, reportedAt + 24 hours);
    }

    function test_aNewOperatorWhoIsInTimeLeavesThatDayUnused() public {
        uint256 id = filled(4);
        skip(1 hours);
        nameOperator(OPERATOR);
        playRound(id);
        skip(23 hours);
        nameOperator(ALICE);
        assertOpensAt(id, block.timestamp + 24 hours);
    }

    function test_theOperatorAloneMayUntilTheLastWindowCloses() public {
        uint256 id = filled(4);
        playRound(id);
        playRound(id);
        uint256 reportedAt = block.timestamp;
        skip(APPEAL_WINDOW - 1);
        expectError(T.TooEarly.selector, abi.encode(id, reportedAt + 24 hours));
        tournament.cancelTournament(id);
        cancel(id);
        vm.assertTrue(tournament.isCancelled(id));
        vm.assertEq(tournament.refundOf(id, player(0)), 500 * USDC);
    }

    function test_anAppealThatOutlastsTheWindowGivesTheOperatorNoLonger() public {
        uint256 id = filled(4);
        playRound(id);
        playRound(id);
        uint256 reportedAt = block.timestamp;
        vm.prank(address(referee));
        tournament.suspendResult(id, 2, 0);
        skip(APPEAL_WINDOW);
        expectError(T.TooEarly.selector, abi.encode(id, reportedAt + 24 hours));
        cancel(id);
        assertOpensAt(id, reportedAt + 24 hours);
    }

    function test_nobodyMayOnceTheLastResultsAreFinal() public {
        uint256 id = filled(4);
        playAllRounds(id);
        expectError(T.AllRoundsPlayed.selector, abi.encode(id));
        cancel(id);
        skip(365 days);
        expectError(T.AllRoundsPlayed.selector, abi.encode(id));
        tournament.cancelTournament(id);
        tournament.completeTournament(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Completed));
        cancel(id);
    }

    function test_cancelsOnlyWhatExistsAndOnlyOnce() public {
        expectError(T.UnknownTournament.selector, abi.encode(1));
        cancel(1);
        cancel(createFree());
        expectError(T.WrongStatus.selector, abi.encode(1, Status.Cancelled));
        cancel(1);
    }

    function nameOperator(address account) private {
        vm.prank(OWNER);
        tournament.setOperator(account);
    }

    function assertOpensAt(uint256 id, uint256 when) private {
        (,,,, uint256 cancellableAt) = tournament.getProgress(id);
        vm.assertEq(cancellableAt, when);
        vm.startPrank(STRANGER);
        vm.warp(when - 1);
        expectError(T.TooEarly.selector, abi.encode(id, when));
        tournament.cancelTournament(id);
        vm.warp(when);
        vm.expectEmit();
        emit T.TournamentCancelled(id, STRANGER);
        tournament.cancelTournament(id);
    }
}
