//go:build !purego

#include "textflag.h"

// SHA-256 (FIPS 180-4, section 6.2.2) with one message in each 32-bit lane.
// Z0 to Z7 are the working variables, Z16 to Z31 the last sixteen words of the schedule, and Z8 to Z10 scratch.

#define LOW  Z12
#define HIGH Z13
#define SWAP Z14

// Truth tables for VPTERNLOGD.
#define XOR3     $0x96
#define CHOOSE   $0xca
#define MAJORITY $0xe8

// LOAD puts one lane's block in w, as big-endian words.
#define LOAD(lane, w) \
	MOVQ      (8*lane)(SI), AX \
	VMOVDQU32 (AX)(DX*1), w    \
	VPSHUFB   SWAP, w, w

// ZIP interleaves x and y. Four passes of it turn a block in each register into a word in each.
#define ZIP(x, y) \
	VMOVDQA32 x, Z8       \
	VPERMT2D  y, LOW, x   \
	VPERMT2D  y, HIGH, Z8 \
	VMOVDQA32 Z8, y

#define ZIP4(x0, y0, x1, y1, x2, y2, x3, y3) ZIP(x0, y0); ZIP(x1, y1); ZIP(x2, y2); ZIP(x3, y3)

// SIGMA adds x, mixed by two rotations and a last rotation or shift, to sum.
#define SIGMA(x, r1, r2, last, r3, sum) \
	VPRORD     $r1, x, Z8        \
	VPRORD     $r2, x, Z9        \
	last       $r3, x, Z10       \
	VPTERNLOGD XOR3, Z10, Z9, Z8 \
	VPADDD     Z8, sum, sum

// LOGIC adds a function of x, y and z to sum.
#define LOGIC(table, x, y, z, sum) \
	VMOVDQA32  x, Z8           \
	VPTERNLOGD table, z, y, Z8 \
	VPADDD     Z8, sum, sum

#define ROUND(i, w, a, b, c, d, e, f, g, h) \
	VPADDD.BCST (4*i)(BX), h, h    \
	VPADDD      w, h, h            \
	SIGMA(e, 6, 11, VPRORD, 25, h) \
	LOGIC(CHOOSE, e, f, g, h)      \
	VPADDD      h, d, d            \
	SIGMA(a, 2, 13, VPRORD, 22, h) \
	LOGIC(MAJORITY, a, b, c, h)

// SCHEDULE turns word t-16, in w, into word t. The others are named by how far back they are.
#define SCHEDULE(w, w15, w7, w2) \
	SIGMA(w15, 7, 18, VPSRLD, 3, w) \
	VPADDD w7, w, w                 \
	SIGMA(w2, 17, 19, VPSRLD, 10, w)

#define EACH_VARIABLE(op) op(0, Z0); op(1, Z1); op(2, Z2); op(3, Z3); op(4, Z4); op(5, Z5); op(6, Z6); op(7, Z7)
#define FETCH(i, z)       VMOVDQU32 (64*i)(DI), z
#define ACCUMULATE(i, z)  VPADDD (64*i)(DI), z, z; VMOVDQU32 z, (64*i)(DI)

// func blocks16(state *[8][16]uint32, data *[16]*byte, n int)
TEXT ·blocks16(SB), NOSPLIT, $0-24
	MOVQ            state+0(FP), DI
	MOVQ            data+8(FP), SI
	MOVQ            n+16(FP), CX
	XORQ            DX, DX
	VMOVDQU32       ·zipLow(SB), LOW
	VMOVDQU32       ·zipHigh(SB), HIGH
	VBROADCASTI32X4 ·byteSwap(SB), SWAP
	EACH_VARIABLE(FETCH)

block:
	LOAD(0, Z16); LOAD(1, Z17); LOAD(2, Z18); LOAD(3, Z19)
	LOAD(4, Z20); LOAD(5, Z21); LOAD(6, Z22); LOAD(7, Z23)
	LOAD(8, Z24); LOAD(9, Z25); LOAD(10, Z26); LOAD(11, Z27)
	LOAD(12, Z28); LOAD(13, Z29); LOAD(14, Z30); LOAD(15, Z31)

	ZIP4(Z16, Z24, Z17, Z25, Z18, Z26, Z19, Z27)
	ZIP4(Z20, Z28, Z21, Z29, Z22, Z30, Z23, Z31)
	ZIP4(Z16, Z20, Z17, Z21, Z18, Z22, Z19, Z23)
	ZIP4(Z24, Z28, Z25, Z29, Z26, Z30, Z27, Z31)
	ZIP4(Z16, Z18, Z17, Z19, Z20, Z22, Z21, Z23)
	ZIP4(Z24, Z26, Z25, Z27, Z28, Z30, Z29, Z31)
	ZIP4(Z16, Z17, Z18, Z19, Z20, Z21, Z22, Z23)
	ZIP4(Z24, Z25, Z26, Z27, Z28, Z29, Z30, Z31)

	LEAQ ·roundConstants(SB), BX
	MOVQ $4, R8

sixteenRounds:
	ROUND(0, Z16, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7)
	ROUND(1, Z17, Z7, Z0, Z1, Z2, Z3, Z4, Z5, Z6)
	ROUND(2, Z18, Z6, Z7, Z0, Z1, Z2, Z3, Z4, Z5)
	ROUND(3, Z19, Z5, Z6, Z7, Z0, Z1, Z2, Z3, Z4)
	ROUND(4, Z20, Z4, Z5, Z6, Z7, Z0, Z1, Z2, Z3)
	ROUND(5, Z21, Z3, Z4, Z5, Z6, Z7, Z0, Z1, Z2)
	ROUND(6, Z22, Z2, Z3, Z4, Z5, Z6, Z7, Z0, Z1)
	ROUND(7, Z23, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z0)
	ROUND(8, Z24, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7)
	ROUND(9, Z25, Z7, Z0, Z1, Z2, Z3, Z4, Z5, Z6)
	ROUND(10, Z26, Z6, Z7, Z0, Z1, Z2, Z3, Z4, Z5)
	ROUND(11, Z27, Z5, Z6, Z7, Z0, Z1, Z2, Z3, Z4)
	ROUND(12, Z28, Z4, Z5, Z6, Z7, Z0, Z1, Z2, Z3)
	ROUND(13, Z29, Z3, Z4, Z5, Z6, Z7, Z0, Z1, Z2)
	ROUND(14, Z30, Z2, Z3, Z4, Z5, Z6, Z7, Z0, Z1)
	ROUND(15, Z31, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z0)
	DECQ R8
	JZ   finish

	SCHEDULE(Z16, Z17, Z25, Z30)
	SCHEDULE(Z17, Z18, Z26, Z31)
	SCHEDULE(Z18, Z19, Z27, Z16)
	SCHEDULE(Z19, Z20, Z28, Z17)
	SCHEDULE(Z20, Z21, Z29, Z18)
	SCHEDULE(Z21, Z22, Z30, Z19)
	SCHEDULE(Z22, Z23, Z31, Z20)
	SCHEDULE(Z23, Z24, Z16, Z21)
	SCHEDULE(Z24, Z25, Z17, Z22)
	SCHEDULE(Z25, Z26, Z18, Z23)
	SCHEDULE(Z26, Z27, Z19, Z24)
	SCHEDULE(Z27, Z28, Z20, Z25)
	SCHEDULE(Z28, Z29, Z21, Z26)
	SCHEDULE(Z29, Z30, Z22, Z27)
	SCHEDULE(Z30, Z31, Z23, Z28)
	SCHEDULE(Z31, Z16, Z24, Z29)
	ADDQ $64, BX
	JMP  sixteenRounds

finish:
	EACH_VARIABLE(ACCUMULATE)
	ADDQ $64, DX
	DECQ CX
	JNZ  block
	VZEROUPPER
	RET
