package match

// The faults that can cut a program's game short. The names are the judge's verdicts.
const (
	IllegalMove = "illegal-move"
	Crashed     = "crashed"
	TimeLimit   = "time-limit"
)

// knownFault is the given fault if it is one of those above, and otherwise "".
func knownFault(fault string) string {
	if fault == IllegalMove || fault == Crashed || fault == TimeLimit {
		return fault
	}
	return ""
}
