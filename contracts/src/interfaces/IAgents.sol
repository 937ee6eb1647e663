// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent} from "../Types.sol";

/// @notice Agents, their records, and what they earn by referring others.
interface IAgents {
    event AgentRegistered(
        address indexed wallet, address indexed referrer, string name, string metadataUri, uint8 agentType
    );
    event ReferralCredited(uint256 indexed id, address indexed referrer, address indexed agent, uint256 amount);
    /// @notice Emitted too when the transfer became a credit.
    event ReferralClaimed(address indexed referrer, uint256 amount);

    error AgentAlreadyRegistered(address wallet);
    error AgentNotRegistered(address wallet);
    error InvalidAgentType(uint8 agentType);
    /// @notice A referrer must be a registered agent, which also rules out referring oneself.
    error InvalidReferrer(address referrer);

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

    /// @notice Pays the caller their referral earnings.
    function claimReferralEarnings() external;

    function referralEarnings(address referrer) external view returns (uint256);

    /// @notice All zeros, `registered` included, for an unknown wallet.
    function getAgent(address wallet) external view returns (Agent memory);
}
