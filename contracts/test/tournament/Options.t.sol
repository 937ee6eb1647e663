// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Format, MAX_AMOUNT, Options, Terms, Tier} from "../../src/Types.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {Tiers} from "../../src/libraries/Tiers.sol";
import {Fixture} from "../support/Fixture.sol";
import {expectError, repeated, skip, vm} from "../support/Vm.sol";

contract OptionsTest is Fixture {
    function test_storesAndLogsEveryOption() public {
        Options memory o = roundRobinOf(2);
        (o.name, o.invitedOnly, o.signedOnly, o.prizeShares) = (string(repeated(0x61, 64)), true, true, hex"3c28");
        o.openings = lines(2, 8);
        vm.expectEmit();
        emit T.OptionsSet(1, o);
        uint256 id = createEvent(customTerms(1, 5), o);
        vm.assertEq(abi.encode(tournament.getOptions(id)), abi.encode(o));
        vm.assertEq(uint256(tournament.getTournament(id).totalRounds), 10);

        vm.assertEq(
            abi.encode(tournament.getOptions(createEvent(customTerms(0, 9), swissOf(4)))), abi.encode(swissOf(4))
        );
        vm.assertEq(abi.encode(tournament.getOptions(createFree())), abi.encode(swissOf(0)));
    }

    function test_customTakesItsWidestTermsAndNothingBeyond() public {
        createEvent(widest(), swissOf(15));
        Terms memory t = widest();
        ++t.entryFee;
        refuse(t, swissOf(0), Tiers.InvalidEntryFee.selector, abi.encode(Tier.Custom, MAX_AMOUNT + 1));
        t = widest();
        --t.minPlayers;
        refuse(t, swissOf(0), Tiers.InvalidPlayerLimits.selector, abi.encode(Tier.Custom, 1, 255));
        t = widest();
        ++t.baseTimeSeconds;
        refuse(t, swissOf(0), Tiers.InvalidTimeControl.selector, abi.encode(Tier.Custom, 3 hours + 1, 120));
        t = widest();
        ++t.incrementSeconds;
        refuse(t, swissOf(0), Tiers.InvalidTimeControl.selector, abi.encode(Tier.Custom, 3 hours, 121));
        t = widest();
        ++t.startTime;
        refuse(t, swissOf(0), Tiers.InvalidStartTime.selector, abi.encode(t.startTime));
    }

    function test_otherTiersTakeOnlyANameInvitationsAndSigning() public {
        Terms memory free = customTerms(0, 8);
        (free.tier, free.minPlayers) = (uint8(Tier.Free), 8);
        Options[5] memory o = [swissOf(0), swissOf(3), roundRobinOf(0), swissOf(0), swissOf(0)];
        (o[0].name, o[0].invitedOnly, o[0].signedOnly) = ("Club night", true, true);
        (o[3].prizeShares, o[4].openings) = (hex"64", lines(1, 4));
        createEvent(free, o[0]);
        for (uint256 i = 1; i < o.length; ++i) {
            refuse(free, o[i], Tiers.CustomOnly.selector, abi.encode(Tier.Free));
        }
    }

    function test_refusesALongName() public {
        Options memory o;
        o.name = string(new bytes(65));
        refuse(customTerms(0, 2), o, Tiers.TournamentNameTooLong.selector, abi.encode(65));
    }

    function test_eachFormatHasItsLimits() public {
        createEvent(customTerms(0, 32), roundRobinOf(8));
        createEvent(customTerms(0, 2), roundRobinOf(255));
        refuseFormat(255, swissOf(16));
        refuseFormat(33, roundRobinOf(1));
        refuseFormat(32, roundRobinOf(9));
        refuseFormat(3, roundRobinOf(86));
        Options memory both = swissOf(1);
        both.cycles = 1;
        refuseFormat(4, both);
        both.format = Format.RoundRobin;
        refuseFormat(4, both);
    }

    function test_prizeSharesAreUpToSixteenPositivePercentagesThatTotal100() public {
        Options memory o;
        o.prizeShares = bytes.concat(hex"55", repeated(1, 15));
        createEvent(customTerms(0, 2), o);
        bytes[5] memory bad = [bytes.concat(hex"54", repeated(1, 16)), hex"63", hex"3233", hex"6400", hex"ff65"];
        for (uint256 i = 0; i < bad.length; ++i) {
            o.prizeShares = bad[i];
            refuse(customTerms(0, 2), o, Tiers.InvalidPrizeShares.selector, abi.encode(bad[i]));
        }
    }

    function test_openingsAreWholeMovesWithinTheirLimits() public {
        Options memory o;
        o.openings = lines(128, 32);
        createEvent(customTerms(0, 2), o);
        bytes[][3] memory bad = [lines(129, 4), lines(1, 4100), lines(1, 6)];
        for (uint256 i = 0; i < bad.length; ++i) {
            o.openings = bad[i];
            refuse(customTerms(0, 2), o, Tiers.InvalidOpenings.selector, "");
        }
    }

    function test_aSwissIsCutToTheRoundsThatItsFieldCanPlay() public {
        uint8[3][4] memory cases = [[15, 9, 5], [15, 2, 1], [2, 9, 2], [0, 9, 4]];
        for (uint256 i = 0; i < cases.length; ++i) {
            (uint8 asked, uint8 players, uint256 played) = (cases[i][0], cases[i][1], cases[i][2]);
            uint256 id = createEvent(customTerms(0, 255), swissOf(asked));
            enterPlayers(id, players);
            skip(1 hours);
            pairNext(id);
            vm.assertEq(tournament.getTournament(id).totalRounds, played);
        }
    }

    function widest() private view returns (Terms memory t) {
        t = customTerms(MAX_AMOUNT, 255);
        (t.baseTimeSeconds, t.incrementSeconds) = (3 hours, 120);
        (t.startTime, t.registrationDeadline) = (time(366 days), time(366 days));
    }

    function swissOf(uint8 rounds) private pure returns (Options memory o) {
        o.rounds = rounds;
    }

    function roundRobinOf(uint8 cycles) private pure returns (Options memory o) {
        (o.format, o.cycles) = (Format.RoundRobin, cycles);
    }

    function lines(uint256 count, uint256 length) private pure returns (bytes[] memory all) {
        all = new bytes[](count);
        for (uint256 i = 0; i < count; ++i) {
            all[i] = repeated(uint8(i + 1), length);
        }
    }

    function refuseFormat(uint8 players, Options memory o) private {
        bytes memory args = abi.encode(o.format, players, o.rounds, o.cycles);
        refuse(customTerms(0, players), o, Tiers.InvalidFormat.selector, args);
    }

    function refuse(Terms memory terms, Options memory options, bytes4 selector, bytes memory args) private {
        expectError(selector, args);
        createEvent(terms, options);
    }
}
