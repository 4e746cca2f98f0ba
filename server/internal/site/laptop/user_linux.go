package laptop

import (
	"net/netip"
	"os"

	"github.com/prometheus/procfs"
)

// sameUser reports whether the other end of a connection on loopback is held by this process's user. Any other user of
// a shared computer is kept from the database by its mode, and must be kept from a backup too.
func sameUser(peer, here netip.AddrPort) (bool, error) {
	system, err := procfs.NewDefaultFS()
	if err != nil {
		return false, err
	}
	sockets, err := system.NetTCP() //nolint:staticcheck // netlink is quicker, and a button can wait
	for _, s := range sockets {
		from, to := s.LocalAddr.Equal(peer.Addr().AsSlice()), s.RemAddr.Equal(here.Addr().AsSlice())
		if from && to && s.LocalPort == uint64(peer.Port()) && s.RemPort == uint64(here.Port()) {
			return s.Inode != 0 && s.UID == uint64(os.Geteuid()), nil // a closed socket has no inode, and seems to be root's
		}
	}
	return false, err
}
