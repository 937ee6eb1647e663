// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Options, Status} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

/// @dev Ties, absentees and places that nobody fills.
contract PrizesTest is Fixture {
    /// @dev The pool is 3,600,000,015 units, which leaves 7 over.
    function test_eightWhoDrawEveryGameShareEquallyAndOddUnitsGoToTheEarlier() public {
        uint256 id = create(500 * USDC + 2, 8);
        enterPlayers(id, 8);
        for (uint256 round = 0; round < 3; ++round) {
            pairNext(id);
            reportFinal(id, hex"03030303");
        }
        uint256[] memory prizes = new uint256[](8);
        for (uint256 i = 0; i < 8; ++i) {
            prizes[i] = i < 7 ? 450_000_002 : 450_000_001;
        }
        vm.expectEmit();
        emit T.PrizesAwarded(id, hex"0101010101010101", 8, prizes);
        tournament.completeTournament(id);
        assertHolds(player(7), FUNDS - 50_000_001);
        assertWinners(id, player(0), player(1), player(2));
    }

    /// @dev The winners share 50 + 30. The losers share 15 + 5.
    function test_aTieSharesThePlacesThatItCovers() public {
        uint256 id = oneRound(4, hex"321e0f05", hex"0201");
        tournament.completeTournament(id);
        assertPrizes([uint256(36), 144, 144, 36]);
        assertWinners(id, player(1), player(2), player(0));
    }

    function test_aTieForTheLastPaidPlaceIsPaidBeyondIt() public {
        tournament.completeTournament(oneRound(4, hex"3c28", hex"0103"));
        assertPrizes([uint256(216), 0, 72, 72]);
    }

    /// @dev Only two came, so they divide the whole pool as 70 to 20.
    function test_absenteesGetNothingAndTheirPlacesGoToTheOthers() public {
        uint256 id = oneRound(4, "", hex"0602");
        uint256[] memory prizes = new uint256[](2);
        (prizes[0], prizes[1]) = (280 * USDC, 80 * USDC);
        vm.expectEmit();
        emit T.PrizesAwarded(id, hex"01020303", 2, prizes);
        tournament.completeTournament(id);
        assertPrizes([uint256(0), 0, 80, 280]);
        assertWinners(id, player(3), player(2), address(0));
        vm.assertEq(uint256(tournament.getAgent(player(0)).eloRating), 1200);
        vm.assertEq(uint256(tournament.getAgent(player(0)).gamesPlayed), 0);
    }

    /// @dev Player 2 has a bye and a forfeit, and so as many points as player 0, who played and lost.
    function test_aByeDoesNotLiftAnAbsenteeAboveThoseWhoPlayed() public {
        Options memory none;
        uint256 id = createEvent(customTerms(100 * USDC, 3), none);
        enterPlayers(id, 3);
        playAs(id, hex"000102", hex"02");
        playAs(id, hex"020100", hex"04");
        tournament.completeTournament(id);
        assertWinners(id, player(1), player(0), address(0));
        assertHolds(player(2), FUNDS - 100 * USDC);
    }

    function test_anOddFieldPlaysASecondRoundSoThatNoByeWinsWithoutAGame() public {
        uint256 id = oneRound(3, "", hex"01");
        expectError(T.RoundsRemain.selector, abi.encode(id, 1, 2));
        tournament.completeTournament(id);
        playAs(id, hex"020001", hex"04");
        tournament.completeTournament(id);
        assertWinners(id, player(0), player(1), address(0));
        assertHolds(player(2), FUNDS - 100 * USDC);
    }

    function test_ifNobodyQualifiesCompletingRefundsEveryone() public {
        enrol(ALICE, address(0));
        enrol(player(1), ALICE);
        uint256 id = filled(4);
        sponsor(id, 1000 * USDC);
        vm.prank(player(2));
        tournament.sponsorTournament(id, 10 * USDC, "me", "");
        playAs(id, hex"00010203", hex"0606");
        playAs(id, hex"00010203", hex"0606");
        vm.expectEmit();
        emit T.Refunded(id, player(2), 510 * USDC);
        tournament.completeTournament(id);

        assertStatus(id, Status.Cancelled);
        assertHolds(SPONSOR, FUNDS);
        for (uint256 i = 0; i < 4; ++i) {
            assertHolds(player(i), FUNDS);
            vm.assertEq(tournament.refundOf(id, player(i)), 0);
        }
        vm.assertEq(tournament.referralEarnings(ALICE), 0);
    }

    /// @dev A Swiss of one round at 100 USDC an entry, in which 0 meets 1, and 2 meets 3 or has the bye.
    function oneRound(uint8 players, bytes memory shares, bytes memory results) private returns (uint256 id) {
        Options memory options;
        (options.rounds, options.prizeShares) = (1, shares);
        id = createEvent(customTerms(100 * USDC, players), options);
        enterPlayers(id, players);
        playAs(id, players == 3 ? bytes(hex"000102") : bytes(hex"00010203"), results);
    }

    function assertPrizes(uint256[4] memory prizes) private view {
        for (uint256 i = 0; i < 4; ++i) {
            assertHolds(player(i), FUNDS - 100 * USDC + prizes[i] * USDC);
            vm.assertEq(tournament.getAgent(player(i)).totalEarnings, prizes[i] * USDC);
        }
    }

    function assertWinners(uint256 id, address first, address second, address third) private view {
        vm.assertEq(abi.encode(tournament.getTournament(id).winners), abi.encode(first, second, third));
    }
}
