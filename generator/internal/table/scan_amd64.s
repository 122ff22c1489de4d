//go:build !purego

#include "textflag.h"

#define SEPARATORS R10
#define STOPS      R11

// SPREAD fills x with the byte in AX.
#define SPREAD(x) \
	IMULL  $0x01010101, AX \
	MOVQ   AX, x           \
	PSHUFD $0, x, x

// MATCH sets a bit in separators and in stops for each such byte of the sixteen at offset.
#define MATCH(offset, separators, stops) \
	MOVOU    offset(SI)(BX*1), X4 \
	MOVO     X4, X5               \
	MOVO     X4, X6               \
	MOVO     X4, X7               \
	PCMPEQB  X0, X4               \
	PCMPEQB  X1, X5               \
	PCMPEQB  X2, X6               \
	PCMPEQB  X3, X7               \
	POR      X6, X5               \
	POR      X7, X5               \
	PMOVMSKB X4, separators       \
	PMOVMSKB X5, stops

DATA  ends<>+0(SB)/8, $"\n\n\n\n\r\r\r\r"
DATA  ends<>+8(SB)/8, $"\"\"\"\"\"\"\"\""
GLOBL ends<>(SB), RODATA|NOPTR, $16

// func scan(data []byte, separator byte, starts []uint32) (n, stop int)
TEXT ·scan(SB), NOSPLIT, $0-72
	MOVQ    data_base+0(FP), SI
	MOVQ    data_len+8(FP), DX
	MOVQ    starts_base+32(FP), DI
	MOVQ    starts_len+40(FP), R8
	MOVBLZX separator+24(FP), AX
	SPREAD(X0)
	MOVOU   ends<>(SB), X3
	PSHUFD  $0x00, X3, X1 // LF
	PSHUFD  $0x55, X3, X2 // CR
	PSHUFD  $0xaa, X3, X3 // quote
	SUBQ    $32, R8       // the last n that leaves room for a stride of separators
	XORQ    R9, R9        // n
	MOVQ    $-32, BX      // the stride's offset

stride:
	ADDQ $32, BX
	CMPQ BX, DX
	JGE  done
	CMPQ R9, R8
	JGT  done
	MATCH(0, SEPARATORS, STOPS)
	MATCH(16, AX, CX)
	SHLL $16, AX
	SHLL $16, CX
	ORL  AX, SEPARATORS
	ORL  CX, STOPS

	// Keep the separators below the first stop.
	LEAL -1(STOPS), AX
	XORL STOPS, AX
	ANDL AX, SEPARATORS
	JZ   noted

	// BSF is slow on AMD. A processor without TZCNT runs it as BSF, which gives the same here.
note:
	TZCNTL SEPARATORS, AX
	LEAL 1(BX)(AX*1), AX
	MOVL AX, (DI)(R9*4)
	INCQ R9
	LEAL -1(SEPARATORS), AX
	ANDL AX, SEPARATORS
	JNZ  note

noted:
	TESTL STOPS, STOPS
	JZ   stride
	TZCNTL STOPS, AX
	LEAQ (BX)(AX*1), DX

done:
	MOVQ R9, n+56(FP)
	MOVQ DX, stop+64(FP)
	RET
