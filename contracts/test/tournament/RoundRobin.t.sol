// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Format, Options} from "../../src/Types.sol";
import {Formats} from "../../src/libraries/Formats.sol";
import {Fixture} from "../support/Fixture.sol";
import {berger} from "../support/RoundRobin.sol";
import {expectError, repeated, vm} from "../support/Vm.sol";

contract RoundRobinTest is Fixture {
    /// @dev The tables of FIDE's Handbook, C.05 annex 1. Each digit is a pairing number, and "a" is 10.
    function test_followsFidesTablesAndNoOthers() public {
        followTable(4, "1423 4312 2431");
        followTable(6, "162534 645312 263145 651423 364251");
        followTable(8, "18273645 85647312 28314756 86751423 38425167 87162534 48536271");
        followTable(
            10, "1a29384756 a675849312 2a31495867 a786951423 3a42516978 a897162534 4a53627189 a918273645 5a64738291"
        );
    }

    /// @dev FIDE's table for one more, in which meeting the highest number is a rest. That player is written last.
    function test_anOddFieldRestsEachPlayerOnce() public {
        followTable(3, "231 123 312");
        followTable(7, "2736451 6473125 3147562 7514236 4251673 1625347 5362714");
    }

    function test_everySecondCycleSwapsTheColours() public {
        followTable(2, "12 21 12", 3);
        followTable(3, "231 123 312 321 213 132", 2);
        followTable(4, "1423 4312 2431 4132 3421 4213", 2);
    }

    /// @dev All four score 1.5, and have the same Sonneborn-Berger. Player 3 draws every game, and the others win one.
    function test_winsBreakTheLastTie() public {
        uint256 id = open(4, 1, 0);
        playAs(id, hex"00030102", hex"0301");
        playAs(id, hex"03020001", hex"0301");
        playAs(id, hex"01030200", hex"0301");
        tournament.completeTournament(id);
        assertHolds(player(2), FUNDS + 20 * USDC);
        assertHolds(player(3), FUNDS - 100 * USDC);
    }

    /// @dev Players 0 and 1 score 2, and 2 and 3 score 1. Player 1 beat player 0, and player 3 beat player 2.
    function test_sonnebornBergerBreaksTheFirst() public {
        uint256 id = open(4, 1, 0);
        playAs(id, hex"00030102", hex"0102");
        playAs(id, hex"03020001", hex"0102");
        playAs(id, hex"01030200", hex"0102");
        tournament.completeTournament(id);
        // Their Sonneborn-Berger is 2, 3, 2 and 1.
        vm.assertEq(abi.encode(tournament.getTournament(id).winners), abi.encode(player(1), player(0), player(2)));
    }

    function test_aPairPlaysEachOpeningWithBothColours() public {
        assertOpenings(open(2, 6, 2), 2, hex"010102020101");
        assertOpenings(open(3, 4, 5), 3, hex"010203010203040501040501");
    }

    function test_withAnOddNumberOfCyclesEachRoundHasTheNextOpening() public {
        assertOpenings(open(2, 3, 2), 2, hex"010201");
        assertOpenings(open(4, 0, 5), 4, hex"010203");
    }

    /// @dev The change is scaled by 21/40. At full weight, 40 wins would gain 640.
    function test_aLongMatchIsRatedAsIfItHad21Rounds() public {
        uint256 id = open(2, 40, 0);
        for (uint256 round = 1; round <= 40; ++round) {
            playAs(id, berger(2, round), repeated(round % 2 == 1 ? 1 : 2, 1));
        }
        tournament.completeTournament(id);
        vm.assertEq(uint256(tournament.getAgent(player(0)).eloRating), 1200 + 336);
        vm.assertEq(uint256(tournament.getAgent(player(1)).eloRating), 1200 - 336);
        vm.assertEq(uint256(tournament.getAgent(player(1)).gamesLost), 40);
    }

    /// @dev The entry fee is 100 USDC, and every byte of opening number n is n.
    function open(uint8 players, uint8 cycles, uint8 openings) private returns (uint256 id) {
        Options memory options;
        (options.format, options.cycles, options.openings) = (Format.RoundRobin, cycles, new bytes[](openings));
        for (uint8 i = 0; i < openings; ++i) {
            options.openings[i] = repeated(i + 1, 4);
        }
        id = createEvent(customTerms(100 * USDC, players), options);
        enterPlayers(id, players);
    }

    function followTable(uint8 players, bytes memory table) private {
        followTable(players, table, 1);
    }

    function followTable(uint8 players, bytes memory table, uint8 cycles) private {
        uint256 id = open(players, cycles, 0);
        for (uint8 round = 1; (round - 1) * (players + 1) < table.length; ++round) {
            bytes memory seats = new bytes(players);
            for (uint256 i = 0; i < players; ++i) {
                bytes1 digit = table[(round - 1) * (players + 1) + i];
                seats[i] = bytes1(digit == "a" ? 9 : uint8(digit) - uint8(bytes1("1")));
            }
            vm.assertEq(berger(players, round), seats);
            (seats[0], seats[1]) = (seats[1], seats[0]);
            expectError(Formats.NotTheBergerTable.selector, abi.encode(round));
            pair(id, round, seats);
            (seats[0], seats[1]) = (seats[1], seats[0]);
            playAs(id, seats, repeated(3, players / 2));
        }
        tournament.completeTournament(id);
    }

    function assertOpenings(uint256 id, uint256 players, bytes memory numbers) private {
        for (uint8 round = 1; round <= numbers.length; ++round) {
            playAs(id, berger(players, round), repeated(3, players / 2));
            vm.assertEq(tournament.getBoard(id, round, 0).opening, repeated(uint8(numbers[round - 1]), 4));
        }
    }
}
