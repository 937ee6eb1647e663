package node

import (
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"time"
)

// serveProfiles serves Go's profiles on a port of their own, since they are for the operator alone.
func (n *node) serveProfiles() error {
	if n.cfg.ProfileListen == "" {
		return nil
	}
	listener, err := net.Listen("tcp", n.cfg.ProfileListen)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --profile-listen", err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	n.onStop(server.Close)
	return nil
}
