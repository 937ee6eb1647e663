// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Format, Options, Result, Terms, Tier, Tournament} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {berger, roundRobin} from "../support/RoundRobin.sol";
import {draw, skip, vm, within} from "../support/Vm.sol";
import {Ledger} from "./Ledger.sol";

/// @dev The steps of the operator and the referee. Just before each, someone with no right to it tries the same call.
abstract contract Organiser is Ledger {
    address internal constant SUCCESSOR = address(0xA4);

    address internal operator = OPERATOR;
    uint256 internal vigNow = 300;
    uint256[] internal live; // Neither completed nor cancelled.
    uint256[] internal cancelled;
    mapping(uint256 gameId => bool) private appealed;

    function createAny(uint256 seed) internal {
        Terms memory terms = customTerms(within(seed, 0, 9000 * USDC), uint8(within(draw(seed, 1), 2, AGENTS)));
        Options memory options;
        uint256 kind = draw(seed, 2) % 8;
        if (kind < 2) {
            (terms.tier, terms.minPlayers, terms.maxPlayers) = (uint8(Tier.Legends), 4, uint8(within(seed, 4, AGENTS)));
            (terms.baseTimeSeconds, terms.incrementSeconds) = (900, 10);
            terms.entryFee += 500 * USDC;
        } else if (kind < 5) {
            options.format = Format.RoundRobin;
            terms.maxPlayers = uint8(within(draw(seed, 3), 2, 5));
            options.cycles = terms.maxPlayers == 2 ? uint8(seed % 4) : 0;
        } else {
            options.rounds = uint8(draw(seed, 3) % 5);
            if (kind == 7) terms.entryFee = 0;
        }
        bytes[4] memory shares = [bytes(hex"46140a"), hex"64", hex"3d27", hex"211711110703"];
        uint256 choice = kind < 2 ? 0 : draw(seed, 4) % 4;
        if (choice != 0) options.prizeShares = shares[choice];
        asOperator(address(tournament), abi.encodeCall(tournament.createEvent, (terms, options, new address[](0))));

        uint256 id = core.tournamentCount();
        live.push(id);
        books[id].table.roundRobin = options.format == Format.RoundRobin;
        books[id].table.shares = shares[choice];
    }

    function pairAny(uint256 id, Tournament memory t) internal {
        Book storage book = books[id];
        uint8 round = t.currentRound + 1;
        bytes memory seats = (book.table.roundRobin ? berger : roundRobin)(t.registeredCount, round);
        asOperator(address(tournament), abi.encodeCall(tournament.pairRound, (id, round, seats, BETTING_WINDOW)));
        asOperator(address(betting), abi.encodeCall(betting.createRoundPools, (id, round)));
        book.table.pairings.push(seats);
        book.table.results.push(new bytes(seats.length / 2));
        book.vigBps[round] = vigNow;
        book.lastStepAt = block.timestamp + BETTING_WINDOW;
        book.startsAt[round] = book.lastStepAt;
    }

    function reportAny(uint256 id, uint8 round, uint256 seed) internal {
        Book storage book = books[id];
        bytes memory results = book.table.results[round - 1];
        for (uint256 i = 0; i < results.length; ++i) {
            if (results[i] == 0) results[i] = anyResult(draw(seed, 10 + i));
        }
        skip(BETTING_WINDOW);
        bytes32[] memory hashes = new bytes32[](results.length);
        asOperator(address(tournament), abi.encodeCall(tournament.submitResults, (id, round, results, hashes)));
        book.table.results[round - 1] = results;
        book.reportedAt[round] = block.timestamp;
        book.lastStepAt = block.timestamp;
    }

    function completeOnceFinal(uint256 id, uint8 rounds) internal {
        uint256 finalAt = books[id].reportedAt[rounds] + APPEAL_WINDOW;
        if (block.timestamp < finalAt) {
            vm.warp(finalAt - 1);
            refuse(operator, abi.encodeCall(tournament.completeTournament, (id)), T.TooEarly.selector);
            vm.warp(finalAt);
        }
        refuse(operator, abi.encodeCall(tournament.cancelTournament, (id)), T.AllRoundsPlayed.selector);
        complete(id);
        retire(id);
        reached["completion"] = true;
        if (books[id].table.roundRobin) reached["round-robin"] = true;
    }

    function cancelAny(uint256 id) internal {
        Book storage book = books[id];
        Tournament memory t = tournament.getTournament(id);
        bool played = allPlayed(id);
        if (played && block.timestamp >= book.reportedAt[t.totalRounds] + APPEAL_WINDOW) return;

        bytes memory call = abi.encodeCall(tournament.cancelTournament, (id));
        bool tooFew = t.registeredCount < t.minPlayers;
        if (tooFew ? time(0) < t.registrationDeadline : block.timestamp < book.lastStepAt + 24 hours) {
            refuse(outsider(), call, T.TooEarly.selector);
        }
        (,,,, uint256 cancellableAt) = tournament.getProgress(id);
        vm.prank(block.timestamp < cancellableAt ? operator : STRANGER);
        tournament.cancelTournament(id);
        book.cancelledAt = block.timestamp;
        retire(id);
        cancelled.push(id);
        reached["cancellation"] = true;
    }

    /// @dev The test speaks as the referee, so that any ruling can come of an appeal.
    function appealAny(uint256 id, uint256 seed) internal {
        Book storage book = books[id];
        if (book.table.pairings.length == 0) return;
        uint8 round = uint8(within(draw(seed, 1), 1, book.table.pairings.length));
        uint8 game = uint8(draw(seed, 2) % (book.entrants.length / 2));
        uint256 gameId = betting.getPoolId(id, round, game);
        if (appealed[gameId]) return;
        if (block.timestamp < book.startsAt[round]) vm.warp(book.startsAt[round]);

        bytes memory call = abi.encodeCall(tournament.suspendResult, (id, round, game));
        refuse(operator, call, T.NotReferee.selector);
        if (book.reportedAt[round] != 0 && block.timestamp >= book.reportedAt[round] + APPEAL_WINDOW) {
            return refuse(address(referee), call, T.AppealWindowClosed.selector);
        }
        vm.prank(address(referee));
        tournament.suspendResult(id, round, game);
        (appealed[gameId], suspended[gameId]) = (true, true);
        book.openAppeals.push(gameId);
    }

    function ruleAny(uint256 id, uint256 seed) internal {
        Book storage book = books[id];
        uint256 gameId = book.openAppeals[book.openAppeals.length - 1];
        (uint8 round, uint8 game) = (uint8(gameId >> 8), uint8(gameId));
        bytes1 ruling = draw(seed, 1) % 4 == 0 ? bytes1(0) : anyResult(draw(seed, 2));
        refuse(operator, abi.encodeCall(tournament.ruleResult, (id, round, game, Result.Draw)), T.NotReferee.selector);
        vm.prank(address(referee));
        tournament.ruleResult(id, round, game, Result(uint8(ruling)));
        if (ruling != 0) book.table.results[round - 1][game] = ruling;
        book.openAppeals.pop();
        suspended[gameId] = false;
        reached["ruling"] = true;
    }

    function replaceOperator() internal {
        operator = operator == OPERATOR ? SUCCESSOR : OPERATOR;
        vm.prank(OWNER);
        tournament.setOperator(operator);
        reached["handover"] = true;
    }

    /// @dev Requires that the tournament contract refuses a call with this error.
    function refuse(address caller, bytes memory call, bytes4 selector) internal {
        refuseAt(address(tournament), caller, call, selector);
    }

    function refuseAt(address target, address caller, bytes memory call, bytes4 selector) internal {
        vm.prank(caller);
        (bool ok, bytes memory reason) = target.call(call);
        vm.assertFalse(ok, "a forbidden call went through");
        vm.assertEq(bytes.concat(bytes4(reason)), bytes.concat(selector));
    }

    /// @dev A stranger, the owner, an agent or the other operator.
    function outsider() internal view returns (address) {
        address[4] memory others = [STRANGER, OWNER, player(0), operator == OPERATOR ? SUCCESSOR : OPERATOR];
        return others[draw(block.timestamp, live.length) % 4];
    }

    function asOperator(address target, bytes memory call) private {
        refuseAt(target, outsider(), call, T.NotOperator.selector);
        vm.prank(operator);
        (bool ok,) = target.call(call);
        vm.assertTrue(ok);
    }

    function retire(uint256 id) private {
        for (uint256 i = 0; i < live.length; ++i) {
            if (live[i] == id) live[i] = live[live.length - 1];
        }
        live.pop();
    }

    /// @dev Two in three are played.
    function anyResult(uint256 seed) private pure returns (bytes1) {
        return bytes9(hex"010102020303040506")[seed % 9];
    }
}
