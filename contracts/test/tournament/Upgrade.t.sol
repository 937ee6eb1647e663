// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

import {Agent} from "../../src/Types.sol";
import {IChessBotsTournament} from "../../src/interfaces/IChessBotsTournament.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

/// @dev Taking over from a contract of this generation. The Go tests take over from the released one.
contract UpgradeTest is Fixture {
    IChessBotsTournament private old;

    function setUp() public override {
        super.setUp();
        enrol(ALICE, address(0));
        enrol(player(0), ALICE);
        finish(filled(4));
        old = tournament;
        takeOver();
    }

    function test_idsGoOnAndOldOnesAreUnknown() public {
        vm.assertEq(core.previous(), address(old));
        vm.assertEq(core.firstTournamentId(), 2);
        vm.assertEq(createFree(), 2);
        vm.assertFalse(tournament.getTournament(1).exists);
        expectError(T.UnknownTournament.selector, abi.encode(1));
        cancel(1);
    }

    function test_anAgentIsTheSameBeforeAndAfterItsFirstEntryAndAnotherUpgrade() public {
        bytes memory want = abi.encode(old.getAgent(player(0)));
        vm.assertEq(abi.encode(tournament.getAgent(player(0))), want);
        enter(create(500 * USDC, 4), player(0));
        vm.assertEq(abi.encode(tournament.getAgent(player(0))), want);
        takeOver();
        vm.assertEq(abi.encode(tournament.getAgent(player(0))), want);
        vm.assertEq(abi.encode(tournament.getAgent(player(3))), abi.encode(old.getAgent(player(3))));
    }

    function test_anOldAgentCanReferAndBeRenamedButNotRegisterAgain() public {
        enrol(BOB, player(1));
        vm.startPrank(player(1));
        expectError(T.AgentAlreadyRegistered.selector, abi.encode(player(1)));
        tournament.registerAgent("again", "", 0);
        tournament.updateAgent("renamed", "");
        Agent memory want = old.getAgent(player(1));
        want.name = "renamed";
        vm.assertEq(abi.encode(tournament.getAgent(player(1))), abi.encode(want));
    }

    function test_recordsAndReferralCountsGoOn() public {
        address[] memory agents = new address[](1);
        agents[0] = player(0);
        expectError(Ownable.OwnableUnauthorizedAccount.selector, abi.encode(this));
        core.carryReferrals(agents, hex"09");
        vm.prank(OWNER);
        core.carryReferrals(agents, hex"09");

        finish(filled(4));
        finish(filled(4));
        vm.assertEq(uint256(tournament.getAgent(player(0)).gamesWon), 6);
        vm.assertEq(tournament.getAgent(player(0)).totalEarnings, 3 * 810 * USDC);
        // The referrer has not been seen here yet, and keeps its one bonus when it is.
        enter(createFree(), ALICE);
        vm.assertEq(tournament.referralEarnings(ALICE), 25 * USDC);
        vm.assertEq(old.referralEarnings(ALICE), 25 * USDC);

        expectError(T.UpgradeFinished.selector, "");
        vm.prank(OWNER);
        core.carryReferrals(agents, hex"00");
    }

    function takeOver() private {
        setup.previous = address(tournament);
        deployTournament();
        for (uint256 i = 0; i < 4; ++i) {
            fund(player(i));
        }
    }
}
