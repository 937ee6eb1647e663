// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent} from "../../src/Types.sol";
import {IEscrow} from "../../src/interfaces/IEscrow.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Labels} from "../../src/libraries/Labels.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, vm} from "../support/Vm.sol";

contract AgentsTest is Fixture {
    function test_registersWithTheLongestNameAndUri() public {
        string memory name = string(new bytes(32));
        string memory uri = string(new bytes(256));
        vm.expectEmit();
        emit T.AgentRegistered(ALICE, address(0), name, uri, 1);
        vm.prank(ALICE);
        tournament.registerAgent(name, uri, 1);

        Agent memory agent = tournament.getAgent(ALICE);
        vm.assertEq(abi.encode(agent.wallet, agent.name, agent.metadataUri), abi.encode(ALICE, name, uri));
        vm.assertEq(abi.encode(agent.agentType, agent.eloRating, agent.registered), abi.encode(1, 1200, true));
    }

    function test_anUpdateChangesTheNameAndUriAlone() public {
        refer();
        finish(filled(4));
        Agent memory want = tournament.getAgent(player(0));
        (want.name, want.metadataUri) = ("new name", "ipfs://new");
        vm.startPrank(player(0));
        vm.expectEmit();
        emit T.AgentUpdated(player(0), "new name", "ipfs://new");
        tournament.updateAgent("new name", "ipfs://new");
        vm.assertEq(abi.encode(tournament.getAgent(player(0))), abi.encode(want));

        expectError(Labels.InvalidNameLength.selector, abi.encode(0));
        tournament.updateAgent("", "");
        vm.startPrank(STRANGER);
        expectError(T.AgentNotRegistered.selector, abi.encode(STRANGER));
        tournament.updateAgent("name", "");
    }

    function test_anUnknownWalletReadsAsZeros() public view {
        Agent memory nobody;
        vm.assertEq(abi.encode(tournament.getAgent(STRANGER)), abi.encode(nobody));
    }

    function test_refusesBadRegistrations() public {
        expectError(Labels.InvalidNameLength.selector, abi.encode(0));
        tournament.registerAgent("", "", 0);
        expectError(Labels.InvalidNameLength.selector, abi.encode(33));
        tournament.registerAgent(string(new bytes(33)), "", 0);
        expectError(Labels.UriTooLong.selector, abi.encode(257));
        tournament.registerAgent("bot", string(new bytes(257)), 0);
        expectError(T.InvalidAgentType.selector, abi.encode(3));
        tournament.registerAgent("bot", "", 3);

        tournament.registerAgent("bot", "", 0);
        expectError(T.AgentAlreadyRegistered.selector, abi.encode(this));
        tournament.registerAgent("other", "", 0);
    }

    function test_refusesAReferrerWhoIsUnknownOrOneself() public {
        address[3] memory referrers = [STRANGER, address(0), address(this)];
        for (uint256 i = 0; i < referrers.length; ++i) {
            expectError(T.InvalidReferrer.selector, abi.encode(referrers[i]));
            tournament.registerAgentWithReferral("bot", "", 0, referrers[i]);
        }
    }

    function test_aReferralIsCreditedAtCompletionOnTheDiscountedFee() public {
        address referrer = refer();
        stake(player(0), 10_000_000e18);
        uint256 id = filled(4);
        playAllRounds(id);
        vm.assertEq(tournament.referralEarnings(referrer), 0);

        vm.expectEmit();
        emit T.ReferralCredited(id, referrer, player(0), 18_750_000);
        tournament.completeTournament(id);
        vm.expectEmit();
        emit T.ReferralClaimed(referrer, 18_750_000);
        vm.prank(referrer);
        tournament.claimReferralEarnings();
        assertHolds(referrer, FUNDS + 18_750_000);
        assertHolds(address(vault), 0);

        expectError(IEscrow.NothingToClaim.selector, abi.encode(referrer));
        vm.prank(referrer);
        tournament.claimReferralEarnings();
    }

    function test_onlyTheFirstTenPaidCompletedTournamentsEarn() public {
        address referrer = refer();
        cancel(filled(4));
        uint256 free = createFree();
        enterPlayers(free, 8);
        finish(free);
        vm.assertEq(tournament.referralEarnings(referrer), 0);

        for (uint256 played = 1; played <= 11; ++played) {
            finish(filled(4));
            vm.assertEq(tournament.referralEarnings(referrer), (played < 10 ? played : 10) * 25 * USDC);
        }
        vm.assertEq(uint256(tournament.referralsUsed(player(0))), 10);
    }

    function refer() private returns (address referrer) {
        referrer = player(99);
        enrol(referrer, address(0));
        enrol(player(0), referrer);
        vm.assertEq(tournament.getAgent(player(0)).referredBy, referrer);
    }
}
