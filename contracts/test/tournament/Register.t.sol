// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";

import {Entrant, Status} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, skip, vm} from "../support/Vm.sol";

contract RegisterTest is Fixture {
    uint256 private constant KEY = 0xC4E55;
    bytes32 private constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");

    uint256 private id;
    address private signer = vm.addr(KEY);

    function setUp() public override {
        super.setUp();
        id = create(500 * USDC, 4);
        usdc.mint(signer, 500 * USDC);
        vm.prank(signer);
        tournament.registerAgent("signer", "", 2);
    }

    function test_takesTheDiscountedFeeAndKeepsTheOrderOfEntry() public {
        enter(id, player(5));
        enrol(player(2), address(0));
        stake(player(2), 10_000e18);
        vm.assertEq(tournament.entryFeeFor(id, player(2)), 490 * USDC);
        vm.expectEmit();
        emit T.PlayerRegistered(id, player(2), 1, 490 * USDC, 1200);
        enter(id, player(2));

        Entrant[] memory want = new Entrant[](2);
        want[0] = Entrant(player(5), 500 * USDC, 1200);
        want[1] = Entrant(player(2), 490 * USDC, 1200);
        vm.assertEq(abi.encode(tournament.getEntrants(id)), abi.encode(want));
        assertHolds(address(vault), 990 * USDC);
    }

    function test_aFreeTournamentNeedsNoTokenAtAll() public {
        uint256 free = createFree();
        usdc.setPaused(true);
        enterPlayers(free, 8);
        finish(free);
        assertStatus(free, Status.Completed);
    }

    function test_refusesAnUnknownTournamentOrAgent() public {
        refuse(0, signer, T.UnknownTournament.selector, abi.encode(0));
        refuse(2, signer, T.UnknownTournament.selector, abi.encode(2));
        refuse(id, STRANGER, T.AgentNotRegistered.selector, abi.encode(STRANGER));
    }

    function test_refusesASecondEntryAndAFullField() public {
        enterPlayers(id, 3);
        refuse(id, player(0), T.AlreadyEntered.selector, abi.encode(id, player(0)));
        enter(id, player(3));
        refuse(id, signer, T.TournamentFull.selector, abi.encode(id, 4));
        pairNext(id);
        refuse(id, signer, T.WrongStatus.selector, abi.encode(id, Status.RoundActive));
    }

    function test_entriesCloseAtTheDeadline() public {
        skip(1 hours - 1);
        enter(id, player(0));
        skip(1);
        refuse(id, signer, T.RegistrationClosed.selector, abi.encode(id, NOW + 1 hours));
    }

    function test_refusesACancelledTournament() public {
        cancel(id);
        refuse(id, signer, T.WrongStatus.selector, abi.encode(id, Status.Cancelled));
    }

    function test_refusesWithoutAnAllowance() public {
        refuse(id, signer, IERC20Errors.ERC20InsufficientAllowance.selector, abi.encode(tournament, 0, 500 * USDC));
    }

    function test_entersByPermitForTheDiscountedFee() public {
        stake(signer, 10_000e18);
        (uint8 v, bytes32 r, bytes32 s) = permit(490 * USDC);
        vm.prank(signer);
        tournament.registerForTournamentWithPermit(id, NOW, v, r, s);
        assertHolds(signer, 10 * USDC);
        vm.assertEq(usdc.allowance(signer, address(tournament)), 0);
    }

    function test_aPermitThatSomeoneElseSubmittedFirstStillEnters() public {
        (uint8 v, bytes32 r, bytes32 s) = permit(500 * USDC);
        vm.prank(STRANGER);
        usdc.permit(signer, address(tournament), 500 * USDC, NOW, v, r, s);
        vm.prank(signer);
        tournament.registerForTournamentWithPermit(id, NOW, v, r, s);
        vm.assertEq(tournament.getEntrants(id)[0].wallet, signer);
        assertHolds(signer, 0);
    }

    function test_aStolenPermitSpendsNothingOfItsSigner() public {
        (uint8 v, bytes32 r, bytes32 s) = permit(500 * USDC);
        vm.startPrank(STRANGER);
        tournament.registerAgent("thief", "", 2);
        expectError(IERC20Errors.ERC20InsufficientAllowance.selector, abi.encode(tournament, 0, 500 * USDC));
        tournament.registerForTournamentWithPermit(id, NOW, v, r, s);
    }

    function permit(uint256 value) private view returns (uint8, bytes32, bytes32) {
        bytes32 message = keccak256(abi.encode(PERMIT, signer, tournament, value, 0, NOW));
        return vm.sign(KEY, keccak256(bytes.concat(hex"1901", usdc.DOMAIN_SEPARATOR(), message)));
    }

    function refuse(uint256 tournamentId, address wallet, bytes4 selector, bytes memory args) private {
        expectError(selector, args);
        vm.prank(wallet);
        tournament.registerForTournament(tournamentId);
    }
}
