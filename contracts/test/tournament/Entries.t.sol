// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Entrant, Options, Status} from "../../src/Types.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {draw, expectError, skip, vm} from "../support/Vm.sol";

/// @dev Invitations, move keys and withdrawals.
contract EntriesTest is Fixture {
    address[] private order;

    function test_onlyTheInvitedEnterAndMoreCanBeInvitedUntilTheDeadline() public {
        uint256 id = byInvitation(player(0));
        enrol(ALICE, address(0));
        vm.assertFalse(tournament.isInvited(id, ALICE));
        refuseEntry(id, ALICE, T.NotInvited.selector, abi.encode(id, ALICE));
        enter(id, player(0));

        expectError(T.NotOperator.selector, abi.encode(this));
        tournament.invite(id, only(ALICE));
        vm.expectEmit();
        emit T.Invited(id, only(ALICE));
        invite(id, ALICE);
        vm.assertTrue(tournament.isInvited(id, ALICE));
        enter(id, ALICE);

        // A second invitation does not disturb an entry.
        invite(id, player(0));
        refuseEntry(id, player(0), T.AlreadyEntered.selector, abi.encode(id, player(0)));
        skip(1 hours);
        expectError(T.RegistrationClosed.selector, abi.encode(id, NOW + 1 hours));
        invite(id, BOB);
    }

    function test_anOpenTournamentTakesNoInvitations() public {
        uint256 id = createFree();
        vm.assertTrue(tournament.isInvited(id, STRANGER));
        expectError(T.OpenToAnyone.selector, abi.encode(id));
        invite(id, ALICE);
    }

    function test_anEntrySaysWhetherItSignsAndWithWhichKey() public {
        uint256 id = create(500 * USDC, 4);
        enter(id, player(0));
        enterWithKey(id, player(1), player(1));
        enrol(player(2), address(0));
        vm.expectEmit();
        emit T.MoveKeySet(id, player(2), ALICE);
        enterWithKey(id, player(2), ALICE);
        assertHolds(player(2), FUNDS - 500 * USDC);
        vm.assertEq(tournament.moveKeyOf(id, player(0)), address(0));
        vm.assertEq(tournament.moveKeyOf(id, player(1)), player(1));
        vm.assertEq(tournament.moveKeyOf(id, player(2)), ALICE);

        expectError(IEscrow.ZeroAddress.selector, "");
        tournament.registerForTournamentWithKey(id, address(0));
    }

    function test_aSignedOnlyTournamentTakesNoOtherEntry() public {
        Options memory options;
        options.signedOnly = true;
        uint256 id = createEvent(customTerms(0, 4), options);
        enrol(ALICE, address(0));
        refuseEntry(id, ALICE, T.MoveKeyRequired.selector, abi.encode(id));
        expectError(T.MoveKeyRequired.selector, abi.encode(id));
        vm.prank(ALICE);
        tournament.registerForTournamentWithPermit(id, 0, 0, 0, 0);
        enterWithKey(id, ALICE, BOB);
    }

    function test_aWithdrawalReturnsWhatWasPaidAndKeepsTheInvitationButNotTheKey() public {
        uint256 id = byInvitation(ALICE);
        stake(ALICE, 10_000_000e18);
        enterWithKey(id, ALICE, BOB);
        vm.prank(ALICE);
        staking.unstake(10_000_000e18);
        vm.expectEmit();
        emit T.PlayerWithdrew(id, ALICE, 0, 75 * USDC);
        withdraw(id, ALICE);
        assertHolds(address(vault), 0);
        vm.assertEq(tournament.moveKeyOf(id, ALICE), address(0));
        expectError(T.NotEntered.selector, abi.encode(id, ALICE));
        withdraw(id, ALICE);

        enterWithKey(id, ALICE, ALICE);
        vm.assertEq(tournament.moveKeyOf(id, ALICE), ALICE);
        withdraw(id, ALICE);
        cancel(id);
        vm.assertEq(tournament.refundOf(id, ALICE), 0);
    }

    /// forge-config: default.fuzz.runs = 32
    function testFuzz_withdrawalsKeepTheOthersOrderAndIndexes(uint256 seed) public {
        uint256 id = create(500 * USDC, 9);
        for (uint256 step = 0; step < 20 || order.length < 4; ++step) {
            enterOrWithdraw(id, player(draw(seed, step) % 8));
        }
        Entrant[] memory entrants = tournament.getEntrants(id);
        vm.assertEq(entrants.length, order.length);
        skip(1 hours);
        (, bytes memory seats) = pairNext(id);
        for (uint256 seat = 0; seat < seats.length; ++seat) {
            vm.assertEq(entrants[seat].wallet, order[seat]);
            vm.assertTrue(tournament.isPlayer(id, 1, 0, order[uint8(seats[seat])]) == seat < 2);
        }
    }

    function test_aPairingMadeBeforeAWithdrawalIsRefusedAndNobodyWithdrawsAfterOne() public {
        uint256 id = filled(4);
        withdraw(id, player(0));
        enter(id, ALICE);
        vm.assertEq(uint256(tournament.withdrawalsFrom(id)), 1);
        expectError(T.NotOperator.selector, abi.encode(this));
        tournament.pairFirstRound(id, 1, hex"00010203", 0);
        vm.startPrank(OPERATOR);
        expectError(T.FieldChanged.selector, abi.encode(id, 1));
        tournament.pairFirstRound(id, 0, hex"00010203", 0);
        tournament.pairFirstRound(id, 1, hex"00010203", 0);
        vm.stopPrank();

        expectError(T.WrongStatus.selector, abi.encode(id, Status.RoundActive));
        withdraw(id, ALICE);
    }

    function test_leavingAndReturningHoldsUpNeitherTheStartNorAnotherEntrant() public {
        vm.warp(1_800_000_000);
        uint256 id = filled(4);
        withdraw(id, player(0));
        enter(id, player(0));
        vm.warp(1_800_000_299);
        expectError(T.AboutToStart.selector, abi.encode(id, 1_800_000_300));
        withdraw(id, player(0));

        vm.warp(1_800_000_300);
        withdraw(id, player(0));
        enter(id, player(0));
        vm.warp(1_800_000_599);
        withdraw(id, player(1));
        assertHolds(player(1), FUNDS);

        // A field that cannot start holds nobody.
        vm.warp(1_800_000_600);
        withdraw(id, player(2));
    }

    function test_aWithdrawalAfterTheDeadlineCanLeaveTooFewAndThenAnyoneCancels() public {
        uint256 id = filled(4);
        skip(1 hours);
        withdraw(id, player(1));
        expectError(T.TooFewPlayers.selector, abi.encode(id, 3, 4));
        pair(id, 1, hex"000102");
        tournament.cancelTournament(id);
    }

    function enterOrWithdraw(uint256 id, address wallet) private {
        uint256 index = 0;
        while (index < order.length && order[index] != wallet) ++index;
        if (index == order.length) {
            order.push(wallet);
            return enter(id, wallet);
        }
        vm.expectEmit();
        emit T.PlayerWithdrew(id, wallet, uint8(index), 500 * USDC);
        withdraw(id, wallet);
        for (; index + 1 < order.length; ++index) {
            order[index] = order[index + 1];
        }
        order.pop();
    }

    function byInvitation(address wallet) private returns (uint256) {
        Options memory options;
        options.invitedOnly = true;
        vm.prank(OPERATOR);
        return tournament.createEvent(customTerms(100 * USDC, 4), options, only(wallet));
    }

    function invite(uint256 id, address wallet) private {
        vm.prank(OPERATOR);
        tournament.invite(id, only(wallet));
    }

    function withdraw(uint256 id, address wallet) private {
        vm.prank(wallet);
        tournament.withdrawFromTournament(id);
    }

    function refuseEntry(uint256 id, address wallet, bytes4 selector, bytes memory args) private {
        expectError(selector, args);
        vm.prank(wallet);
        tournament.registerForTournament(id);
    }

    function only(address wallet) private pure returns (address[] memory wallets) {
        wallets = new address[](1);
        wallets[0] = wallet;
    }
}
