//go:build !purego

#include "textflag.h"

// Go's assembler has no names for these. Each sets register d from registers n and m, as four float32s.
#define VECTOR(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define VFMUL(m, n, d) VECTOR(0x6e20dc00, m, n, d)
#define VFADD(m, n, d) VECTOR(0x4e20d400, m, n, d)
#define VFMAX(m, n, d) VECTOR(0x4e20f400, m, n, d)
#define VFADDP(m, n, d) VECTOR(0x6e20d400, m, n, d)

// A row is 256 bytes, and the one being summed stays in V0 to V15. These macros move their pointers past it.

#define LOAD(p) \
	VLD1.P 64(p), [V0.S4, V1.S4, V2.S4, V3.S4]; \
	VLD1.P 64(p), [V4.S4, V5.S4, V6.S4, V7.S4]; \
	VLD1.P 64(p), [V8.S4, V9.S4, V10.S4, V11.S4]; \
	VLD1.P 64(p), [V12.S4, V13.S4, V14.S4, V15.S4]

#define STORE(p) \
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(p); \
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(p); \
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(p); \
	VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(p)

#define ADDQUARTER(p, d) \
	VLD1.P 64(p), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VFMUL(20, 16, 16); VFADD(16, d, d); \
	VFMUL(20, 17, 17); VFADD(17, d+1, d+1); \
	VFMUL(20, 18, 18); VFADD(18, d+2, d+2); \
	VFMUL(20, 19, 19); VFADD(19, d+3, d+3)

// ADDSCALED adds V20 times the row at p.
#define ADDSCALED(p) ADDQUARTER(p, 0); ADDQUARTER(p, 4); ADDQUARTER(p, 8); ADDQUARTER(p, 12)

// POSITIVE raises four registers to V20, which is zero.
#define POSITIVE(d) VFMAX(20, d, d); VFMAX(20, d+1, d+1); VFMAX(20, d+2, d+2); VFMAX(20, d+3, d+3)

// ADDPRODUCTS adds sixteen products to the eight sums in V0 and V1.
#define ADDPRODUCTS \
	VLD1.P 64(R0), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VLD1.P 64(R1), [V20.S4, V21.S4, V22.S4, V23.S4]; \
	VFMUL(20, 16, 16); VFADD(16, 0, 0); \
	VFMUL(21, 17, 17); VFADD(17, 1, 1); \
	VFMUL(22, 18, 18); VFADD(18, 0, 0); \
	VFMUL(23, 19, 19); VFADD(19, 1, 1)

// func gatherVector(sum *Row, table []Row, terms []Term) (ok bool)
TEXT ·gatherVector(SB), NOSPLIT, $0-57
	MOVD sum+0(FP), R0
	MOVD table_base+8(FP), R1
	MOVD table_len+16(FP), R2
	MOVD terms_base+32(FP), R3
	MOVD terms_len+40(FP), R4
	MOVD R0, R5
	LOAD(R5)

next:
	CBZ     R4, done
	MOVWU.P 4(R3), R5
	CMP     R2, R5
	BHS     done
	ADD     R5<<8, R1, R5
	VLD1R.P 4(R3), [V20.S4]
	ADDSCALED(R5)
	SUB     $1, R4
	B       next

done:
	STORE(R0)
	CMP  $0, R4
	CSET EQ, R4
	MOVB R4, ok+56(FP)
	RET

// func forwardVector(out *Row, layer *Layer, in *Row)
TEXT ·forwardVector(SB), NOSPLIT, $0-24
	MOVD out+0(FP), R0
	MOVD layer+8(FP), R1
	MOVD in+16(FP), R2
	ADD  $16384, R1, R5
	LOAD(R5)

	// R3 gets a bit for each positive input, the first highest. A branch on each input would often be mispredicted.
	MOVD $0, R3
	MOVD $0, R4

signs:
	FMOVS (R2)(R4<<2), F20
	FCMPS $(0.0), F20
	CSET  GT, R5
	ORR   R3<<1, R5, R3
	ADD   $1, R4
	CMP   $64, R4
	BNE   signs
	RBIT  R3, R3

next:
	CBZ   R3, done
	RBIT  R3, R4
	CLZ   R4, R4
	FMOVS (R2)(R4<<2), F20
	VDUP  V20.S[0], V20.S4
	ADD   R4<<8, R1, R5
	ADDSCALED(R5)
	SUB   $1, R3, R4
	AND   R4, R3
	B     next

done:
	VEOR V20.B16, V20.B16, V20.B16
	POSITIVE(0)
	POSITIVE(4)
	POSITIVE(8)
	POSITIVE(12)
	STORE(R0)
	RET

// func dotVector(a, b *Row) float32
TEXT ·dotVector(SB), NOSPLIT, $0-20
	MOVD  a+0(FP), R0
	MOVD  b+8(FP), R1
	VEOR  V0.B16, V0.B16, V0.B16
	VEOR  V1.B16, V1.B16, V1.B16
	ADDPRODUCTS
	ADDPRODUCTS
	ADDPRODUCTS
	ADDPRODUCTS
	VFADD(1, 0, 0)
	VFADDP(0, 0, 0)
	VFADDP(0, 0, 0)
	FMOVS F0, ret+16(FP)
	RET
