// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BLACK, Result, Status, WHITE} from "../../src/Types.sol";
import {Evidence, Ground, IChessReferee, Phase} from "../../src/interfaces/IChessReferee.sol";
import {ITournamentEvents} from "../../src/interfaces/ITournamentEvents.sol";
import {uci} from "../support/Moves.sol";
import {expectError, skip, vm} from "../support/Vm.sol";
import {RefereeFixture} from "./RefereeFixture.sol";

/// @dev Who may appeal and when, which evidence is taken, and what an open appeal holds up.
contract AppealTest is RefereeFixture {
    function test_anAppealSuspendsTheReportAndLogsTheGame() public {
        start();
        reportGame(Result.BlackWins);
        vm.assertTrue(state().phase == Phase.None);
        Evidence memory evidence = live("e2e4 e7e5 g1f3", 300, 200);
        vm.expectEmit();
        emit IChessReferee.AppealOpened(game, 1);
        vm.expectEmit();
        emit IChessReferee.MovesAdded(game, 3, evidence.moves, evidence.whiteSignature, evidence.blackSignature);
        vm.expectEmit();
        emit IChessReferee.AppealUpdated(
            game, block.timestamp + ANSWER_SECONDS, block.timestamp, [uint256(305_000), 302_000], Ground.None
        );
        appealBy(BLACK, evidence);
        vm.assertEq(state().moves, evidence.moves);
        vm.assertTrue(tournament.getResult(id, 1, 0) == Result.Undecided);
    }

    function test_onlyASignerAppealsFromItsWalletOrItsKeyAndOnlyOnce() public {
        startAgainstNonSigner();
        expectError(IChessReferee.NotASigner.selector, abi.encode(game, BOB));
        appealBy(BLACK, nothing());
        expectError(IChessReferee.NotASigner.selector, abi.encode(game, this));
        referee.appeal(game, nothing());
        vm.prank(vm.addr(1));
        referee.appeal(game, nothing());
        expectGameError(IChessReferee.AlreadyAppealed.selector);
        appealBy(WHITE, nothing());
    }

    function test_anAppealComesBetweenTheStartAndTheEndOfTheWindow() public {
        pairGame();
        expectError(ITournamentEvents.TooEarly.selector, abi.encode(id, block.timestamp + BETTING_WINDOW));
        appealBy(WHITE, nothing());
        skip(BETTING_WINDOW);
        expectError(ITournamentEvents.UnknownGame.selector, abi.encode(id, 1, 1));
        referee.appeal(game + 1, nothing());
        reportGame(Result.Draw);
        skip(APPEAL_WINDOW);
        expectError(ITournamentEvents.AppealWindowClosed.selector, abi.encode(id, 1, block.timestamp));
        appealBy(WHITE, nothing());
    }

    function test_onlyTheRefereeSuspendsAndRules() public {
        start();
        expectError(ITournamentEvents.NotReferee.selector, abi.encode(this));
        tournament.suspendResult(id, 1, 0);
        expectError(ITournamentEvents.NotReferee.selector, abi.encode(this));
        tournament.ruleResult(id, 1, 0, Result.Draw);
    }

    function test_nothingIsTakenWithoutAnOpenAppeal() public {
        start();
        assertNoOpenAppeal();
        appealBy(WHITE, signedMoves(FOOLS_MATE));
        concludes(Ground.Board, Result.BlackWins);
        assertNoOpenAppeal();
    }

    function test_cancellingEndsAnAppeal() public {
        start();
        appealBy(WHITE, nothing());
        vm.prank(node);
        tournament.cancelTournament(id);
        assertNoAnswerOrRuling();
    }

    function test_aMateAfterCancellingCountsForNothing() public {
        start();
        appealBy(BLACK, signedMoves("f2f3 e7e5 g2g4"));
        vm.prank(node);
        tournament.cancelTournament(id);
        play(FOOLS_MATE);
        skip(ANSWER_SECONDS);
        assertNoAnswerOrRuling();
        vm.assertTrue(tournament.getResult(id, 1, 0) == Result.Undecided);
        vm.assertEq(tournament.refundOf(id, ALICE), FEE);
    }

    function test_playOnChainPutsOffAStrangersCancellation() public {
        startAgainstNonSigner();
        skip(200);
        appealBy(WHITE, signedMoves("e2e4"));
        uint256 allowedFrom = block.timestamp + ANSWER_SECONDS + 2 * 300 + 600 * (3 + 5) + 24 hours;
        vm.warp(allowedFrom - 1);
        expectError(ITournamentEvents.TooEarly.selector, abi.encode(id, allowedFrom));
        tournament.cancelTournament(id);
        skip(1);
        tournament.cancelTournament(id);
        assertStatus(id, Status.Cancelled);
    }

    function test_appealsPutOffACancellationByTwoDaysAtMost() public {
        start();
        uint256 allowedFrom = block.timestamp + 3 days;
        skip(2 days);
        appealBy(WHITE, nothing());
        (,,,, uint256 cancellableAt) = tournament.getProgress(id);
        vm.assertEq(cancellableAt, allowedFrom);
        skip(23 hours);
        referee.conclude(game);
        skip(1 hours);
        tournament.cancelTournament(id);
        assertStatus(id, Status.Cancelled);
    }

    function test_aNewOperatorAddsNothingToThoseTwoDays() public {
        start();
        uint256 allowedFrom = block.timestamp + 3 days;
        skip(46 hours);
        appealBy(WHITE, nothing());
        skip(25 hours);
        setOperator(STRANGER);
        (,,,, uint256 cancellableAt) = tournament.getProgress(id);
        vm.assertEq(cancellableAt, allowedFrom);
    }

    function test_theReportWaitsForTheRulingAndRepeatsIt() public {
        start();
        appealBy(BLACK, signedMoves(FOOLS_MATE));
        expectError(ITournamentEvents.AppealsOpen.selector, abi.encode(id, 1));
        reportGame(Result.BlackWins);
        concludes(Ground.Board, Result.BlackWins);
        expectError(ITournamentEvents.ContradictsRuling.selector, abi.encode(id, 0, Result.BlackWins));
        reportGame(Result.WhiteWins);
        reportGame(Result.BlackWins);
    }

    function test_aRulingWaitsForAnswersAndForAGround() public {
        start();
        appealBy(WHITE, nothing());
        skip(ANSWER_SECONDS - 1);
        expectError(IChessReferee.AnswersStillOpen.selector, abi.encode(game, block.timestamp + 1));
        referee.conclude(game);
        skip(1);
        expectGameError(IChessReferee.GameGoesOn.selector);
        referee.conclude(game);
    }

    function test_eachSidesLastMoveNeedsItsSignature() public {
        start();
        Evidence memory evidence = signedMoves("e2e4 e7e5 g1f3");
        evidence.blackSignature = signMove(2, uci("e2e4 e7e6"));
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 2));
        appealBy(WHITE, evidence);
        evidence = live("e2e4 e7e5 g1f3", 300, 300);
        evidence.whiteSignature = signMove(OPERATOR_KEY, evidence.moves);
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 3));
        appealBy(BLACK, evidence);
    }

    function test_aWalletAppealsForItsOwnSideThoughTheOpponentNamesItAsAKey() public {
        pairWithKeys([BOB, BOB]);
        skip(BETTING_WINDOW);
        appealBy(BLACK, nothing());
        vm.assertEq(state().appellant, BLACK);
    }

    function test_evidenceOfAnotherGameIsRefused() public {
        start();
        game += 1 << 16;
        (Evidence memory moves, Evidence memory receipt) = (signedMoves("e2e4"), live("", 300, 300));
        Evidence memory resignation = resignedBy(BLACK);
        game -= 1 << 16;
        expectError(IChessReferee.BadSignature.selector, abi.encode(game, 1));
        appealBy(WHITE, moves);
        expectGameError(IChessReferee.BadReceipt.selector);
        appealBy(WHITE, receipt);
        expectGameError(IChessReferee.BadResignation.selector);
        appealBy(WHITE, resignation);
    }

    function test_illegalMovesAreRefused() public {
        start();
        expectGameError(IChessReferee.IllegalMove.selector);
        appealBy(WHITE, signedMoves("e2e5"));
        Evidence memory half;
        half.moves = hex"03";
        expectGameError(IChessReferee.IllegalMove.selector);
        appealBy(WHITE, half);
    }

    function test_receiptsCountFromThePairingOperatorAndLaterOnes() public {
        start();
        setOperator(vm.addr(OTHER_KEY));
        skip(1000);
        appealBy(WHITE, live("", 11, 0));
        Evidence memory later = live("", 0, 21);
        later.receipt.signature = signReceipt(OTHER_KEY, later.receipt);
        answer(later);
        assertClocks(10_000, 20_000);
    }

    function test_aReceiptOfAnEarlierOperatorIsRefused() public {
        setOperator(vm.addr(OTHER_KEY));
        setOperator(OPERATOR);
        start();
        Evidence memory evidence = live("", 300, 300);
        evidence.receipt.signature = signReceipt(OTHER_KEY, evidence.receipt);
        expectGameError(IChessReferee.BadReceipt.selector);
        appealBy(WHITE, evidence);
    }

    function test_reservedWordsAreNoPartOfTheGame() public {
        start();
        string memory moves = "g1f3 g8f6 b1c3 b8c6 a1b1 a8b8 h1g1 h8g8 c3a4 c6a5 f3h4 f6h5 g1h1 g8h8 b1a1 b8a8";
        appealBy(WHITE, signedMoves(moves));
        vm.assertEq(state().moves, uci(moves));
        moves = string.concat(moves, " a4c3");
        play(moves);
        moves = string.concat(moves, " a5c6 h4f3 h5f6 c3b1 c6b8 f3g1 f6g8 e2e4 e7e5 d2d4 d7d5 c2c4 c7c5 b2b4 b7b5 a2a4");
        answer(signedMoves(moves));
        vm.assertEq(state().moves, uci(moves));
    }

    function test_aGameStartsFromItsOpening() public {
        options.openings.push(uci("e2e4 e7e5"));
        start();
        expectGameError(IChessReferee.WrongOpening.selector);
        appealBy(WHITE, signedMoves("d2d4"));
        appealBy(WHITE, nothing());
        play("e2e4 e7e5 g1f3");
        assertClocks(302_000, 299_000);
        skip(1000);
        concludes(Ground.Time, Result.BlackForfeit);
    }

    function test_anOpeningThatLeavesNoGameCountsAsNone() public {
        options.openings.push(uci(FOOLS_MATE));
        start();
        appealBy(WHITE, nothing());
        vm.assertEq(state().moves, bytes(""));
    }

    function assertNoOpenAppeal() private {
        expectGameError(IChessReferee.NoOpenAppeal.selector);
        play("e2e4");
        assertNoAnswerOrRuling();
    }

    function assertNoAnswerOrRuling() private {
        expectGameError(IChessReferee.NoOpenAppeal.selector);
        answer(nothing());
        expectGameError(IChessReferee.NoOpenAppeal.selector);
        referee.conclude(game);
    }
}
