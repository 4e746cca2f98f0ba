// Package lan finds the addresses by which other devices on the local network can reach this computer.
package lan

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// URLs lists where a listener can be reached from the network, the likeliest first.
func URLs(listener *net.TCPAddr) []string {
	addresses := []netip.Addr{listener.AddrPort().Addr().Unmap()}
	if listener.IP.IsUnspecified() {
		addresses = rank(ports())
	}
	urls := make([]string, len(addresses))
	for i, address := range addresses {
		urls[i] = "http://" + netip.AddrPortFrom(address, listener.AddrPort().Port()).String()
	}
	return urls
}

// port is one address of a network interface.
type port struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// ports leaves out what cannot be read, which for a teacher is the same as not being connected.
func ports() (all []port) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, port{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// virtual matches the interfaces of containers, virtual machines and VPNs, which no phone is behind.
var virtual = regexp.MustCompile(`(?i)^(docker|podman|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|cni|lxd|tun|tap|utun|wg|tailscale|zt)`)

// rank keeps IPv4, which can be read off a screen and typed.
func rank(all []port) (addresses []netip.Addr) {
	doubt := func(p port) (n int) {
		if virtual.MatchString(p.name) || p.flags&net.FlagPointToPoint != 0 {
			n += 2
		}
		if !p.address.IsPrivate() {
			n++
		}
		return n
	}
	slices.SortStableFunc(all, func(a, b port) int { return doubt(a) - doubt(b) })
	for _, p := range all {
		if p.flags&net.FlagRunning != 0 && p.address.Is4() && p.address.IsGlobalUnicast() {
			addresses = append(addresses, p.address)
		}
	}
	return addresses
}
