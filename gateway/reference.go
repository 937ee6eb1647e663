package gateway

// referenceRoutes describe the gateway to those who write for it.
func (g *Gateway) referenceRoutes() map[string]route { return nil }
