// Package lan lets other devices on the local network reach this computer, and finds the addresses by which they can.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"

	"github.com/libp2p/go-netroute"
)

// adapter is one address of a network interface.
type adapter struct {
	name     string
	flags    net.Flags
	hardware bool // it has a hardware address, which a tunnel lacks
	address  netip.Addr
}

// adapters lists those that a phone could reach, the likeliest first. It leaves out what cannot be read, which for a
// teacher is the same as not being connected.
func adapters() []adapter {
	var all []adapter
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, adapter{each.Name, each.Flags, len(each.HardwareAddr) > 0, prefix.Addr()})
			}
		}
	}
	return rank(all, defaultSource())
}

// defaultSource is this computer's address on the default route, if it has one. It only reads the routing table, for
// an address that is kept for documentation and so has no route of its own.
func defaultSource() netip.Addr {
	table, err := netroute.New()
	if err != nil {
		return netip.Addr{}
	}
	_, _, source, _ := table.Route(net.IPv4(203, 0, 113, 1)) // with no route there is no source
	address, _ := netip.AddrFromSlice(source)
	return address.Unmap()
}

var (
	// tunnel matches the names of VPNs. One may take the default route, but no phone is behind it.
	tunnel = regexp.MustCompile(`(?i)^(tun|tap|utun|wg|tailscale|zt)|vpn`)
	// virtual matches the interfaces of containers and virtual machines. One that has the default route is bridged.
	virtual = regexp.MustCompile(`(?i)^(docker|podman|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|cni|lxd)`)
	// wireless matches the usual names of the wifi, for a classroom whose router leads nowhere.
	wireless = regexp.MustCompile(`(?i)^(wl|wi-?fi|en0$)`)
)

// rank keeps IPv4, which can be read off a screen and typed.
func rank(all []adapter, defaultSource netip.Addr) []adapter {
	doubt := func(a adapter) (n int) {
		for _, doubtful := range []bool{ // each outweighs all that follow
			!a.hardware || a.flags&net.FlagPointToPoint != 0 || tunnel.MatchString(a.name),
			a.address != defaultSource,
			virtual.MatchString(a.name),
			!wireless.MatchString(a.name),
			!a.address.IsPrivate(),
		} {
			if n *= 2; doubtful {
				n++
			}
		}
		return n
	}
	all = slices.DeleteFunc(all, func(a adapter) bool {
		return a.flags&net.FlagRunning == 0 || !a.address.Is4() || !a.address.IsGlobalUnicast()
	})
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(doubt(a), doubt(b)) })
	return all
}
