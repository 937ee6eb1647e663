package gateway

import (
	"encoding/hex"
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// signInBody is the body of both sign-in routes. Node is the address at which the caller reaches this node.
type signInBody struct {
	Wallet, Node, Nonce string
	Signature           *string
}

func (g *Gateway) challenge(r *request) (any, error) {
	var body signInBody
	if err := r.Decode(&body, web.Required); err != nil {
		return nil, err
	}
	wallet, err := parseWallet(body.Wallet)
	if err != nil {
		return nil, err
	}
	challenge := g.cfg.Auth.Challenge(g.signInNode(r, body.Node), wallet)
	return client.Challenge{Challenge: challenge.Text, Nonce: challenge.Nonce, ExpiresAt: challenge.ExpiresAt.UnixMilli()}, nil
}

func (g *Gateway) verify(r *request) (any, error) {
	var body signInBody
	if err := r.Decode(&body, web.Required); err != nil {
		return nil, err
	}
	wallet, err := parseWallet(body.Wallet)
	if err != nil {
		return nil, err
	}
	if body.Signature == nil || body.Nonce == "" {
		return nil, malformed("send wallet, signature and nonce")
	}
	// Python programs often put 0x before hex that has it already.
	signature, err := hex.DecodeString(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(*body.Signature)), "0x", ""))
	if err != nil {
		return nil, malformed("the signature has to be hex digits, with or without 0x")
	}
	token, session, err := g.cfg.Auth.SignIn(r.Context(), g.signInNode(r, body.Node), wallet, body.Nonce, signature)
	if err != nil {
		return nil, err
	}
	return client.Session{Token: token, ExpiresAt: session.ExpiresAt.UnixMilli(), Wallet: wallet.Hex()}, nil
}

// signInNode returns the node that a challenge names. It has the caller's spelling of the address only if the
// address is this node's own, or else any other node could ask for a challenge in its name and relay it.
func (g *Gateway) signInNode(r *request, asked string) auth.Node {
	node := auth.Node{URL: g.cfg.PublicURL, ChainID: g.cfg.Deployment.ChainID}
	if nodeurl.Plain(asked) && (g.cfg.AnyAddress || nodeurl.Same(asked, node.URL) || nodeurl.Same(asked, directURL(r))) {
		node.URL = asked
	}
	return node
}

// directURL returns the address that a program on the node's own machine has dialled. It is "" for a request
// from elsewhere or through a proxy.
func directURL(r *request) string {
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !isTCP {
		return ""
	}
	remoteHost, _, _ := net.SplitHostPort(r.RemoteAddr)
	remote, dialled := net.ParseIP(remoteHost), "http://"+local.String()
	sameMachine := remote.IsLoopback() || remote.Equal(local.IP)
	proxied := r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-IP")+r.Header.Get("Forwarded") != ""
	if !sameMachine || proxied || !nodeurl.Same("http://"+r.Host, dialled) {
		return ""
	}
	return dialled
}

// signedIn refuses a request without a token. It lets an expired one in, for the route to judge.
func signedIn(serve route) route {
	return func(r *request) (any, error) {
		if r.caller == nil {
			return nil, r.noCaller
		}
		return serve(r)
	}
}

func unexpired(serve route) route {
	return signedIn(func(r *request) (any, error) {
		if r.caller.Expired {
			return nil, errExpiredToken
		}
		return serve(r)
	})
}

func (g *Gateway) forAdmin(serve route) route {
	return unexpired(func(r *request) (any, error) {
		official, err := g.cfg.Index.IsOfficial(r.Context(), r.caller.wallet)
		if err != nil {
			return nil, err
		}
		if !official && !slices.Contains(g.cfg.Admins, r.caller.Wallet) {
			return nil, refuse(http.StatusForbidden, "not_an_admin",
				"%s is not the owner, the operator or an --admin wallet", r.caller.wallet)
		}
		return serve(r)
	})
}
