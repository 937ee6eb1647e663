// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Bounds the text that callers store. Its content is theirs: readers must treat it as untrusted bytes.
library Labels {
    uint256 internal constant MAX_NAME_BYTES = 32;
    uint256 internal constant MAX_URI_BYTES = 256;

    error InvalidNameLength(uint256 length);
    error UriTooLong(uint256 length);

    function checkName(string calldata name) internal pure {
        uint256 length = bytes(name).length;
        if (length == 0 || length > MAX_NAME_BYTES) revert InvalidNameLength(length);
    }

    function checkUri(string calldata uri) internal pure {
        if (bytes(uri).length > MAX_URI_BYTES) revert UriTooLong(bytes(uri).length);
    }
}
