//go:build !purego

#include "textflag.h"

#define BYTES      SI
#define LENGTH     DX
#define STARTS     DI
#define WIDTH      R15
#define LAST_N     R8  // the greatest N that leaves room for a row and a stride of separators
#define N          R9
#define SIZE       R12
#define OFFSET     BX  // of the stride
#define SLOT       CX  // the next in starts
#define END_SLOT   R13 // where the row's end belongs
#define SEPARATORS R10
#define STOPS      R11

#define SPREAD(c, x, y) \
	MOVL         c, AX \
	VMOVD        AX, x \
	VPBROADCASTB x, y

// func scanAVX2(data []byte, separator byte, width int, starts []uint32) (n, size int)
TEXT ·scanAVX2(SB), NOSPLIT, $0-80
	MOVQ    data_base+0(FP), BYTES
	MOVQ    data_len+8(FP), LENGTH
	MOVBLZX separator+24(FP), BX
	MOVQ    width+32(FP), WIDTH
	MOVQ    starts_base+40(FP), STARTS
	MOVQ    starts_len+48(FP), LAST_N
	SUBQ    WIDTH, LAST_N
	SUBQ    $33, LAST_N
	XORQ    N, N
	XORQ    SIZE, SIZE
	SPREAD(BX, X0, Y0)
	SPREAD($0x0a, X1, Y1) // LF
	SPREAD($0x0d, X2, Y2) // CR
	SPREAD($0x22, X3, Y3) // quote

row:
	CMPQ N, LAST_N
	JGT  done
	MOVL SIZE, (STARTS)(N*4)
	LEAQ 1(N), SLOT
	LEAQ (N)(WIDTH*1), END_SLOT
	LEAQ -32(SIZE), OFFSET

stride:
	ADDQ      $32, OFFSET
	CMPQ      OFFSET, LENGTH
	JGE       done
	VMOVDQU   (BYTES)(OFFSET*1), Y4
	VPCMPEQB  Y1, Y4, Y5
	VPCMPEQB  Y2, Y4, Y6
	VPCMPEQB  Y3, Y4, Y7
	VPCMPEQB  Y0, Y4, Y4
	VPOR      Y6, Y5, Y5
	VPOR      Y7, Y5, Y5
	VPMOVMSKB Y4, SEPARATORS
	VPMOVMSKB Y5, STOPS

	// Keep the separators below the first stop.
	BLSMSKL STOPS, AX
	ANDL    AX, SEPARATORS
	JZ      noted

note:
	TZCNTL SEPARATORS, AX
	LEAL   1(OFFSET)(AX*1), AX
	MOVL   AX, (STARTS)(SLOT*4)
	INCQ   SLOT
	BLSRL  SEPARATORS, SEPARATORS
	JNZ    note
	CMPQ   SLOT, END_SLOT
	JGT    done

noted:
	TESTL  STOPS, STOPS
	JZ     stride
	CMPQ   SLOT, END_SLOT
	JNE    done
	TZCNTL STOPS, AX
	LEAQ   1(OFFSET)(AX*1), AX
	MOVL   AX, (STARTS)(SLOT*4)
	CMPB   -1(BYTES)(AX*1), $0x0d
	JNE    ended
	INCQ   AX

ended:
	CMPQ AX, LENGTH
	JGT  done
	CMPB -1(BYTES)(AX*1), $0x0a
	JNE  done
	MOVQ AX, SIZE
	LEAQ 1(SLOT), N
	JMP  row

done:
	VZEROUPPER
	MOVQ N, n+64(FP)
	MOVQ SIZE, size+72(FP)
	RET
