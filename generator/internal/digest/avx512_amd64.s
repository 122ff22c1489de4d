//go:build !purego

#include "textflag.h"

// SHA-256 (FIPS 180-4, section 6.2.2) with one message in each 32-bit lane.
// It keeps to AVX-512's 256-bit forms: a lane then runs nearly as fast as crypto/sha256 does, and the clock stays up.
// Y0 to Y7 are the working variables, Y16 to Y31 the last sixteen words of the schedule, and Y8 to Y10 scratch.

#define LOW  Y12
#define HIGH Y13
#define SWAP Y14

// Truth tables for VPTERNLOGD.
#define XOR3     $0x96
#define CHOOSE   $0xca
#define MAJORITY $0xe8

// LOAD puts the halves of one lane's block in x and y, as big-endian words.
#define LOAD(lane, x, y) \
	MOVQ      (8*lane)(SI), AX \
	VMOVDQU32 (AX)(DX*1), x    \
	VMOVDQU32 32(AX)(DX*1), y  \
	VPSHUFB   SWAP, x, x       \
	VPSHUFB   SWAP, y, y

// ZIP interleaves x and y. Three passes of it turn a lane in each of eight registers into a word in each.
#define ZIP(x, y) \
	VMOVDQA32 x, Y8       \
	VPERMT2D  y, LOW, x   \
	VPERMT2D  y, HIGH, Y8 \
	VMOVDQA32 Y8, y

#define ZIP4(x0, y0, x1, y1, x2, y2, x3, y3) ZIP(x0, y0); ZIP(x1, y1); ZIP(x2, y2); ZIP(x3, y3)

// SIGMA adds x, mixed by two rotations and a last rotation or shift, to sum.
#define SIGMA(x, r1, r2, last, r3, sum) \
	VPRORD     $r1, x, Y8        \
	VPRORD     $r2, x, Y9        \
	last       $r3, x, Y10       \
	VPTERNLOGD XOR3, Y10, Y9, Y8 \
	VPADDD     Y8, sum, sum

// LOGIC adds a function of x, y and z to sum.
#define LOGIC(table, x, y, z, sum) \
	VMOVDQA32  x, Y8           \
	VPTERNLOGD table, z, y, Y8 \
	VPADDD     Y8, sum, sum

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

#define EACH_VARIABLE(op) op(0, Y0); op(1, Y1); op(2, Y2); op(3, Y3); op(4, Y4); op(5, Y5); op(6, Y6); op(7, Y7)
#define FETCH(i, z)       VMOVDQU32 (32*i)(DI), z
#define ACCUMULATE(i, z)  VPADDD (32*i)(DI), z, z; VMOVDQU32 z, (32*i)(DI)

// func blocks8(state *[8][8]uint32, data *[8]*byte, n int)
TEXT ·blocks8(SB), NOSPLIT, $0-24
	MOVQ            state+0(FP), DI
	MOVQ            data+8(FP), SI
	MOVQ            n+16(FP), CX
	XORQ            DX, DX
	VMOVDQU32       ·zipLow(SB), LOW
	VMOVDQU32       ·zipHigh(SB), HIGH
	VBROADCASTI32X4 ·byteSwap(SB), SWAP
	EACH_VARIABLE(FETCH)

block:
	LOAD(0, Y16, Y24); LOAD(1, Y17, Y25)
	LOAD(2, Y18, Y26); LOAD(3, Y19, Y27)
	LOAD(4, Y20, Y28); LOAD(5, Y21, Y29)
	LOAD(6, Y22, Y30); LOAD(7, Y23, Y31)

	ZIP4(Y16, Y20, Y17, Y21, Y18, Y22, Y19, Y23)
	ZIP4(Y16, Y18, Y17, Y19, Y20, Y22, Y21, Y23)
	ZIP4(Y16, Y17, Y18, Y19, Y20, Y21, Y22, Y23)
	ZIP4(Y24, Y28, Y25, Y29, Y26, Y30, Y27, Y31)
	ZIP4(Y24, Y26, Y25, Y27, Y28, Y30, Y29, Y31)
	ZIP4(Y24, Y25, Y26, Y27, Y28, Y29, Y30, Y31)

	LEAQ ·roundConstants(SB), BX
	MOVQ $4, R8

sixteenRounds:
	ROUND(0, Y16, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	ROUND(1, Y17, Y7, Y0, Y1, Y2, Y3, Y4, Y5, Y6)
	ROUND(2, Y18, Y6, Y7, Y0, Y1, Y2, Y3, Y4, Y5)
	ROUND(3, Y19, Y5, Y6, Y7, Y0, Y1, Y2, Y3, Y4)
	ROUND(4, Y20, Y4, Y5, Y6, Y7, Y0, Y1, Y2, Y3)
	ROUND(5, Y21, Y3, Y4, Y5, Y6, Y7, Y0, Y1, Y2)
	ROUND(6, Y22, Y2, Y3, Y4, Y5, Y6, Y7, Y0, Y1)
	ROUND(7, Y23, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y0)
	ROUND(8, Y24, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	ROUND(9, Y25, Y7, Y0, Y1, Y2, Y3, Y4, Y5, Y6)
	ROUND(10, Y26, Y6, Y7, Y0, Y1, Y2, Y3, Y4, Y5)
	ROUND(11, Y27, Y5, Y6, Y7, Y0, Y1, Y2, Y3, Y4)
	ROUND(12, Y28, Y4, Y5, Y6, Y7, Y0, Y1, Y2, Y3)
	ROUND(13, Y29, Y3, Y4, Y5, Y6, Y7, Y0, Y1, Y2)
	ROUND(14, Y30, Y2, Y3, Y4, Y5, Y6, Y7, Y0, Y1)
	ROUND(15, Y31, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y0)
	DECQ R8
	JZ   finish

	SCHEDULE(Y16, Y17, Y25, Y30)
	SCHEDULE(Y17, Y18, Y26, Y31)
	SCHEDULE(Y18, Y19, Y27, Y16)
	SCHEDULE(Y19, Y20, Y28, Y17)
	SCHEDULE(Y20, Y21, Y29, Y18)
	SCHEDULE(Y21, Y22, Y30, Y19)
	SCHEDULE(Y22, Y23, Y31, Y20)
	SCHEDULE(Y23, Y24, Y16, Y21)
	SCHEDULE(Y24, Y25, Y17, Y22)
	SCHEDULE(Y25, Y26, Y18, Y23)
	SCHEDULE(Y26, Y27, Y19, Y24)
	SCHEDULE(Y27, Y28, Y20, Y25)
	SCHEDULE(Y28, Y29, Y21, Y26)
	SCHEDULE(Y29, Y30, Y22, Y27)
	SCHEDULE(Y30, Y31, Y23, Y28)
	SCHEDULE(Y31, Y16, Y24, Y29)
	ADDQ $64, BX
	JMP  sixteenRounds

finish:
	EACH_VARIABLE(ACCUMULATE)
	ADDQ $64, DX
	DECQ CX
	JNZ  block
	VZEROUPPER
	RET
