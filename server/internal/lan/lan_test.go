package lan

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestTheWifiComesBeforeContainersAndTunnels(t *testing.T) {
	up := net.FlagUp | net.FlagRunning
	at := netip.MustParseAddr
	got := rank([]port{
		{"lo", up | net.FlagLoopback, at("127.0.0.1")},
		{"docker0", up, at("172.17.0.1")},
		{"ppp0", up | net.FlagPointToPoint, at("10.8.0.2")},
		{"eth0", net.FlagUp, at("192.168.7.7")}, // its cable is out
		{"eth1", up, at("169.254.3.3")},
		{"vEthernet (WSL)", up, at("172.20.0.1")},
		{"Wi-Fi", up, at("fe80::1")},
		{"Wi-Fi", up, at("192.168.1.23")},
	})
	if want := "[192.168.1.23 172.17.0.1 10.8.0.2 172.20.0.1]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAListenerOnOneAddressIsReachedByThatAlone(t *testing.T) {
	if got := URLs(&net.TCPAddr{IP: net.ParseIP("10.1.2.3"), Port: 81}); fmt.Sprint(got) != "[http://10.1.2.3:81]" {
		t.Errorf("got %v", got)
	}
}
