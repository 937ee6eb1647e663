// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {MAX_AMOUNT, Sponsor, Status} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Labels} from "../../src/libraries/Labels.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

contract SponsorTest is Fixture {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        id = filled(4);
    }

    function test_aSponsorTopsUpUntilTheLastResults() public {
        sponsor(id, 10 * USDC);
        playRound(id);
        pairNext(id);
        vm.expectEmit();
        emit T.TournamentSponsored(id, SPONSOR, 1, 10 * USDC + 1, "New", "uri");
        vm.prank(SPONSOR);
        tournament.sponsorTournament(id, 1, "New", "uri");
        vm.assertEq(abi.encode(tournament.getSponsor(id)), abi.encode(Sponsor(SPONSOR, "New", "uri", 10 * USDC + 1)));

        reportFinal(id, hex"0101");
        expectError(T.AllRoundsPlayed.selector, abi.encode(id));
        sponsor(id, 10 * USDC);
        tournament.completeTournament(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Completed));
        sponsor(id, 10 * USDC);
    }

    function test_refusesDustNothingAndTooMuch() public {
        expectError(T.InvalidSponsorship.selector, abi.encode(10 * USDC - 1, 0));
        sponsor(id, 10 * USDC - 1);
        expectError(T.InvalidSponsorship.selector, abi.encode(type(uint256).max, 0));
        sponsor(id, type(uint256).max);
        sponsor(id, MAX_AMOUNT);
        expectError(T.InvalidSponsorship.selector, abi.encode(0, MAX_AMOUNT));
        sponsor(id, 0);
        expectError(T.InvalidSponsorship.selector, abi.encode(1, MAX_AMOUNT));
        sponsor(id, 1);
    }

    function test_refusesBadLabels() public {
        expectError(Labels.InvalidNameLength.selector, abi.encode(0));
        tournament.sponsorTournament(id, 10 * USDC, "", "");
        expectError(Labels.UriTooLong.selector, abi.encode(257));
        tournament.sponsorTournament(id, 10 * USDC, "name", string(new bytes(257)));
    }

    function test_refusesAnUnknownOrCancelledTournament() public {
        expectError(T.UnknownTournament.selector, abi.encode(2));
        sponsor(2, 10 * USDC);
        cancel(id);
        expectError(T.WrongStatus.selector, abi.encode(id, Status.Cancelled));
        sponsor(id, 10 * USDC);
    }
}
