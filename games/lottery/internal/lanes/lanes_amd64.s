//go:build !purego

#include "textflag.h"

// A row is 256 bytes, and the one being summed stays in Y0 to Y7.

#define LOAD(p) \
	VMOVUPS 0(p), Y0; \
	VMOVUPS 32(p), Y1; \
	VMOVUPS 64(p), Y2; \
	VMOVUPS 96(p), Y3; \
	VMOVUPS 128(p), Y4; \
	VMOVUPS 160(p), Y5; \
	VMOVUPS 192(p), Y6; \
	VMOVUPS 224(p), Y7

#define STORE(p) \
	VMOVUPS Y0, 0(p); \
	VMOVUPS Y1, 32(p); \
	VMOVUPS Y2, 64(p); \
	VMOVUPS Y3, 96(p); \
	VMOVUPS Y4, 128(p); \
	VMOVUPS Y5, 160(p); \
	VMOVUPS Y6, 192(p); \
	VMOVUPS Y7, 224(p)

// ADDSCALED adds Y8 times the row at p.
#define ADDSCALED(p) \
	VMULPS 0(p), Y8, Y9; VADDPS Y9, Y0, Y0; \
	VMULPS 32(p), Y8, Y9; VADDPS Y9, Y1, Y1; \
	VMULPS 64(p), Y8, Y9; VADDPS Y9, Y2, Y2; \
	VMULPS 96(p), Y8, Y9; VADDPS Y9, Y3, Y3; \
	VMULPS 128(p), Y8, Y9; VADDPS Y9, Y4, Y4; \
	VMULPS 160(p), Y8, Y9; VADDPS Y9, Y5, Y5; \
	VMULPS 192(p), Y8, Y9; VADDPS Y9, Y6, Y6; \
	VMULPS 224(p), Y8, Y9; VADDPS Y9, Y7, Y7

// POSITIVE shifts into BX a bit for each of eight inputs that is above Y10, which is zero.
#define POSITIVE(offset) \
	VCMPPS $1, offset(DX), Y10, Y9; \
	VMOVMSKPS Y9, AX; \
	SHLQ $8, BX; \
	ORQ AX, BX

#define ADDPRODUCT(offset) \
	VMOVUPS offset(SI), Y1; \
	VMULPS offset(DI), Y1, Y1; \
	VADDPS Y1, Y0, Y0

// func gatherVector(sum *Row, table []Row, terms []Term) (ok bool)
TEXT ·gatherVector(SB), NOSPLIT, $0-57
	MOVQ sum+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ table_len+16(FP), BX
	MOVQ terms_base+32(FP), DX
	MOVQ terms_len+40(FP), CX
	LOAD(DI)

next:
	TESTQ CX, CX
	JZ    done
	MOVL  (DX), AX
	CMPQ  AX, BX
	JAE   done
	SHLQ  $8, AX
	ADDQ  SI, AX
	VBROADCASTSS 4(DX), Y8
	ADDSCALED(AX)
	ADDQ  $8, DX
	DECQ  CX
	JMP   next

done:
	STORE(DI)
	TESTQ CX, CX
	SETEQ ok+56(FP)
	VZEROUPPER
	RET

// func forwardVector(out *Row, layer *Layer, in *Row)
TEXT ·forwardVector(SB), NOSPLIT, $0-24
	MOVQ   out+0(FP), DI
	MOVQ   layer+8(FP), SI
	MOVQ   in+16(FP), DX
	VXORPS Y10, Y10, Y10
	XORQ   BX, BX
	POSITIVE(224)
	POSITIVE(192)
	POSITIVE(160)
	POSITIVE(128)
	POSITIVE(96)
	POSITIVE(64)
	POSITIVE(32)
	POSITIVE(0)
	LEAQ   16384(SI), AX
	LOAD(AX)

next:
	BSFQ BX, AX
	JZ   done
	VBROADCASTSS (DX)(AX*4), Y8
	SHLQ $8, AX
	ADDQ SI, AX
	ADDSCALED(AX)
	LEAQ -1(BX), AX
	ANDQ AX, BX
	JMP  next

done:
	VMAXPS Y10, Y0, Y0
	VMAXPS Y10, Y1, Y1
	VMAXPS Y10, Y2, Y2
	VMAXPS Y10, Y3, Y3
	VMAXPS Y10, Y4, Y4
	VMAXPS Y10, Y5, Y5
	VMAXPS Y10, Y6, Y6
	VMAXPS Y10, Y7, Y7
	STORE(DI)
	VZEROUPPER
	RET

// func dotVector(a, b *Row) float32
TEXT ·dotVector(SB), NOSPLIT, $0-20
	MOVQ   a+0(FP), SI
	MOVQ   b+8(FP), DI
	VXORPS Y0, Y0, Y0
	ADDPRODUCT(0)
	ADDPRODUCT(32)
	ADDPRODUCT(64)
	ADDPRODUCT(96)
	ADDPRODUCT(128)
	ADDPRODUCT(160)
	ADDPRODUCT(192)
	ADDPRODUCT(224)
	VEXTRACTF128 $1, Y0, X1
	VADDPS  X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VMOVSS  X0, ret+16(FP)
	VZEROUPPER
	RET
