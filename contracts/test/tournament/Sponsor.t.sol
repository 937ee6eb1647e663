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

    function test_aLargerSponsorTakesTheSmallestsPlaceAmongSixteen() public {
        vm.assertEq(tournament.getSponsor(id).sponsor, address(0));
        // Sponsors 1, 6 and 11 give the least, 11 USDC, and 4, 9 and 14 the most.
        for (uint256 i = 0; i < 16; ++i) {
            give(player(100 + i), [13, 11, 12, 14, 15][i % 5] * USDC);
        }
        vm.assertEq(tournament.getSponsor(id).sponsor, player(104));
        expectError(T.SponsorsFull.selector, abi.encode(id, 11 * USDC));
        sponsor(id, 11 * USDC);

        vm.expectEmit();
        emit T.SponsorDisplaced(id, player(111), 11 * USDC);
        sponsor(id, 1000 * USDC);
        assertHolds(player(111), FUNDS);
        give(player(101), 1);
        Sponsor[] memory all = tournament.getSponsors(id);
        vm.assertEq(all.length, 16);
        vm.assertEq(abi.encode(all[11]), abi.encode(Sponsor(SPONSOR, "Sponsor", "https://example.com", 1000 * USDC)));
        vm.assertEq(abi.encode(tournament.getSponsor(id)), abi.encode(all[11]));

        cancel(id);
        vm.assertEq(tournament.refundOf(id, player(111)), 0);
        address[] memory accounts = new address[](16);
        for (uint256 i = 0; i < 16; ++i) {
            accounts[i] = all[i].sponsor;
        }
        tournament.claimRefundsFor(id, accounts);
        assertHolds(SPONSOR, FUNDS);
        assertHolds(address(vault), 2000 * USDC);
    }

    function test_aDisplacedSponsorWhoIsBlocklistedKeepsNobodyOut() public {
        for (uint256 i = 0; i < 16; ++i) {
            give(player(100 + i), 10 * USDC);
        }
        usdc.setBlocked(player(115), true);
        sponsor(id, 850 * USDC);
        vm.assertEq(tournament.creditOf(player(115)), 10 * USDC);

        finish(id);
        assertHolds(player(0), FUNDS - 500 * USDC + (1800 + 900) * USDC * 45 / 100);
        assertHolds(TREASURY, 120 * USDC);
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

    function give(address account, uint256 amount) private {
        fund(account);
        vm.prank(account);
        tournament.sponsorTournament(id, amount, "name", "");
    }
}
