// Package docs holds the pages that the node serves as well. It is not a stable Go API.
package docs

import _ "embed"

// AgentGuide is agent-guide.md, which has the addresses of a node started with `chessbots dev`.
//
//go:embed agent-guide.md
var AgentGuide string
