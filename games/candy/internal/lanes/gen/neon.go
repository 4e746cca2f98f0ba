package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file turns each AVX2 instruction that the kernels use into NEON. A register of 256 bits becomes two of 128, so
// Y3 is V6 and V7. Only loads and stores can reach memory, so any other operand there passes through scratch registers.

const (
	scratchVector  = "Y13" // no kernel keeps anything in it across an instruction that reads memory
	scratchAddress = "R6"
	scratchWord    = "R7"
	// savedLink is the room at the bottom of a frame, where arm64 keeps the return address.
	savedLink = 16
)

var (
	wordRegisters = map[string]string{"AX": "R0", "BX": "R1", "CX": "R2", "DX": "R3", "SI": "R4", "DI": "R5", "SP": "RSP"}
	vectorOperand = regexp.MustCompile(`^[XY](\d+)$`)
	memoryOperand = regexp.MustCompile(`^(.*?)\(([A-Z0-9]+)\)(?:\((\w+)\*(\d)\))?$`)
	// laneWise has the instructions that work on each half alone: NEON's name, and the arrangement of a half.
	laneWise = map[string][2]string{
		"VPAND": {"VAND", "B16"}, "VPANDN": {"BIC", "B16"}, "VPOR": {"VORR", "B16"}, "VPXOR": {"VEOR", "B16"},
		"VPCMPEQB": {"VCMEQ", "B16"}, "VPCMPEQW": {"VCMEQ", "H8"}, "VPADDW": {"VADD", "H8"}, "VPSUBW": {"VSUB", "H8"}, "VPMULLW": {"MUL", "H8"},
	}
	// opcodes are of the instructions that Go's assembler has no name for.
	opcodes = map[string]int{"BIC": 0x4e601c00, "MUL": 0x4e609c00}
	jumps   = map[string]string{"JNZ": "BNE", "JNE": "BNE", "JG": "BGT"}
)

func (a *assembler) neon(name string, x ...string) {
	if each, ok := laneWise[name]; ok {
		a.neonLaneWise(each[0], each[1], x[0], x[1], x[2])
		return
	}
	switch name {
	case "VMOVDQU":
		a.neonMove(x[0], x[1])
	case "VMOVQ":
		a.write("VMOV", word(x[0]), half(x[1], 0, "D[0]"))
	case "VPBROADCASTQ":
		a.neonBroadcast(x[0], x[1], "MOVD", "D2")
	case "VPBROADCASTW":
		a.neonBroadcast(x[0], x[1], "MOVHU", "H8")
	case "VPTEST": // of a register against itself
		a.write("VORR", half(x[0], 0, "B16"), half(x[0], 1, "B16"), half(scratchVector, 0, "B16"))
		a.write("VMOV", half(scratchVector, 0, "D[0]"), scratchAddress)
		a.write("VMOV", half(scratchVector, 0, "D[1]"), scratchWord)
		a.write("ORR", scratchAddress, scratchWord)
		a.write("CMP", "$0", scratchWord)
	case "VZEROUPPER":
	default:
		a.neonOnWords(name, x...)
	}
}

func (a *assembler) neonOnWords(name string, x ...string) {
	switch name {
	case "MOVQ":
		a.write("MOVD", word(x[0]), word(x[1]))
	case "ADDQ":
		a.write("ADD", word(x[0]), word(x[1]))
	case "SUBQ":
		a.write("SUBS", word(x[0]), word(x[1]))
	case "INCQ":
		a.write("ADD", "$1", word(x[0]))
	case "DECQ":
		a.write("SUBS", "$1", word(x[0]))
	case "XORL":
		a.write("EORW", word(x[0]), word(x[1]))
	case "IMULQ":
		a.write("MUL", word(x[0]), word(x[1]))
	case "IMUL3Q":
		a.write("MOVD", a.address(x[1]), word(x[2]))
		a.write("MOVD", x[0], scratchWord)
		a.write("MUL", scratchWord, word(x[2]))
	case "LEAQ":
		a.write("MOVD", "$"+a.address(x[0]), word(x[1]))
	case "CMPQ":
		a.write("CMP", word(x[1]), word(x[0]))
	case "SETNE": // of a register that holds 0 or 1
		a.write("CSET", "NE", word(x[0]))
	case "JNZ", "JNE", "JG":
		a.write(jumps[name], x[0])
	case "RET":
		a.write(name)
	default:
		panic("there is no NEON for " + name)
	}
}

func (a *assembler) neonLaneWise(name, arrangement, x, y, to string) {
	if !vectorOperand.MatchString(x) {
		a.neonMove(x, scratchVector)
		x = scratchVector
	}
	for i := range 2 {
		if opcode, unnamed := opcodes[name]; unnamed {
			n, m, d := halfNumber(x, i), halfNumber(y, i), halfNumber(to, i)
			a.write("WORD", fmt.Sprintf("$%#x // %s v%d, v%d, v%d", opcode|m<<16|n<<5|d, strings.ToLower(name), d, n, m))
		} else {
			a.write(name, half(x, i, arrangement), half(y, i, arrangement), half(to, i, arrangement))
		}
	}
}

func (a *assembler) neonMove(from, to string) {
	both := func(y string) string { return fmt.Sprintf("(F%d, F%d)", halfNumber(y, 0), halfNumber(y, 1)) }
	switch {
	case !vectorOperand.MatchString(from):
		a.write("FLDPQ", a.address(from), both(to))
	case !vectorOperand.MatchString(to):
		a.write("FSTPQ", both(from), a.address(to))
	default:
		a.neonLaneWise("VORR", "B16", from, from, to)
	}
}

func (a *assembler) neonBroadcast(from, to, load, arrangement string) {
	if vectorOperand.MatchString(from) {
		a.write("VMOV", half(from, 0, "D[0]"), scratchWord)
	} else {
		a.write(load, a.address(from), scratchWord)
	}
	for i := range 2 {
		a.write("VDUP", scratchWord, half(to, i, arrangement))
	}
}

// address gives a memory operand as an offset from one register, which it works out first if there is an index.
func (a *assembler) address(operand string) string {
	part := memoryOperand.FindStringSubmatch(operand)
	if part == nil {
		return word(operand)
	}
	offset, base, index := part[1], word(part[2]), word(part[3])
	switch base {
	case "SB":
		a.write("MOVD", "$"+operand, scratchAddress)
		offset, base = "", scratchAddress
	case "RSP":
		a.write("ADD", number(savedLink), base, scratchAddress)
		base = scratchAddress
	}
	if index != "" {
		a.write("ADD", fmt.Sprintf("%s<<%d", index, map[string]int{"2": 1, "4": 2, "8": 3}[part[4]]), base, scratchAddress)
		base = scratchAddress
	}
	return fmt.Sprintf("%s(%s)", offset, base)
}

// word renames a general register, and leaves any other operand as it is.
func word(operand string) string {
	if renamed, ok := wordRegisters[operand]; ok {
		return renamed
	}
	return operand
}

func halfNumber(y string, half int) int {
	n, _ := strconv.Atoi(y[1:]) // the kernels name only real registers
	return 2*n + half
}

func half(y string, i int, arrangement string) string {
	return fmt.Sprintf("V%d.%s", halfNumber(y, i), arrangement)
}
