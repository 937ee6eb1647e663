// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent} from "../Types.sol";
import {ITournamentEvents} from "./ITournamentEvents.sol";

/// @notice Agents, their records, and what they earn by referring others.
/// @dev An agent of the `previous` contract is an agent here too, with its record and its referrer.
interface IAgents is ITournamentEvents {
    /// @notice Registers the caller, once, with a name of 1 to 32 bytes and a URI of at most 256.
    function registerAgent(string calldata name, string calldata metadataUri, uint8 agentType) external;

    /// @notice As `registerAgent`. The referrer earns 5% of the fee that the caller paid in each of their first ten
    /// paid tournaments to complete, out of the protocol fee.
    function registerAgentWithReferral(
        string calldata name,
        string calldata metadataUri,
        uint8 agentType,
        address referrer
    ) external;

    /// @notice Replaces the caller's name and URI.
    function updateAgent(string calldata name, string calldata metadataUri) external;

    /// @notice How many of `wallet`'s ten tournaments have earned its referrer a bonus.
    function referralsUsed(address wallet) external view returns (uint8);

    function referralEarnings(address referrer) external view returns (uint256);

    /// @notice All zeros, `registered` included, for an unknown wallet.
    function getAgent(address wallet) external view returns (Agent memory);
}
