// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IAgents} from "./IAgents.sol";
import {IEscrow} from "./IEscrow.sol";
import {IRoles} from "./IRoles.sol";
import {ITournamentDirector} from "./ITournamentDirector.sol";
import {ITournamentMoney} from "./ITournamentMoney.sol";

/// @notice All that the tournament contract's address answers. The operator reports pairings and results, a player who
/// signs its moves may appeal, and the contract works out the winners and pays them.
/// @dev Status runs Registration, then RoundActive and RoundComplete for each round, then Completed. It can turn to
/// Cancelled at any point before the last results are final. Ids and rounds count from 1; games and entrants from 0.
interface IChessBotsTournament is IAgents, IEscrow, IRoles, ITournamentDirector, ITournamentMoney {}
