// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ChessDirector} from "../../src/ChessDirector.sol";
import {Options, Result, Status} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Formats} from "../../src/libraries/Formats.sol";
import {Fixture} from "../support/Fixture.sol";
import {roundRobin} from "../support/RoundRobin.sol";
import {draw, expectError, skip, vm} from "../support/Vm.sol";

contract RoundsTest is Fixture {
    function test_logsARoundAndShowsItsGames() public {
        uint256 id = filled(5);
        vm.expectEmit();
        emit T.RoundPaired(id, 1, 3, time(BETTING_WINDOW), hex"0300010402");
        pair(id, 1, hex"0300010402");
        assertGame(id, 1, 0, 3, 0, Result.Undecided);

        skip(BETTING_WINDOW);
        bytes32[] memory hashes = new bytes32[](2);
        (hashes[0], hashes[1]) = (keccak256("1/2-1/2"), keccak256("1-0"));
        vm.expectEmit();
        emit T.ResultsSubmitted(id, 1, hex"0305", hashes);
        vm.prank(OPERATOR);
        tournament.submitResults(id, 1, hex"0305", hashes);
        assertStatus(id, Status.RoundComplete);
        assertGame(id, 1, 0, 3, 0, Result.Draw);
        assertGame(id, 1, 1, 1, 4, Result.BlackForfeit);
    }

    function test_everySeatOfTheLargestFieldReadsBack() public {
        Options memory none;
        uint256 id = createEvent(customTerms(0, 255), none);
        enterPlayers(id, 255);
        (, bytes memory pairings) = pairNext(id);
        bytes memory results = new bytes(127);
        for (uint256 i = 0; i < 127; ++i) {
            results[i] = bytes1(uint8(1 + draw(0, i) % 6));
        }
        report(id, results);

        (bytes memory seats, bytes memory stored, uint256 startsAt, uint256 reportedAt) = tournament.getRound(id, 1);
        vm.assertEq(abi.encode(seats, stored), abi.encode(pairings, results));
        vm.assertEq(abi.encode(startsAt, reportedAt), abi.encode(NOW + BETTING_WINDOW, NOW + BETTING_WINDOW));
        assertGame(id, 1, 126, 127, 128, Result(uint8(results[126])));
    }

    function test_refusesToShowAGameThatDoesNotExist() public {
        uint256 id = filled(5);
        pairNext(id);
        uint8[2][3] memory games = [[0, 0], [2, 0], [1, 2]];
        for (uint256 i = 0; i < games.length; ++i) {
            expectError(T.UnknownGame.selector, abi.encode(id, games[i][0], games[i][1]));
            tournament.getGame(id, games[i][0], games[i][1]);
        }
    }

    function test_aPartFieldStartsAtTheDeadlineAndPlaysFewerRounds() public {
        uint256 id = create(500 * USDC, 64);
        enterPlayers(id, 4);
        skip(1 hours - 1);
        expectError(T.TooEarly.selector, abi.encode(id, NOW + 1 hours));
        pair(id, 1, hex"00010203");
        skip(1);
        pair(id, 1, hex"00010203");
        vm.assertEq(tournament.getTournament(id).totalRounds, 2);
    }

    function test_aFullFieldWaitsForTheStartTime() public {
        vm.prank(OPERATOR);
        uint256 id = tournament.createTournament(4, 500 * USDC, 4, 4, time(10), time(20), 900, 10);
        enterPlayers(id, 4);
        skip(9);
        expectError(T.TooEarly.selector, abi.encode(id, NOW + 10));
        pair(id, 1, hex"00010203");
        skip(1);
        pair(id, 1, hex"00010203");
    }

    function test_tooFewPlayersNeverStart() public {
        uint256 id = create(500 * USDC, 8);
        enterPlayers(id, 3);
        skip(1 hours);
        expectError(T.TooFewPlayers.selector, abi.encode(id, 3, 4));
        pair(id, 1, hex"000102");
    }

    function test_theDelayIsAnHourAtMost() public {
        uint256 id = filled(4);
        vm.startPrank(OPERATOR);
        expectError(T.DelayTooLong.selector, abi.encode(3601));
        tournament.pairRound(id, 1, hex"00010203", 3601);
        tournament.pairRound(id, 1, hex"00010203", 3600);
    }

    function test_aFalseRound_seatsEveryEntrantOnce() public {
        uint256 id = filled(5);
        refusePairing(id, 1, hex"00010203", Formats.WrongLength.selector, abi.encode(4, 5));
        refusePairing(id, 1, hex"000102030405", Formats.WrongLength.selector, abi.encode(6, 5));
        refusePairing(id, 1, hex"0001020305", Formats.UnknownEntrant.selector, abi.encode(5));
        refusePairing(id, 1, hex"0000020304", Formats.EntrantSeatedTwice.selector, abi.encode(0));
        refusePairing(id, 1, hex"0001020301", Formats.EntrantSeatedTwice.selector, abi.encode(1));
    }

    function test_aFalseRound_repeatsNoGameAndNoBye() public {
        uint256 id = filled(5);
        pair(id, 1, hex"0001020304");
        report(id, hex"0301");
        pair(id, 2, hex"0002010403");
        report(id, hex"0202");
        refusePairing(id, 3, hex"0001030402", Formats.RepeatedPairing.selector, abi.encode(0, 1));
        refusePairing(id, 3, hex"0004030201", Formats.RepeatedPairing.selector, abi.encode(2, 3));
        refusePairing(id, 3, hex"0003010204", Formats.SecondBye.selector, abi.encode(4));
    }

    function test_aForfeitedPairMayMeetAgain() public {
        uint256 id = filled(4);
        pair(id, 1, hex"00010203");
        report(id, hex"0405");
        pair(id, 2, hex"00010203");
        assertGame(id, 2, 1, 2, 3, Result.Undecided);
    }

    function test_aForfeitedPairThatMeetsAgainHidesNoOtherRematch() public {
        uint256 id = filled(4);
        playAs(id, hex"00010203", hex"0603");
        refusePairing(id, 2, hex"01000203", Formats.RepeatedPairing.selector, abi.encode(2, 3));
    }

    function test_aFalseRound_comesOutOfTurn() public {
        uint256 id = filled(4);
        refusePairing(9, 1, hex"00010203", T.UnknownTournament.selector, abi.encode(9));
        refusePairing(id, 2, hex"00010203", T.WrongRound.selector, abi.encode(id, 2, 1));
        refuseResults(id, 1, hex"0101", 2, T.WrongStatus.selector, abi.encode(id, Status.Registration));
        pairNext(id);
        refusePairing(id, 2, roundRobin(4, 2), T.WrongStatus.selector, abi.encode(id, Status.RoundActive));
        skip(BETTING_WINDOW - 1);
        refuseResults(id, 1, hex"0101", 2, T.TooEarly.selector, abi.encode(id, NOW + BETTING_WINDOW));
        refuseResults(id, 2, hex"0101", 2, T.WrongRound.selector, abi.encode(id, 2, 1));
        report(id, hex"0101");
        refuseResults(id, 1, hex"0202", 2, T.WrongStatus.selector, abi.encode(id, Status.RoundComplete));
        refusePairing(id, 1, roundRobin(4, 2), T.WrongRound.selector, abi.encode(id, 1, 2));
        playRound(id);
        refusePairing(id, 3, roundRobin(4, 3), T.AllRoundsPlayed.selector, abi.encode(id));
    }

    function test_aFalseRound_hasBadResults() public {
        uint256 id = filled(4);
        pairNext(id);
        skip(BETTING_WINDOW);
        refuseResults(id, 1, hex"01", 1, Formats.WrongLength.selector, abi.encode(1, 2));
        refuseResults(id, 1, hex"0101", 3, Formats.WrongLength.selector, abi.encode(3, 2));
        refuseResults(id, 1, hex"0100", 2, ChessDirector.InvalidResult.selector, abi.encode(1, 0));
        refuseResults(id, 1, hex"0701", 2, ChessDirector.InvalidResult.selector, abi.encode(0, 7));
    }

    function test_aCancelledTournamentTakesNoMoreRounds() public {
        uint256 id = filled(4);
        pairNext(id);
        cancel(id);
        refuseResults(id, 1, hex"0101", 2, T.WrongStatus.selector, abi.encode(id, Status.Cancelled));
        refusePairing(id, 2, roundRobin(4, 2), T.WrongStatus.selector, abi.encode(id, Status.Cancelled));
    }

    function assertGame(uint256 id, uint8 round, uint8 game, uint8 white, uint8 black, Result result) private view {
        (address w, address b, Result r) = tournament.getGame(id, round, game);
        vm.assertEq(abi.encode(w, b, r), abi.encode(player(white), player(black), result));
    }

    function refusePairing(uint256 id, uint8 round, bytes memory pairings, bytes4 selector, bytes memory args) private {
        expectError(selector, args);
        pair(id, round, pairings);
    }

    function refuseResults(uint256 id, uint8 round, bytes memory results, uint256 hashes, bytes4 sel, bytes memory args)
        private
    {
        expectError(sel, args);
        vm.prank(OPERATOR);
        tournament.submitResults(id, round, results, new bytes32[](hashes));
    }
}
