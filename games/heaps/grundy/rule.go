// Package grundy is the theory of heap games: their rules, the Grundy values of their heaps, and proofs that those repeat.
//
// A heap's value is the least whole number that is not the value of a position that it can move to: the mex of its
// options. Heaps side by side are worth the XOR of their values, and the player to move loses exactly when that is 0.
package grundy

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is a family of rules.
type Kind string

// The kinds of rule. Each but the first is a single rule, and is written as its name.
const (
	Listed  Kind = "listed"  // a subtraction set or an octal code
	Nim     Kind = "nim"     // takes any number
	Squares Kind = "squares" // takes a square number
	Grundy  Kind = "grundy"  // splits a heap into two unequal ones
	Wythoff Kind = "wythoff" // has two sizes, so no [Table] holds it: see [WythoffValue]
)

// Leaves is a digit of an octal code: the set of things that a take may leave of its heap.
type Leaves uint8

// What a take may leave.
const (
	Nothing Leaves = 1 << iota
	OneHeap
	TwoHeaps
	Anything = Nothing | OneHeap | TwoHeaps
)

// LeavesOf is what a move leaves if its parts have these sizes.
func LeavesOf(left, right int64) Leaves { return Nothing << (min(left, 1) + min(right, 1)) }

// Take is a number that a move may take.
type Take struct {
	Count  int64  `json:"count"`
	Leaves Leaves `json:"leaves"`
}

// Rule says which moves a heap has.
type Rule struct {
	Kind  Kind
	Takes []Take // of a Listed rule, from the smallest up
}

// Subtracts reports whether the rule is a subtraction set: a list of takes with no conditions, which never split a heap.
func (r Rule) Subtracts() bool {
	return r.Kind == Listed && !slices.ContainsFunc(r.Takes, func(t Take) bool { return t.Leaves != Nothing|OneHeap })
}

// Splits reports whether some move leaves two heaps in place of one.
func (r Rule) Splits() bool {
	return r.Kind == Grundy || slices.ContainsFunc(r.Takes, func(t Take) bool { return t.Leaves&TwoHeaps != 0 })
}

// Longest is the largest take of a Listed rule, and otherwise 0.
func (r Rule) Longest() int64 {
	if len(r.Takes) == 0 {
		return 0
	}
	return r.Takes[len(r.Takes)-1].Count
}

// Leaving is what taking this many may leave. It is 0 if no move takes them.
func (r Rule) Leaving(count int64) Leaves {
	switch r.Kind {
	case Nim:
		if count > 0 {
			return Nothing | OneHeap
		}
	case Squares:
		if root := int64(math.Round(math.Sqrt(float64(count)))); count > 0 && root*root == count {
			return Nothing | OneHeap
		}
	case Grundy:
		if count == 0 {
			return TwoHeaps
		}
	case Listed:
		if i, ok := slices.BinarySearchFunc(r.Takes, count, func(t Take, n int64) int { return cmp.Compare(t.Count, n) }); ok {
			return r.Takes[i].Leaves
		}
	}
	return 0
}

// Allows reports whether one move can turn a heap into parts of these sizes, either of which may be 0.
func (r Rule) Allows(size, left, right int64) bool {
	return r.Leaving(size-left-right)&LeavesOf(left, right) != 0 && (r.Kind != Grundy || left != right)
}

// TakesUpTo lists the takes that are at most size. It is not for Nim, which has too many, or for Wythoff.
func (r Rule) TakesUpTo(size int64) (takes []Take) {
	switch r.Kind {
	case Squares:
		for root := int64(1); root*root <= size; root++ {
			takes = append(takes, Take{root * root, Nothing | OneHeap})
		}
		return takes
	case Grundy:
		return []Take{{0, TwoHeaps}}
	}
	if over := slices.IndexFunc(r.Takes, func(t Take) bool { return t.Count > size }); over >= 0 {
		return r.Takes[:over]
	}
	return r.Takes
}

// named are the octal codes that have a name.
var named = map[string]string{"kayles": "0.77", "dawson": "0.137"}

// Code writes the rule as a subtraction set or an octal code if it is one, and otherwise by its name.
func (r Rule) Code() string {
	switch {
	case r.Kind != Listed:
		return string(r.Kind)
	case r.Subtracts():
		counts := make([]string, len(r.Takes))
		for i, take := range r.Takes {
			counts[i] = strconv.FormatInt(take.Count, 10)
		}
		return strings.Join(counts, ",")
	}
	code := []byte("0.")
	for count := range r.Longest() {
		code = append(code, '0'+byte(r.Leaving(count+1)))
	}
	return string(code)
}

// String is [Rule.Code], or the rule's name if it has one. Equal rules are written alike.
func (r Rule) String() string {
	code := r.Code()
	for name, known := range named {
		if code == known {
			return name
		}
	}
	return code
}
