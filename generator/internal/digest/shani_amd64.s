//go:build !purego

#include "textflag.h"

// Each message has its state in two registers, and the next sixteen words of its schedule in four.
#define ABEF_A X1
#define CDGH_A X2
#define ABEF_B X3
#define CDGH_B X4
#define SWAP   X14

// ROUNDS runs the four rounds from 4i with the words in w. The instruction takes them from X0, two at a time.
#define ROUNDS(i, w, abef, cdgh) \
	VPADDD      ·roundConstants+16*i(SB), w, X0 \
	SHA256RNDS2 X0, abef, cdgh                  \
	VPSHUFD     $0x0e, X0, X0                   \
	SHA256RNDS2 X0, cdgh, abef

// EXTEND replaces the words in w0 with those for sixteen rounds later.
#define EXTEND(w0, w1, w2, w3) \
	SHA256MSG1 w1, w0          \
	VPALIGNR   $4, w2, w3, X13 \
	VPADDD     X13, w0, w0     \
	SHA256MSG2 w3, w0

#define LAST(i, a0, b0) \
	ROUNDS(i, a0, ABEF_A, CDGH_A) \
	ROUNDS(i, b0, ABEF_B, CDGH_B)

#define STEP(i, a0, a1, a2, a3, b0, b1, b2, b3) \
	LAST(i, a0, b0)        \
	EXTEND(a0, a1, a2, a3) \
	EXTEND(b0, b1, b2, b3)

#define SIXTEEN(i, j, k, l) \
	STEP(i, X5, X6, X7, X8, X9, X10, X11, X12) \
	STEP(j, X6, X7, X8, X5, X10, X11, X12, X9) \
	STEP(k, X7, X8, X5, X6, X11, X12, X9, X10) \
	STEP(l, X8, X5, X6, X7, X12, X9, X10, X11)

#define LOAD(offset, a, b) \
	VMOVDQU offset(SI), a \
	VMOVDQU offset(DI), b \
	VPSHUFB SWAP, a, a    \
	VPSHUFB SWAP, b, b

// KEEP adds the state from before the block, and stores the sum.
#define KEEP(offset, x) \
	VPADDD  offset(AX), x, x \
	VMOVDQU x, offset(AX)

// func blocks2(state *[2][8]uint32, a, b *byte, n int)
TEXT ·blocks2(SB), NOSPLIT, $0-32
	MOVQ    state+0(FP), AX
	MOVQ    a+8(FP), SI
	MOVQ    b+16(FP), DI
	MOVQ    n+24(FP), CX
	VMOVDQU ·byteSwap(SB), SWAP
	VMOVDQU 0(AX), ABEF_A
	VMOVDQU 16(AX), CDGH_A
	VMOVDQU 32(AX), ABEF_B
	VMOVDQU 48(AX), CDGH_B

block:
	LOAD(0, X5, X9)
	LOAD(16, X6, X10)
	LOAD(32, X7, X11)
	LOAD(48, X8, X12)
	SIXTEEN(0, 1, 2, 3)
	SIXTEEN(4, 5, 6, 7)
	SIXTEEN(8, 9, 10, 11)
	LAST(12, X5, X9)
	LAST(13, X6, X10)
	LAST(14, X7, X11)
	LAST(15, X8, X12)
	KEEP(0, ABEF_A)
	KEEP(16, CDGH_A)
	KEEP(32, ABEF_B)
	KEEP(48, CDGH_B)
	ADDQ $64, SI
	ADDQ $64, DI
	DECQ CX
	JNZ  block
	RET
