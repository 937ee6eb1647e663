// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent, MAX_AMOUNT, Status, Tournament} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Elo} from "../../src/libraries/Elo.sol";
import {Labels} from "../../src/libraries/Labels.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

/// @dev Random tournaments are checked against the Go implementation in internal/tournament.
contract CompleteTest is Fixture {
    /// @dev The worked example of docs/money.md.
    function test_sharesOutEveryUnit() public {
        enrol(player(0), address(0));
        enrol(player(1), player(0));
        stake(player(2), 100_000e18);
        vm.prank(OPERATOR);
        uint256 id = tournament.createTournament(1, 50 * USDC, 8, 8, time(0), time(60), 600, 5);
        enterPlayers(id, 8);
        sponsor(id, 1000 * USDC);
        playAs(id, hex"0004010502060307", hex"01010101");
        playAs(id, hex"0002010304060507", hex"01010103");
        playAs(id, hex"0001020503040607", hex"01010301");
        tournament.completeTournament(id);

        address[3] memory winners = tournament.getTournament(id).winners;
        uint256[3] memory prizes = [uint256(879_480_000), 251_280_000, 125_640_000];
        for (uint256 place = 0; place < 3; ++place) {
            assertHolds(winners[place], FUNDS - tournament.entryFeeFor(id, winners[place]) + prizes[place]);
            vm.assertEq(tournament.getAgent(winners[place]).totalEarnings, prizes[place]);
        }
        assertHolds(address(buyback), 33_390_000);
        assertHolds(TREASURY, 103_710_000);
        vm.assertEq(tournament.referralEarnings(player(0)), 2_500_000);
        assertHolds(address(vault), 2_500_000);
    }

    function test_thirdPlaceTakesTheRounding() public {
        uint256 id = create(500 * USDC + 2, 4);
        enterPlayers(id, 4);
        playAs(id, hex"00030102", hex"0103");
        playAs(id, hex"00020103", hex"0101");
        uint16[] memory ratings = new uint16[](4);
        (ratings[0], ratings[1], ratings[2], ratings[3]) = (1232, 1216, 1184, 1168);
        uint256[3] memory prizes = [uint256(1_260_000_005), 360_000_001, 180_000_002];
        vm.expectEmit();
        emit T.TournamentCompleted(id, hex"00010203", prizes, ratings, 20 * USDC, 180 * USDC);
        vm.prank(STRANGER);
        tournament.completeTournament(id);
        assertHolds(address(vault), 0);
    }

    function test_theLargestAmountsFit() public {
        uint256 id = create(MAX_AMOUNT, 64);
        enterPlayers(id, 64);
        sponsor(id, MAX_AMOUNT);
        finish(id);
        vm.assertEq(tournament.getAgent(player(0)).totalEarnings, 65 * MAX_AMOUNT * 63 / 100);
        assertHolds(address(vault), 0);
    }

    function test_buchholzOutranksEarlierEntry() public {
        uint256 id = filled(5);
        playAs(id, hex"0001020304", hex"0101");
        playAs(id, hex"0002040103", hex"0202");
        playAs(id, hex"0201030400", hex"0102");
        // Scores: 2, 1, 3, 1, 2. Player 0 met 1 and 2 (4 points); player 4 met 1 and 3 (2 points).
        assertPodium(id, 2, 0, 4);

        id = filled(5);
        playAs(id, hex"0401020300", hex"0101");
        playAs(id, hex"0402000103", hex"0202");
        playAs(id, hex"0201030004", hex"0102");
        assertPodium(id, 2, 4, 0);
    }

    function test_sonnebornBergerBreaksATieOnBuchholz() public {
        uint256 id = filled(6);
        playAs(id, hex"000501040203", hex"010202");
        playAs(id, hex"010502000304", hex"030101");
        playAs(id, hex"020503010400", hex"010202");
        // Players 0, 2 and 3 have 2 points. Buchholz: 3.5, 4.5, 4.5. Sonneborn-Berger: 1.5, 2.5, 3.
        assertPodium(id, 3, 2, 0);
    }

    function test_winnersAreInOrderOfEntryWithinATie() public {
        uint256 id = filled(4);
        playAs(id, hex"03020001", hex"0101");
        playAs(id, hex"03010002", hex"0202");
        assertPodium(id, 0, 1, 2);
    }

    function test_byesAndForfeitsAreNeitherRatedNorCounted() public {
        uint256 id = filled(5);
        playAs(id, hex"0001020304", hex"0503");
        playAs(id, hex"0402010300", hex"0101");
        playAs(id, hex"0300040102", hex"0402");
        tournament.completeTournament(id);
        vm.assertEq(record(0), abi.encode(1200, 0, 0, 0, 0));
        vm.assertEq(record(1), abi.encode(1232, 2, 2, 0, 0));
        vm.assertEq(record(2), abi.encode(1184, 2, 0, 1, 1));
    }

    function test_twoTournamentsAtOnceWithTheSamePlayers() public {
        uint256 first = filled(4);
        uint256 second = filled(4);
        playRound(first);
        playRound(second);
        finish(first);
        assertHolds(address(vault), 2000 * USDC);
        vm.assertEq(record(0), abi.encode(1232, 2, 2, 0, 0));

        // The second is rated from what the first left: two wins over players rated 64 lower gain 13 each.
        finish(second);
        vm.assertEq(record(0), abi.encode(1258, 4, 4, 0, 0));
        vm.assertEq(tournament.getEntrants(second)[0].rating, 1200);
        assertHolds(player(0), FUNDS + 2 * (810 - 500) * USDC);
        assertHolds(address(vault), 0);
    }

    function test_ratingsStopAtBothEnds() public pure {
        vm.assertEq(uint256(Elo.adjusted(110, -11, 1)), 100);
        vm.assertEq(uint256(Elo.adjusted(110, -192, 6)), 100);
        vm.assertEq(uint256(Elo.adjusted(65_530, 6, 1)), 65_535);
    }

    function test_theFavouriteExpectsMore() public pure {
        vm.assertEq(Elo.expected(10), 16);
        vm.assertEq(Elo.expected(11), 17);
        vm.assertEq(Elo.expected(-400), 3);
        vm.assertEq(Elo.expected(65_435), 32);
    }

    function test_completesOnceAndOnlyAfterTheLastResults() public {
        uint256 id = filled(4);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Registration));
        tournament.completeTournament(id);
        playRound(id);
        expectError(T.RoundsRemain.selector, abi.encode(id, 1, 2));
        tournament.completeTournament(id);
        pairNext(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.RoundActive));
        tournament.completeTournament(id);
        reportFinal(id, hex"0101");
        tournament.completeTournament(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Completed));
        tournament.completeTournament(id);
    }

    function test_theResultsUriFollowsTheBaseOnceCompleted() public {
        uint256 done = filled(4);
        finish(done);
        uint256 running = filled(4);
        vm.assertEq(tournament.getTournament(done).resultsUri, "");

        vm.startPrank(OPERATOR);
        expectError(Labels.UriTooLong.selector, abi.encode(257));
        tournament.setResultsBaseUri(string(new bytes(257)));
        tournament.setResultsBaseUri("https://example.com");
        Tournament memory info = tournament.getTournament(done);
        vm.assertEq(info.resultsUri, "https://example.com/api/tournaments/1/pgn");
        vm.assertTrue(info.prizeDistributed);
        vm.assertEq(tournament.getTournament(running).resultsUri, "");
    }

    function assertPodium(uint256 id, uint256 first, uint256 second, uint256 third) private {
        tournament.completeTournament(id);
        vm.assertEq(
            abi.encode(tournament.getTournament(id).winners), abi.encode(player(first), player(second), player(third))
        );
    }

    function record(uint256 index) private view returns (bytes memory) {
        Agent memory a = tournament.getAgent(player(index));
        return abi.encode(a.eloRating, a.gamesPlayed, a.gamesWon, a.gamesDrawn, a.gamesLost);
    }
}
