// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {ChessReferee} from "../ChessReferee.sol";
import {Result} from "../Types.sol";
import {IChessRules} from "../interfaces/IChessRules.sol";
import {ITournamentMoney} from "../interfaces/ITournamentMoney.sol";
import {Round, Rounds} from "../libraries/Rounds.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice All that the referee can do: suspend one game's result while it may be appealed, and then replace it.
abstract contract Rulings is TournamentStorage, ITournamentMoney {
    /// @dev It must close well before anyone may cancel.
    uint256 private constant MAX_APPEAL_WINDOW = 12 hours;

    ChessReferee public immutable referee;

    constructor(IChessRules rules, uint32 window) {
        if (window == 0 || window > MAX_APPEAL_WINDOW) revert InvalidAppealWindow(window);
        appealWindow = window;
        referee = new ChessReferee(rules, window);
    }

    /// @inheritdoc ITournamentMoney
    function suspendResult(uint256 id, uint8 round, uint8 gameIndex) external {
        State storage t = _refereed(id);
        _setResult(id, round, gameIndex, Result.Undecided, true);
        Round storage stored = t.rounds[round];
        if (block.timestamp < stored.startsAt) revert TooEarly(id, stored.startsAt);
        uint256 closesAt = _appealsUntil(stored);
        if (closesAt != 0 && block.timestamp >= closesAt) revert AppealWindowClosed(id, round, closesAt);
        ++t.openAppeals;
        emit ResultSuspended(id, round, gameIndex);
    }

    /// @inheritdoc ITournamentMoney
    function ruleResult(uint256 id, uint8 round, uint8 gameIndex, Result result) external {
        State storage t = _refereed(id);
        if (round < t.currentRound) {
            (,, t.lateRuledReports[round][gameIndex]) =
                Rounds.game(_roundOf(id, round, gameIndex), t.entrantCount, gameIndex);
        }
        Result stands = _setResult(id, round, gameIndex, result, false);
        --t.openAppeals;
        t.progressAt = uint32(Math.max(t.progressAt, block.timestamp));
        emit ResultRuled(id, round, gameIndex, stands);
    }

    /// @dev Undecided keeps the result that the game has.
    function _setResult(uint256 id, uint8 round, uint8 gameIndex, Result result, bool suspended)
        private
        returns (Result)
    {
        State storage t = _tournaments[id];
        bytes memory body = _roundOf(id, round, gameIndex);
        if (result == Result.Undecided) (,, result) = Rounds.game(body, t.entrantCount, gameIndex);
        Rounds.setResult(body, gameIndex, result, suspended);
        Rounds.store(t.rounds[round], body);
        return result;
    }

    function _refereed(uint256 id) private view returns (State storage) {
        if (msg.sender != address(referee)) revert NotReferee(msg.sender);
        return _unfinished(id);
    }
}
