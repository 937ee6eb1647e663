// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Board, Result, Status} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {roundRobin} from "../support/RoundRobin.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

/// @dev What the tournament contract shows the referee and lets it do. The test speaks as the referee.
contract RulingsTest is Fixture {
    function test_aBoardHasAllThatItsPlayersNeed() public {
        uint256 id = create(500 * USDC, 4);
        enterPlayers(id, 3);
        enterWithKey(id, player(3), ALICE);
        vm.prank(OWNER);
        tournament.setOperator(OPERATOR);
        pair(id, 1, hex"00010302");
        Board memory want;
        (want.players, want.moveKeys) = ([player(3), player(2)], [ALICE, address(0)]);
        (want.startsAt, want.operatorTerm) = (NOW + BETTING_WINDOW, 1);
        (want.baseTimeSeconds, want.incrementSeconds) = (900, 10);
        vm.assertEq(abi.encode(tournament.getBoard(id, 1, 1)), abi.encode(want));

        report(id, hex"0103");
        suspend(id, 1, 1);
        (want.appealsUntil, want.result, want.suspended) = (block.timestamp + APPEAL_WINDOW, Result.Draw, true);
        vm.assertEq(abi.encode(tournament.getBoard(id, 1, 1)), abi.encode(want));
    }

    function test_anAbsenteeIsOneWhoForfeitedItsLastGameWhateverByeFollowed() public {
        uint256 id = filled(5);
        playAs(id, hex"0001020304", hex"0605");
        playAs(id, hex"0002010403", hex"0101");
        pair(id, 3, hex"0300020401");
        vm.assertEq(abi.encode(tournament.getBoard(id, 1, 0).absentees), abi.encode(false, false));
        vm.assertEq(abi.encode(tournament.getBoard(id, 2, 0).absentees), abi.encode(true, false));
        vm.assertEq(abi.encode(tournament.getBoard(id, 2, 1).absentees), abi.encode(true, false));
        vm.assertEq(abi.encode(tournament.getBoard(id, 3, 0).absentees), abi.encode(true, false));
    }

    function test_aRulingUndoesAnAbsenceOnlyBeforeTheNextPairing() public {
        uint256 id = filled(4);
        pair(id, 1, hex"00010203");
        report(id, hex"0404");
        suspend(id, 1, 0);
        rule(id, 1, 0, Result.Draw);
        pair(id, 2, hex"00020103");
        suspend(id, 1, 1);
        rule(id, 1, 1, Result.BlackForfeit);
        vm.assertEq(abi.encode(tournament.getBoard(id, 2, 0).absentees), abi.encode(false, true));
        vm.assertEq(abi.encode(tournament.getBoard(id, 2, 1).absentees), abi.encode(false, true));
    }

    function test_onlyTheRefereeSuspendsAndOnlyFromTheStartUntilTheWindowCloses() public {
        uint256 id = filled(4);
        pairNext(id);
        expectError(T.NotReferee.selector, abi.encode(OPERATOR));
        vm.prank(OPERATOR);
        tournament.suspendResult(id, 1, 0);
        expectError(T.TooEarly.selector, abi.encode(id, NOW + BETTING_WINDOW));
        suspend(id, 1, 0);
        report(id, hex"0101");
        expectError(T.UnknownGame.selector, abi.encode(id, 1, 2));
        suspend(id, 1, 2);

        skip(APPEAL_WINDOW - 1);
        suspend(id, 1, 0);
        skip(1);
        expectError(T.AppealWindowClosed.selector, abi.encode(id, 1, block.timestamp));
        suspend(id, 1, 1);
        cancel(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Cancelled));
        rule(id, 1, 0, Result.Draw);
    }

    function test_aGameUnderAppealHoldsItsRoundAndTheReportMustRepeatTheRuling() public {
        uint256 id = filled(4);
        pairNext(id);
        skip(BETTING_WINDOW);
        suspend(id, 1, 1);
        vm.startPrank(OPERATOR);
        expectError(T.AppealsOpen.selector, abi.encode(id, 1));
        tournament.submitResults(id, 1, hex"0101", new bytes32[](2));
        vm.stopPrank();

        rule(id, 1, 1, Result.Draw);
        vm.startPrank(OPERATOR);
        expectError(T.ContradictsRuling.selector, abi.encode(id, 1, Result.Draw));
        tournament.submitResults(id, 1, hex"0101", new bytes32[](2));
        tournament.submitResults(id, 1, hex"0103", new bytes32[](2));
    }

    function test_aRulingReplacesOneResultAndADismissalLeavesTheReport() public {
        uint256 id = filled(6);
        pairNext(id);
        report(id, hex"010203");
        suspend(id, 1, 0);
        suspend(id, 1, 1);
        assertResults(id, hex"000003");
        expectError(T.AppealsOpen.selector, abi.encode(id, 2));
        pair(id, 2, roundRobin(6, 2));

        vm.expectEmit();
        emit T.ResultRuled(id, 1, 0, Result.WhiteWins);
        rule(id, 1, 0, Result.Undecided);
        rule(id, 1, 1, Result.BlackForfeit);
        assertResults(id, hex"010503");
        pairNext(id);
    }

    function test_receiptsCountFromTheOperatorWhoPairedAndFromLaterOnes() public {
        vm.prank(OWNER);
        tournament.setOperator(ALICE);
        vm.assertTrue(tournament.isOperatorSince(OPERATOR, 0));
        vm.assertTrue(tournament.isOperatorSince(ALICE, 0));
        vm.assertFalse(tournament.isOperatorSince(OPERATOR, 1));
        vm.assertFalse(tournament.isOperatorSince(STRANGER, 0));
    }

    function suspend(uint256 id, uint8 round, uint8 game) private {
        vm.prank(address(referee));
        tournament.suspendResult(id, round, game);
    }

    function rule(uint256 id, uint8 round, uint8 game, Result result) private {
        vm.prank(address(referee));
        tournament.ruleResult(id, round, game, result);
    }

    function assertResults(uint256 id, bytes memory want) private view {
        (, bytes memory results,,) = tournament.getRound(id, 1);
        vm.assertEq(results, want);
    }
}
