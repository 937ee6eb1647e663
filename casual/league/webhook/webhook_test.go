package webhook

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

func sender(t *testing.T, allowPrivate bool) *Sender {
	s := New(allowPrivate, func() bool { return true }, slog.New(slog.DiscardHandler))
	t.Cleanup(s.Close)
	return s
}

// Nothing is dialled here.
func TestWhichAddressesArePublic(t *testing.T) {
	for address := range strings.FieldsSeq(`0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 169.254.1.1
		172.16.0.1 192.0.0.1 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255
		:: ::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 fc00::1 fe80::1%eth0 ff02::1`) {
		require.False(t, isPublic(netip.MustParseAddr(address)), address)
	}
	for address := range strings.FieldsSeq(`11.0.0.1 100.128.0.1 172.32.0.1 ::ffff:11.0.0.1 2a00::1`) {
		require.True(t, isPublic(netip.MustParseAddr(address)), address)
	}
}

func TestCheckRefusesWhatCouldNeverBeDelivered(t *testing.T) {
	s := sender(t, false)
	for _, url := range []string{
		"bot.test/hook", "ftp://bot.test", "http://", "http://[::1]:80", "http://LocalHost",
		"https://bot.test/" + strings.Repeat("a", 500),
	} {
		require.Error(t, s.Check(url), url)
	}
	require.NoError(t, s.Check("HTTPS://bot.test/hook?a=b"))
	require.NoError(t, sender(t, true).Check("http://localhost:8080"))
}

func TestAPrivateAddressIsRefusedWhenItIsDialled(t *testing.T) {
	var connections atomic.Int32
	listener := httptest.NewUnstartedServer(http.NotFoundHandler())
	listener.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	listener.Start()
	defer listener.Close()
	for _, url := range []string{listener.URL, strings.Replace(listener.URL, "127.0.0.1", "localhost", 1)} {
		require.ErrorIs(t, sender(t, false).post(t.Context(), url, "", nil), errPrivate)
	}
	require.Zero(t, connections.Load())
	require.ErrorContains(t, sender(t, true).post(t.Context(), listener.URL, "", nil), "answered 404")
}

func TestARedirectIsNotFollowedAndADeliveryIsRetried(t *testing.T) {
	paths := make(chan string, 10)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		paths <- r.URL.Path
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	}))
	defer listener.Close()
	sender(t, true).Send(t.Context(), listener.URL+"/hook", "", []byte("{}"))
	require.Equal(t, "/hook", <-paths)
	require.Equal(t, "/hook", <-paths)
}
