package client

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
)

// challengePattern is the only text from a gateway that the key signs.
var challengePattern = regexp.MustCompile(
	`^Sign this message to authenticate with ChessBots:\nNonce: \S+\nTimestamp: \S+\nWallet: (\S+)` +
		`(?:\nNode: (.+)\nChain ID: (\d+))?$`)

// Token returns a bearer token, signing in if there is none with a minute left.
func (c *Client) Token(ctx context.Context) (string, error) {
	if c.key == nil {
		return "", errors.New("this needs a wallet, and the client has no key")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Until(time.UnixMilli(c.session.ExpiresAt)) > time.Minute {
		return c.session.Token, nil
	}
	var err error
	c.session, err = c.signIn(ctx)
	return c.session.Token, err
}

func (c *Client) signIn(ctx context.Context) (Session, error) {
	node := c.displayURL()
	body := map[string]string{"wallet": c.address, "node": node}
	challenge, err := call[Challenge](ctx, c, http.MethodPost, "/api/auth/challenge", "", body)
	if err != nil {
		return Session{}, err
	}
	if err := c.checkChallenge(challenge.Challenge, node); err != nil {
		return Session{}, err
	}
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), c.key)
	if err != nil {
		return Session{}, err
	}
	signature[crypto.RecoveryIDOffset] += 27
	body["nonce"], body["signature"] = challenge.Nonce, hexutil.Encode(signature)
	return call[Session](ctx, c, http.MethodPost, "/api/auth/verify", "", body)
}

// checkChallenge refuses another node's challenge, whose signature would let this gateway act as the wallet there.
func (c *Client) checkChallenge(text, node string) error {
	parts := challengePattern.FindStringSubmatch(text)
	if parts == nil || parts[1] != c.address {
		return refusef("the gateway asked for a signature of something that is not a ChessBots challenge for this wallet")
	}
	switch namedNode, namedChain := parts[2], parts[3]; {
	case namedNode == "":
		return refusef("the challenge from %s names no node, so it was not signed: that node needs an upgrade", node)
	case !nodeurl.Same(namedNode, node):
		return refusef("the challenge from %s is for another node, %.200q, so it was not signed: "+
			"if they are one node, reach it at that address, or correct its --public-url", node, namedNode)
	case c.chainID != 0 && namedChain != strconv.FormatInt(c.chainID, 10):
		return refusef("the challenge from %s is for chain %.20s, not for chain %d, so it was not signed",
			node, namedChain, c.chainID)
	}
	return nil
}

// expectChain makes the client refuse to sign in to a node of any other chain.
func (c *Client) expectChain(chainID int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.chainID = chainID
}

// dropToken makes the next call sign in again, unless another call has done so already.
func (c *Client) dropToken(token string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Token == token {
		c.session = Session{}
	}
}

// authorized makes a call with a token, and once more with a new one if the gateway refuses it.
func authorized[T any](ctx context.Context, c *Client, method, path string, body any) (answer T, err error) {
	for range 2 {
		var token string
		if token, err = c.Token(ctx); err != nil {
			return answer, err
		}
		answer, err = call[T](ctx, c, method, path, token, body)
		if statusOf(err) != http.StatusUnauthorized {
			break
		}
		c.dropToken(token)
	}
	return answer, err
}
