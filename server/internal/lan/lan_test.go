package lan

import (
	"fmt"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"testing"
	"time"
)

const up = net.FlagUp | net.FlagRunning

var ip = netip.MustParseAddr

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	all := []adapter{
		{"lo", up | net.FlagLoopback, false, ip("127.0.0.1")},
		{"ppp0", up | net.FlagPointToPoint, true, ip("10.8.0.2")},
		{"Office", up, false, ip("10.9.0.2")}, // WireGuard on Windows
		{"docker0", up, true, ip("172.17.0.1")},
		{"eth0", net.FlagUp, true, ip("192.168.7.7")}, // its cable is out
		{"eth1", up, true, ip("169.254.3.3")},
		{"vEthernet (External)", up, true, ip("172.20.0.1")},
		{"Ethernet 2", up, true, ip("192.168.56.1")}, // VirtualBox
		{"Ethernet", up, true, ip("198.51.100.7")},
		{"Wi-Fi", up, true, ip("fe80::1")},
		{"Wi-Fi", up, true, ip("192.168.1.23")},
	}
	const usual = "[Wi-Fi Ethernet 2 Ethernet docker0 vEthernet (External) ppp0 Office]"
	for route, want := range map[netip.Addr]string{
		{}:                 usual,
		ip("192.168.1.23"): usual,
		ip("198.51.100.7"): "[Ethernet Wi-Fi Ethernet 2 docker0 vEthernet (External) ppp0 Office]",
		ip("172.20.0.1"):   "[vEthernet (External) Wi-Fi Ethernet 2 Ethernet docker0 ppp0 Office]",
		ip("10.9.0.2"):     "[Wi-Fi Ethernet 2 Ethernet docker0 vEthernet (External) Office ppp0]",
	} {
		var names []string
		for _, a := range rank(slices.Clone(all), route) {
			names = append(names, a.name)
		}
		if fmt.Sprint(names) != want {
			t.Errorf("with the default route at %v: got %v, want %s", route, names, want)
		}
	}
}

func listen(t *testing.T) *Listener {
	t.Helper()
	l, err := Listen("127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, l.Close()) })
	l.book.list = func() []adapter { return []adapter{{address: ip("10.0.0.1")}, {address: ip("10.0.0.2")}} }
	return l
}

// wantAccepted connects to an address of loopback, and expects the listener to get that connection.
func wantAccepted(t *testing.T, l *Listener, host string, port int) {
	t.Helper()
	client, err := net.DialTCP("tcp", nil, &net.TCPAddr{IP: net.ParseIP(host), Port: port})
	must(t, err)
	defer time.AfterFunc(time.Minute, func() { _ = l.Close() }).Stop()
	conn, err := l.Accept()
	must(t, err)
	if conn.RemoteAddr().String() != client.LocalAddr().String() {
		t.Errorf("%v was accepted in place of %v", conn.RemoteAddr(), client.LocalAddr())
	}
	must(t, conn.Close())
	must(t, client.Close())
}

func TestLettingInKeepsThePortAndTheChoice(t *testing.T) {
	l := listen(t)
	wantAccepted(t, l, "127.0.0.1", l.At().Port)
	if l.LetsIn() || l.Addresses() != nil {
		t.Error("it lets in from the start")
	}
	for range 2 {
		must(t, l.LetIn())
		wantAccepted(t, l, "127.0.0.1", l.At().Port)
	}
	want := func(first, second string) {
		t.Helper()
		var got []string
		for _, a := range l.Addresses() {
			got = append(got, fmt.Sprint(a.URL, " ", a.Chosen, a.Reached))
		}
		if want := fmt.Sprintf("[http://10.0.0.1:%[1]d %s http://10.0.0.2:%[1]d %[3]s]", l.At().Port, first, second); fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	want("true false", "false false")
	l.Choose(ip("10.0.0.2"))
	l.NoteVisit(ip("10.0.0.2"), ip("10.0.0.2")) // the teacher tries it herself
	want("false false", "true false")
	l.NoteVisit(ip("10.0.0.77"), ip("::ffff:10.0.0.2"))
	l.Choose(ip("10.0.0.3")) // of a network that has been left
	want("true false", "false true")
}

func TestPhonesGetAnotherPortIfTheirsIsTaken(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems let a port be had on one address and on all at once")
	}
	l := listen(t)
	other, err := net.Listen("tcp", fmt.Sprint("127.0.0.2:", l.At().Port))
	must(t, err)
	must(t, l.LetIn())
	must(t, other.Close())
	wantAccepted(t, l, "127.0.0.1", l.At().Port)
	wantAccepted(t, l, "127.0.0.3", l.outward.Port)
	if got, want := l.Addresses()[0].URL, fmt.Sprint("http://10.0.0.1:", l.outward.Port); got != want || l.outward.Port == l.At().Port {
		t.Errorf("got %s beside %v", got, l.At())
	}
}

func TestATakenPortGivesWayToAnother(t *testing.T) {
	taken := listen(t).At().Port
	l, err := ListenNear("127.0.0.1", taken)
	must(t, err)
	wantAccepted(t, l, "127.0.0.1", l.At().Port)
	must(t, l.Close())
	if _, err := l.Accept(); err == nil || l.LetIn() == nil {
		t.Error("a closed listener goes on")
	}
}

func TestAListenerOnOneAddressIsReachedByThatAlone(t *testing.T) {
	l := &Listener{outward: &net.TCPAddr{IP: net.ParseIP("10.1.2.3"), Port: 81}}
	if got := l.Addresses(); len(got) != 1 || got[0].URL != "http://10.1.2.3:81" || !got[0].Chosen {
		t.Errorf("got %v", got)
	}
}
