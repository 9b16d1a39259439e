// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 24], 2
jz 9f
// Load a short block.
vmovdqa64 zmm0, zmmword ptr [rdi + 0]
vmovdqa64 zmm1, zmmword ptr [rdi + 64]
vmovdqa64 zmm2, zmmword ptr [rdi + 128]
vmovdqa64 zmm3, zmmword ptr [rdi + 192]
vmovdqa64 zmm4, zmmword ptr [rdi + 256]
vmovdqa64 zmm5, zmmword ptr [rdi + 320]
vmovdqa64 zmm6, zmmword ptr [rdi + 384]
vmovdqa64 zmm7, zmmword ptr [rdi + 448]
vmovdqa64 zmm8, zmmword ptr [rdi + 512]
vmovdqa64 zmm9, zmmword ptr [rdi + 576]
vmovdqa64 zmm16, zmmword ptr [rdi + 1024]
vmovdqa64 zmm20, zmmword ptr [rdi + 1280]
// Its first round.
mov rdx, qword ptr [rsi]
vmovdqa64 zmm12, zmm5 // partial0
vpternlogq zmm12, zmm0, zmm20, 0x96 // partial0
vmovdqa64 zmm18, zmm1 // partial1
vpternlogq zmm18, zmm16, zmm6, 0x96 // partial1
vpxorq zmm10, zmm7, zmm2 // partial2
vpxorq zmm23, zmm3, zmm8 // partial3
vpxorq zmm11, zmm9, zmm4 // partial4
vprolq zmm17, zmm18, 1 // turn1
vpxorq zmm14, zmm11, zmm17 // d0
vprolq zmm17, zmm23, 1 // turn3
vpxorq zmm24, zmm18, zmm17 // d2
vprolq zmm18, zmm12, 1 // turn0
vpxorq zmm22, zmm23, zmm18 // d4
vprolq zmm18, zmm10, 1 // turn2
vpxorq zmm17, zmm12, zmm18 // d1
vprolq zmm12, zmm11, 1 // turn4
vpxorq zmm21, zmm10, zmm12 // d3
vpxorq zmm10, zmm16, zmm17 // theta16
vprolq zmm23, zmm24, 43 // rho12
vpxorq zmm12, zmm9, zmm22 // theta9
vprolq zmm30, zmm12, 20 // rho9
vprolq zmm19, zmm21, 25 // rho13
vpxorq zmm11, zmm7, zmm24 // theta7
vprolq zmm12, zmm22, 8 // rho19
vpxorq zmm3, zmm3, zmm21 // theta3
vprolq zmm16, zmm3, 28 // rho3
vpxorq zmm7, zmm0, zmm14 // theta0
vprolq zmm15, zmm24, 61 // rho22
vpxorq zmm9, zmm1, zmm17 // theta1
vprolq zmm13, zmm14, 3 // rho10
vpxorq zmm3, zmm6, zmm17 // theta6
vprolq zmm31, zmm3, 44 // rho6
vpxorq zmm26, zmm4, zmm22 // theta4
vprolq zmm3, zmm21, 21 // rho18
vmovdqa64 zmm1, zmm31 // chi1
vpternlogq zmm1, zmm23, zmm3, 0xd2 // chi1
vprolq zmm18, zmm24, 15 // rho17
vprolq zmm27, zmm22, 14 // rho24
vmovdqa64 zmm4, zmm23 // chi2
vpternlogq zmm4, zmm3, zmm27, 0xd2 // chi2
vpternlogq zmm23, zmm7, zmm31, 0x9c // chi0
vpxorq zmm0, zmm23, qword ptr [rdx]{{1to8}} // iota
vprolq zmm28, zmm10, 45 // rho16
vmovdqa64 zmm6, zmm30 // chi6
vpternlogq zmm6, zmm13, zmm28, 0xd2 // chi6
vprolq zmm26, zmm26, 27 // rho4
vpternlogq zmm31, zmm27, zmm7, 0x9c // chi4
vprolq zmm25, zmm14, 41 // rho15
vpternlogq zmm3, zmm27, zmm7, 0xd2 // chi3
vprolq zmm10, zmm9, 1 // rho1
vprolq zmm23, zmm17, 2 // rho21
vpxorq zmm9, zmm5, zmm14 // theta5
vmovdqa64 zmm7, zmm13 // chi7
vpternlogq zmm7, zmm28, zmm15, 0xd2 // chi7
vprolq zmm27, zmm11, 6 // rho7
vmovdqa64 zmm11, zmm27 // chi11
vpternlogq zmm11, zmm19, zmm12, 0xd2 // chi11
vprolq zmm29, zmm9, 36 // rho5
vmovdqa64 zmm9, zmm15 // chi9
vpternlogq zmm9, zmm16, zmm30, 0xd2 // chi9
vpternlogq zmm30, zmm13, zmm16, 0xa6 // chi5
vpternlogq zmm28, zmm15, zmm16, 0xd2 // chi8
vprolq zmm17, zmm17, 10 // rho11
vmovdqa64 zmm16, zmm29 // chi16
vpternlogq zmm16, zmm17, zmm18, 0xd2 // chi16
vmovdqa64 zmm15, zmm26 // chi15
vpternlogq zmm15, zmm29, zmm17, 0xd2 // chi15
vpxorq zmm14, zmm20, zmm14 // theta20
vprolq zmm14, zmm14, 18 // rho20
vmovdqa64 zmm13, zmm12 // chi13
vpternlogq zmm13, zmm14, zmm10, 0xd2 // chi13
vpternlogq zmm12, zmm14, zmm19, 0xa6 // chi12
vpternlogq zmm14, zmm10, zmm27, 0xd2 // chi14
vmovdqa64 zmm5, zmm15 // partial0
vpternlogq zmm5, zmm30, zmm0, 0x96 // partial0
vpternlogq zmm10, zmm27, zmm19, 0xd2 // chi10
vprolq zmm27, zmm22, 39 // rho14
vmovdqa64 zmm22, zmm27 // chi22
vpternlogq zmm22, zmm25, zmm23, 0xd2 // chi22
vprolq zmm19, zmm21, 56 // rho23
vpternlogq zmm17, zmm18, zmm19, 0xd2 // chi17
vpternlogq zmm18, zmm19, zmm26, 0xd2 // chi18
vpternlogq zmm19, zmm26, zmm29, 0xd2 // chi19
vmovdqa64 zmm26, zmm7 // partial2
vpternlogq zmm26, zmm17, zmm12, 0x96 // partial2
vpternlogq zmm26, zmm4, zmm22, 0x96 // parity2
vpxorq zmm21, zmm8, zmm21 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm20, zmm2, zmm24 // theta2
vprolq zmm29, zmm20, 62 // rho2
vmovdqa64 zmm20, zmm29 // chi20
vpternlogq zmm20, zmm21, zmm27, 0xd2 // chi20
vpternlogq zmm5, zmm20, zmm10, 0x96 // parity0
vmovdqa64 zmm24, zmm23 // chi24
vpternlogq zmm24, zmm29, zmm21, 0xd2 // chi24
vmovdqa64 zmm2, zmm9 // partial4
vpternlogq zmm2, zmm24, zmm14, 0x96 // partial4
vpternlogq zmm2, zmm19, zmm31, 0x96 // parity4
vprolq zmm8, zmm2, 1 // turn4
vpxorq zmm8, zmm26, zmm8 // d3
vpternlogq zmm23, zmm29, zmm25, 0xa6 // chi23
vmovdqa64 zmm29, zmm3 // partial3
vpternlogq zmm29, zmm13, zmm23, 0x96 // partial3
vpternlogq zmm29, zmm28, zmm18, 0x96 // parity3
vmovdqa64 zmmword ptr [rdi + 0], zmm8 // spill
vprolq zmm8, zmm29, 1 // turn3
vprolq zmm26, zmm26, 1 // turn2
vpxorq zmm26, zmm5, zmm26 // d1
vprolq zmm5, zmm5, 1 // turn0
vpternlogq zmm21, zmm27, zmm25, 0xd2 // chi21
vmovdqa64 zmm25, zmm1 // partial1
vpternlogq zmm25, zmm16, zmm21, 0x96 // partial1
vpternlogq zmm25, zmm6, zmm11, 0x96 // parity1
vpxorq zmm27, zmm25, zmm8 // d2
vprolq zmm25, zmm25, 1 // turn1
vpxorq zmm25, zmm2, zmm25 // d0
vpxorq zmm29, zmm29, zmm5 // d4
vmovdqa64 zmm2, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm5, zmm30 // move
vmovdqa64 zmm8, zmm28 // move
vmovdqa64 zmm28, zmm2 // move
vmovdqa64 zmm2, zmm4 // move
vmovdqa64 zmm4, zmm31 // move
add rdx, 8
jmp 2f
9:
// Load the states.
vmovdqa64 zmm0, zmmword ptr [rdi + 0]
vmovdqa64 zmm1, zmmword ptr [rdi + 64]
vmovdqa64 zmm2, zmmword ptr [rdi + 128]
vmovdqa64 zmm3, zmmword ptr [rdi + 192]
vmovdqa64 zmm4, zmmword ptr [rdi + 256]
vmovdqa64 zmm5, zmmword ptr [rdi + 320]
vmovdqa64 zmm6, zmmword ptr [rdi + 384]
vmovdqa64 zmm7, zmmword ptr [rdi + 448]
vmovdqa64 zmm8, zmmword ptr [rdi + 512]
vmovdqa64 zmm9, zmmword ptr [rdi + 576]
vmovdqa64 zmm10, zmmword ptr [rdi + 640]
vmovdqa64 zmm11, zmmword ptr [rdi + 704]
vmovdqa64 zmm12, zmmword ptr [rdi + 768]
vmovdqa64 zmm13, zmmword ptr [rdi + 832]
vmovdqa64 zmm14, zmmword ptr [rdi + 896]
vmovdqa64 zmm15, zmmword ptr [rdi + 960]
vmovdqa64 zmm16, zmmword ptr [rdi + 1024]
vmovdqa64 zmm17, zmmword ptr [rdi + 1088]
vmovdqa64 zmm18, zmmword ptr [rdi + 1152]
vmovdqa64 zmm19, zmmword ptr [rdi + 1216]
vmovdqa64 zmm20, zmmword ptr [rdi + 1280]
vmovdqa64 zmm21, zmmword ptr [rdi + 1344]
vmovdqa64 zmm22, zmmword ptr [rdi + 1408]
vmovdqa64 zmm23, zmmword ptr [rdi + 1472]
vmovdqa64 zmm24, zmmword ptr [rdi + 1536]
cmp rax, qword ptr [rsi + 16]
je 4f
3:
// Absorb a block.
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 0]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 0]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 0], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 0], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 0], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 0], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 0], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 0], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm0, zmm0, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 8]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 8]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 8], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 8], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 8], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 8], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 8], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 8], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm1, zmm1, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm2, zmm2, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 24]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 24]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 24], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 24], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 24], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 24], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 24], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 24], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm3, zmm3, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm4, zmm4, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 40]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 40]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 40], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 40], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 40], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 40], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 40], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 40], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm5, zmm5, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm6, zmm6, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 56]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 56]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 56], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 56], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 56], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 56], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 56], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 56], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm7, zmm7, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm8, zmm8, zmm27
cmp qword ptr [rsi + 8], 72
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 72]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 72]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 72], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 72], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 72], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 72], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 72], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 72], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm9, zmm9, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm10, zmm10, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 88]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 88]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 88], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 88], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 88], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 88], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 88], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 88], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm11, zmm11, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm12, zmm12, zmm27
cmp qword ptr [rsi + 8], 104
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 104]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 104]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 104], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 104], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 104], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 104], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 104], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 104], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm13, zmm13, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm14, zmm14, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 120]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 120]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 120], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 120], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 120], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 120], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 120], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 120], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm15, zmm15, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm16, zmm16, zmm27
cmp qword ptr [rsi + 8], 136
je 5f
cmp qword ptr [rsi + 8], 144
jne 8f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 128]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 128]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 128], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 128], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 128], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 128], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 128], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 128], 3
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm17, zmm17, zmm27
jmp 5f
8:
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 136]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 136]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 136], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 136], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 136], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 136], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 136], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 136], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm17, zmm17, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm18, zmm18, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 152]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 152]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 152], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 152], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 152], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 152], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 152], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 152], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm19, zmm19, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm20, zmm20, zmm27
5:
add rax, qword ptr [rsi + 8]
4:
// The first round.
mov rdx, qword ptr [rsi]
vmovdqa64 zmm28, zmm15 // partial0
vpternlogq zmm28, zmm5, zmm0, 0x96 // partial0
vpternlogq zmm28, zmm20, zmm10, 0x96 // parity0
vmovdqa64 zmm26, zmm1 // partial1
vpternlogq zmm26, zmm16, zmm21, 0x96 // partial1
vpternlogq zmm26, zmm6, zmm11, 0x96 // parity1
vmovdqa64 zmm27, zmm7 // partial2
vpternlogq zmm27, zmm17, zmm12, 0x96 // partial2
vpternlogq zmm27, zmm2, zmm22, 0x96 // parity2
vmovdqa64 zmm30, zmm3 // partial3
vpternlogq zmm30, zmm13, zmm23, 0x96 // partial3
vpternlogq zmm30, zmm8, zmm18, 0x96 // parity3
vmovdqa64 zmm29, zmm9 // partial4
vpternlogq zmm29, zmm24, zmm14, 0x96 // partial4
vpternlogq zmm29, zmm19, zmm4, 0x96 // parity4
vprolq zmm25, zmm26, 1 // turn1
vpxorq zmm25, zmm29, zmm25 // d0
vprolq zmm31, zmm30, 1 // turn3
vpxorq zmm26, zmm26, zmm31 // d2
vprolq zmm31, zmm28, 1 // turn0
vpxorq zmm30, zmm30, zmm31 // d4
vprolq zmm31, zmm27, 1 // turn2
vpxorq zmm28, zmm28, zmm31 // d1
vprolq zmm29, zmm29, 1 // turn4
vpxorq zmm27, zmm27, zmm29 // d3
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm16, zmm16, zmm28 // theta16
vpxorq zmm24, zmm24, zmm30 // theta24
vpxorq zmm9, zmm9, zmm30 // theta9
vprolq zmm31, zmm9, 20 // rho9
vpxorq zmm29, zmm12, zmm26 // theta12
vprolq zmm29, zmm29, 43 // rho12
vpxorq zmm9, zmm7, zmm26 // theta7
vpxorq zmm22, zmm22, zmm26 // theta22
vpxorq zmm3, zmm3, zmm27 // theta3
vprolq zmm7, zmm3, 28 // rho3
vpxorq zmm12, zmm0, zmm25 // theta0
vprolq zmm22, zmm22, 61 // rho22
vpxorq zmm1, zmm1, zmm28 // theta1
vprolq zmm10, zmm10, 3 // rho10
vpxorq zmm3, zmm6, zmm28 // theta6
vprolq zmm6, zmm3, 44 // rho6
vpxorq zmm4, zmm4, zmm30 // theta4
vpxorq zmm3, zmm18, zmm27 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm18, zmm6 // chi1
vpternlogq zmm18, zmm29, zmm3, 0xd2 // chi1
vprolq zmm24, zmm24, 14 // rho24
vmovdqa64 zmm0, zmm29 // chi2
vpternlogq zmm0, zmm3, zmm24, 0xd2 // chi2
vpternlogq zmm29, zmm12, zmm6, 0x9c // chi0
vpxorq zmm29, zmm29, qword ptr [rdx]{{1to8}} // iota
vprolq zmm16, zmm16, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 0], zmm18 // spill
vmovdqa64 zmm18, zmm31 // chi6
vpternlogq zmm18, zmm10, zmm16, 0xd2 // chi6
vpxorq zmm13, zmm13, zmm27 // theta13
vprolq zmm13, zmm13, 25 // rho13
vprolq zmm4, zmm4, 27 // rho4
vpternlogq zmm6, zmm24, zmm12, 0x9c // chi4
vpternlogq zmm3, zmm24, zmm12, 0xd2 // chi3
vpxorq zmm19, zmm19, zmm30 // theta19
vprolq zmm12, zmm19, 8 // rho19
vpxorq zmm19, zmm14, zmm30 // theta14
vprolq zmm30, zmm1, 1 // rho1
vpxorq zmm14, zmm5, zmm25 // theta5
vmovdqa64 zmm5, zmm10 // chi7
vpternlogq zmm5, zmm16, zmm22, 0xd2 // chi7
vpxorq zmm24, zmm11, zmm28 // theta11
vprolq zmm1, zmm9, 6 // rho7
vmovdqa64 zmm11, zmm1 // chi11
vpternlogq zmm11, zmm13, zmm12, 0xd2 // chi11
vprolq zmm14, zmm14, 36 // rho5
vpxorq zmm9, zmm17, zmm26 // theta17
vprolq zmm17, zmm9, 15 // rho17
vmovdqa64 zmm9, zmm22 // chi9
vpternlogq zmm9, zmm7, zmm31, 0xd2 // chi9
vpternlogq zmm31, zmm10, zmm7, 0xa6 // chi5
vpternlogq zmm16, zmm22, zmm7, 0xd2 // chi8
vprolq zmm22, zmm24, 10 // rho11
vmovdqa64 zmm10, zmm14 // chi16
vpternlogq zmm10, zmm22, zmm17, 0xd2 // chi16
vmovdqa64 zmm24, zmm4 // chi15
vpternlogq zmm24, zmm14, zmm22, 0xd2 // chi15
vpxorq zmm7, zmm20, zmm25 // theta20
vprolq zmm20, zmm7, 18 // rho20
vmovdqa64 zmm7, zmm12 // chi13
vpternlogq zmm7, zmm20, zmm30, 0xd2 // chi13
vpternlogq zmm12, zmm20, zmm13, 0xa6 // chi12
vpternlogq zmm20, zmm30, zmm1, 0xd2 // chi14
vmovdqa64 zmmword ptr [rdi + 64], zmm11 // spill
vmovdqa64 zmm11, zmm24 // partial0
vpternlogq zmm11, zmm31, zmm29, 0x96 // partial0
vpternlogq zmm30, zmm1, zmm13, 0xd2 // chi10
vprolq zmm1, zmm19, 39 // rho14
vpxorq zmm19, zmm23, zmm27 // theta23
vprolq zmm19, zmm19, 56 // rho23
vpternlogq zmm22, zmm17, zmm19, 0xd2 // chi17
vpternlogq zmm17, zmm19, zmm4, 0xd2 // chi18
vpternlogq zmm19, zmm4, zmm14, 0xd2 // chi19
vmovdqa64 zmm4, zmm5 // partial2
vpternlogq zmm4, zmm22, zmm12, 0x96 // partial2
vpxorq zmm23, zmm21, zmm28 // theta21
vprolq zmm23, zmm23, 2 // rho21
vpxorq zmm21, zmm15, zmm25 // theta15
vprolq zmm25, zmm21, 41 // rho15
vmovdqa64 zmm13, zmm1 // chi22
vpternlogq zmm13, zmm25, zmm23, 0xd2 // chi22
vpternlogq zmm4, zmm0, zmm13, 0x96 // parity2
vpxorq zmm21, zmm8, zmm27 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm28, zmm2, zmm26 // theta2
vprolq zmm26, zmm28, 62 // rho2
vmovdqa64 zmm2, zmm26 // chi20
vpternlogq zmm2, zmm21, zmm1, 0xd2 // chi20
vpternlogq zmm11, zmm2, zmm30, 0x96 // parity0
vmovdqa64 zmm8, zmm23 // chi24
vpternlogq zmm8, zmm26, zmm21, 0xd2 // chi24
vmovdqa64 zmm14, zmm9 // partial4
vpternlogq zmm14, zmm8, zmm20, 0x96 // partial4
vpternlogq zmm14, zmm19, zmm6, 0x96 // parity4
vprolq zmm28, zmm14, 1 // turn4
vpxorq zmm28, zmm4, zmm28 // d3
vpternlogq zmm23, zmm26, zmm25, 0xa6 // chi23
vmovdqa64 zmm15, zmm3 // partial3
vpternlogq zmm15, zmm7, zmm23, 0x96 // partial3
vpternlogq zmm15, zmm16, zmm17, 0x96 // parity3
vprolq zmm27, zmm15, 1 // turn3
vprolq zmm26, zmm4, 1 // turn2
vpxorq zmm26, zmm11, zmm26 // d1
vprolq zmm4, zmm11, 1 // turn0
vpternlogq zmm21, zmm1, zmm25, 0xd2 // chi21
vmovdqa64 zmm1, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm25, zmm1 // partial1
vpternlogq zmm25, zmm10, zmm21, 0x96 // partial1
vmovdqa64 zmm11, zmmword ptr [rdi + 64] // reload
vpternlogq zmm25, zmm18, zmm11, 0x96 // parity1
vpxorq zmm27, zmm25, zmm27 // d2
vprolq zmm25, zmm25, 1 // turn1
vpxorq zmm25, zmm14, zmm25 // d0
vpxorq zmm4, zmm15, zmm4 // d4
vmovdqa64 zmm14, zmm20 // move
vmovdqa64 zmm15, zmm24 // move
vmovdqa64 zmm20, zmm2 // move
vmovdqa64 zmm2, zmm0 // move
vmovdqa64 zmm0, zmm29 // move
vmovdqa64 zmm24, zmm8 // move
vmovdqa64 zmm8, zmm16 // move
vmovdqa64 zmm16, zmm10 // move
vmovdqa64 zmm10, zmm30 // move
vmovdqa64 zmm29, zmm4 // move
vmovdqa64 zmm4, zmm6 // move
vmovdqa64 zmm6, zmm18 // move
vmovdqa64 zmm18, zmm17 // move
vmovdqa64 zmm17, zmm22 // move
vmovdqa64 zmm22, zmm13 // move
vmovdqa64 zmm13, zmm7 // move
vmovdqa64 zmm7, zmm5 // move
vmovdqa64 zmm5, zmm31 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm31, zmm16, zmm26 // theta16
vpxorq zmm16, zmm24, zmm29 // theta24
vpxorq zmm30, zmm9, zmm29 // theta9
vprolq zmm30, zmm30, 20 // rho9
vpxorq zmm12, zmm12, zmm27 // theta12
vprolq zmm12, zmm12, 43 // rho12
vpxorq zmm7, zmm7, zmm27 // theta7
vpxorq zmm9, zmm22, zmm27 // theta22
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm3, zmm3, 28 // rho3
vpxorq zmm0, zmm0, zmm25 // theta0
vprolq zmm9, zmm9, 61 // rho22
vpxorq zmm1, zmm1, zmm26 // theta1
vprolq zmm10, zmm10, 3 // rho10
vpxorq zmm6, zmm6, zmm26 // theta6
vprolq zmm6, zmm6, 44 // rho6
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm18, zmm18, zmm28 // theta18
vprolq zmm18, zmm18, 21 // rho18
vmovdqa64 zmm22, zmm6 // chi1
vpternlogq zmm22, zmm12, zmm18, 0xd2 // chi1
vprolq zmm16, zmm16, 14 // rho24
vmovdqa64 zmm24, zmm12 // chi2
vpternlogq zmm24, zmm18, zmm16, 0xd2 // chi2
vpternlogq zmm12, zmm0, zmm6, 0x9c // chi0
vpxorq zmm12, zmm12, qword ptr [rdx]{{1to8}} // iota
vprolq zmm31, zmm31, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 0], zmm22 // spill
vmovdqa64 zmm22, zmm30 // chi6
vpternlogq zmm22, zmm10, zmm31, 0xd2 // chi6
vpxorq zmm13, zmm13, zmm28 // theta13
vprolq zmm13, zmm13, 25 // rho13
vprolq zmm4, zmm4, 27 // rho4
vpternlogq zmm6, zmm16, zmm0, 0x9c // chi4
vpternlogq zmm18, zmm16, zmm0, 0xd2 // chi3
vpxorq zmm0, zmm19, zmm29 // theta19
vprolq zmm0, zmm0, 8 // rho19
vpxorq zmm29, zmm14, zmm29 // theta14
vprolq zmm16, zmm1, 1 // rho1
vpxorq zmm5, zmm5, zmm25 // theta5
vmovdqa64 zmm19, zmm10 // chi7
vpternlogq zmm19, zmm31, zmm9, 0xd2 // chi7
vpxorq zmm1, zmm11, zmm26 // theta11
vprolq zmm7, zmm7, 6 // rho7
vmovdqa64 zmm11, zmm7 // chi11
vpternlogq zmm11, zmm13, zmm0, 0xd2 // chi11
vprolq zmm5, zmm5, 36 // rho5
vpxorq zmm17, zmm17, zmm27 // theta17
vprolq zmm17, zmm17, 15 // rho17
vmovdqa64 zmm14, zmm9 // chi9
vpternlogq zmm14, zmm3, zmm30, 0xd2 // chi9
vpternlogq zmm30, zmm10, zmm3, 0xa6 // chi5
vpternlogq zmm31, zmm9, zmm3, 0xd2 // chi8
vprolq zmm9, zmm1, 10 // rho11
vmovdqa64 zmm3, zmm5 // chi16
vpternlogq zmm3, zmm9, zmm17, 0xd2 // chi16
vmovdqa64 zmm1, zmm4 // chi15
vpternlogq zmm1, zmm5, zmm9, 0xd2 // chi15
vpxorq zmm10, zmm20, zmm25 // theta20
vprolq zmm10, zmm10, 18 // rho20
vmovdqa64 zmm20, zmm0 // chi13
vpternlogq zmm20, zmm10, zmm16, 0xd2 // chi13
vpternlogq zmm0, zmm10, zmm13, 0xa6 // chi12
vpternlogq zmm10, zmm16, zmm7, 0xd2 // chi14
vmovdqa64 zmmword ptr [rdi + 64], zmm11 // spill
vmovdqa64 zmm11, zmm1 // partial0
vpternlogq zmm11, zmm30, zmm12, 0x96 // partial0
vpternlogq zmm16, zmm7, zmm13, 0xd2 // chi10
vprolq zmm7, zmm29, 39 // rho14
vpxorq zmm29, zmm23, zmm28 // theta23
vprolq zmm29, zmm29, 56 // rho23
vpternlogq zmm9, zmm17, zmm29, 0xd2 // chi17
vpternlogq zmm17, zmm29, zmm4, 0xd2 // chi18
vpternlogq zmm29, zmm4, zmm5, 0xd2 // chi19
vmovdqa64 zmm5, zmm19 // partial2
vpternlogq zmm5, zmm9, zmm0, 0x96 // partial2
vpxorq zmm4, zmm21, zmm26 // theta21
vprolq zmm23, zmm4, 2 // rho21
vpxorq zmm4, zmm15, zmm25 // theta15
vprolq zmm4, zmm4, 41 // rho15
vmovdqa64 zmm15, zmm7 // chi22
vpternlogq zmm15, zmm4, zmm23, 0xd2 // chi22
vpternlogq zmm5, zmm24, zmm15, 0x96 // parity2
vpxorq zmm8, zmm8, zmm28 // theta8
vprolq zmm21, zmm8, 55 // rho8
vpxorq zmm8, zmm2, zmm27 // theta2
vprolq zmm8, zmm8, 62 // rho2
vmovdqa64 zmm13, zmm8 // chi20
vpternlogq zmm13, zmm21, zmm7, 0xd2 // chi20
vpternlogq zmm11, zmm13, zmm16, 0x96 // parity0
vmovdqa64 zmm2, zmm23 // chi24
vpternlogq zmm2, zmm8, zmm21, 0xd2 // chi24
vmovdqa64 zmm28, zmm14 // partial4
vpternlogq zmm28, zmm2, zmm10, 0x96 // partial4
vpternlogq zmm28, zmm29, zmm6, 0x96 // parity4
vprolq zmm26, zmm28, 1 // turn4
vpxorq zmm26, zmm5, zmm26 // d3
vpternlogq zmm23, zmm8, zmm4, 0xa6 // chi23
vmovdqa64 zmm8, zmm18 // partial3
vpternlogq zmm8, zmm20, zmm23, 0x96 // partial3
vpternlogq zmm8, zmm31, zmm17, 0x96 // parity3
vprolq zmm27, zmm8, 1 // turn3
vprolq zmm5, zmm5, 1 // turn2
vpxorq zmm25, zmm11, zmm5 // d1
vprolq zmm5, zmm11, 1 // turn0
vpternlogq zmm21, zmm7, zmm4, 0xd2 // chi21
vmovdqa64 zmm4, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm7, zmm4 // partial1
vpternlogq zmm7, zmm3, zmm21, 0x96 // partial1
vmovdqa64 zmm11, zmmword ptr [rdi + 64] // reload
vpternlogq zmm7, zmm22, zmm11, 0x96 // parity1
vpxorq zmm27, zmm7, zmm27 // d2
vprolq zmm7, zmm7, 1 // turn1
vpxorq zmm28, zmm28, zmm7 // d0
vpxorq zmm7, zmm8, zmm5 // d4
vpxorq zmm16, zmm16, zmm28 // theta10
vpxorq zmm8, zmm3, zmm25 // theta16
vpxorq zmm2, zmm2, zmm7 // theta24
vpxorq zmm5, zmm14, zmm7 // theta9
vprolq zmm5, zmm5, 20 // rho9
vpxorq zmm3, zmm0, zmm27 // theta12
vprolq zmm0, zmm3, 43 // rho12
vpxorq zmm19, zmm19, zmm27 // theta7
vpxorq zmm3, zmm15, zmm27 // theta22
vpxorq zmm18, zmm18, zmm26 // theta3
vprolq zmm15, zmm18, 28 // rho3
vpxorq zmm12, zmm12, zmm28 // theta0
vprolq zmm14, zmm3, 61 // rho22
vpxorq zmm18, zmm4, zmm25 // theta1
vprolq zmm16, zmm16, 3 // rho10
vpxorq zmm4, zmm22, zmm25 // theta6
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm22, zmm6, zmm7 // theta4
vpxorq zmm3, zmm17, zmm26 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm6, zmm4 // chi1
vpternlogq zmm6, zmm0, zmm3, 0xd2 // chi1
vprolq zmm17, zmm2, 14 // rho24
vmovdqa64 zmm2, zmm0 // chi2
vpternlogq zmm2, zmm3, zmm17, 0xd2 // chi2
vpternlogq zmm0, zmm12, zmm4, 0x9c // chi0
vpxorq zmm0, zmm0, qword ptr [rdx + 8]{{1to8}} // iota
vprolq zmm8, zmm8, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 128], zmm6 // spill
vmovdqa64 zmm6, zmm5 // chi6
vpternlogq zmm6, zmm16, zmm8, 0xd2 // chi6
vpxorq zmm20, zmm20, zmm26 // theta13
vprolq zmm20, zmm20, 25 // rho13
vprolq zmm22, zmm22, 27 // rho4
vpternlogq zmm4, zmm17, zmm12, 0x9c // chi4
vpternlogq zmm3, zmm17, zmm12, 0xd2 // chi3
vpxorq zmm12, zmm29, zmm7 // theta19
vprolq zmm12, zmm12, 8 // rho19
vpxorq zmm29, zmm10, zmm7 // theta14
vprolq zmm10, zmm18, 1 // rho1
vpxorq zmm18, zmm30, zmm28 // theta5
vmovdqa64 zmm7, zmm16 // chi7
vpternlogq zmm7, zmm8, zmm14, 0xd2 // chi7
vpxorq zmm17, zmm11, zmm25 // theta11
vprolq zmm19, zmm19, 6 // rho7
vmovdqa64 zmm11, zmm19 // chi11
vpternlogq zmm11, zmm20, zmm12, 0xd2 // chi11
vprolq zmm30, zmm18, 36 // rho5
vpxorq zmm18, zmm9, zmm27 // theta17
vprolq zmm18, zmm18, 15 // rho17
vmovdqa64 zmm9, zmm14 // chi9
vpternlogq zmm9, zmm15, zmm5, 0xd2 // chi9
vpternlogq zmm5, zmm16, zmm15, 0xa6 // chi5
vpternlogq zmm8, zmm14, zmm15, 0xd2 // chi8
vprolq zmm17, zmm17, 10 // rho11
vmovdqa64 zmm16, zmm30 // chi16
vpternlogq zmm16, zmm17, zmm18, 0xd2 // chi16
vmovdqa64 zmm15, zmm22 // chi15
vpternlogq zmm15, zmm30, zmm17, 0xd2 // chi15
vpxorq zmm13, zmm13, zmm28 // theta20
vprolq zmm14, zmm13, 18 // rho20
vmovdqa64 zmm13, zmm12 // chi13
vpternlogq zmm13, zmm14, zmm10, 0xd2 // chi13
vpternlogq zmm12, zmm14, zmm20, 0xa6 // chi12
vpternlogq zmm14, zmm10, zmm19, 0xd2 // chi14
vmovdqa64 zmmword ptr [rdi + 192], zmm11 // spill
vmovdqa64 zmm11, zmm15 // partial0
vpternlogq zmm11, zmm5, zmm0, 0x96 // partial0
vpternlogq zmm10, zmm19, zmm20, 0xd2 // chi10
vprolq zmm29, zmm29, 39 // rho14
vpxorq zmm23, zmm23, zmm26 // theta23
vprolq zmm19, zmm23, 56 // rho23
vpternlogq zmm17, zmm18, zmm19, 0xd2 // chi17
vpternlogq zmm18, zmm19, zmm22, 0xd2 // chi18
vpternlogq zmm19, zmm22, zmm30, 0xd2 // chi19
vmovdqa64 zmm30, zmm7 // partial2
vpternlogq zmm30, zmm17, zmm12, 0x96 // partial2
vpxorq zmm23, zmm21, zmm25 // theta21
vprolq zmm23, zmm23, 2 // rho21
vpxorq zmm21, zmm1, zmm28 // theta15
vprolq zmm1, zmm21, 41 // rho15
vmovdqa64 zmm22, zmm29 // chi22
vpternlogq zmm22, zmm1, zmm23, 0xd2 // chi22
vpternlogq zmm30, zmm2, zmm22, 0x96 // parity2
vpxorq zmm21, zmm31, zmm26 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm20, zmm24, zmm27 // theta2
vprolq zmm26, zmm20, 62 // rho2
vmovdqa64 zmm20, zmm26 // chi20
vpternlogq zmm20, zmm21, zmm29, 0xd2 // chi20
vpternlogq zmm11, zmm20, zmm10, 0x96 // parity0
vmovdqa64 zmm24, zmm23 // chi24
vpternlogq zmm24, zmm26, zmm21, 0xd2 // chi24
vmovdqa64 zmm25, zmm9 // partial4
vpternlogq zmm25, zmm24, zmm14, 0x96 // partial4
vpternlogq zmm25, zmm19, zmm4, 0x96 // parity4
vprolq zmm28, zmm25, 1 // turn4
vpxorq zmm28, zmm30, zmm28 // d3
vpternlogq zmm23, zmm26, zmm1, 0xa6 // chi23
vmovdqa64 zmm31, zmm3 // partial3
vpternlogq zmm31, zmm13, zmm23, 0x96 // partial3
vpternlogq zmm31, zmm8, zmm18, 0x96 // parity3
vprolq zmm27, zmm31, 1 // turn3
vprolq zmm26, zmm30, 1 // turn2
vpxorq zmm26, zmm11, zmm26 // d1
vprolq zmm30, zmm11, 1 // turn0
vpternlogq zmm21, zmm29, zmm1, 0xd2 // chi21
vmovdqa64 zmm1, zmmword ptr [rdi + 128] // reload
vmovdqa64 zmm29, zmm1 // partial1
vpternlogq zmm29, zmm16, zmm21, 0x96 // partial1
vmovdqa64 zmm11, zmmword ptr [rdi + 192] // reload
vpternlogq zmm29, zmm6, zmm11, 0x96 // parity1
vpxorq zmm27, zmm29, zmm27 // d2
vprolq zmm29, zmm29, 1 // turn1
vpxorq zmm25, zmm25, zmm29 // d0
vpxorq zmm29, zmm31, zmm30 // d4
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm16, zmm16, zmm26 // theta16
vpxorq zmm30, zmm24, zmm29 // theta24
vpxorq zmm9, zmm9, zmm29 // theta9
vprolq zmm24, zmm9, 20 // rho9
vpxorq zmm12, zmm12, zmm27 // theta12
vprolq zmm12, zmm12, 43 // rho12
vpxorq zmm9, zmm7, zmm27 // theta7
vpxorq zmm7, zmm22, zmm27 // theta22
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm22, zmm3, 28 // rho3
vpxorq zmm0, zmm0, zmm25 // theta0
vprolq zmm31, zmm7, 61 // rho22
vpxorq zmm7, zmm1, zmm26 // theta1
vprolq zmm10, zmm10, 3 // rho10
vpxorq zmm3, zmm6, zmm26 // theta6
vprolq zmm6, zmm3, 44 // rho6
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm3, zmm18, zmm28 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm1, zmm6 // chi1
vpternlogq zmm1, zmm12, zmm3, 0xd2 // chi1
vprolq zmm18, zmm30, 14 // rho24
vmovdqa64 zmm30, zmm12 // chi2
vpternlogq zmm30, zmm3, zmm18, 0xd2 // chi2
vpternlogq zmm12, zmm0, zmm6, 0x9c // chi0
vpxorq zmm12, zmm12, qword ptr [rdx]{{1to8}} // iota
vprolq zmm16, zmm16, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 0], zmm12 // spill
vmovdqa64 zmm12, zmm24 // chi6
vpternlogq zmm12, zmm10, zmm16, 0xd2 // chi6
vpxorq zmm13, zmm13, zmm28 // theta13
vprolq zmm13, zmm13, 25 // rho13
vprolq zmm4, zmm4, 27 // rho4
vpternlogq zmm6, zmm18, zmm0, 0x9c // chi4
vpternlogq zmm3, zmm18, zmm0, 0xd2 // chi3
vpxorq zmm18, zmm19, zmm29 // theta19
vprolq zmm0, zmm18, 8 // rho19
vpxorq zmm19, zmm14, zmm29 // theta14
vprolq zmm29, zmm7, 1 // rho1
vpxorq zmm18, zmm5, zmm25 // theta5
vmovdqa64 zmm7, zmm10 // chi7
vpternlogq zmm7, zmm16, zmm31, 0xd2 // chi7
vpxorq zmm14, zmm11, zmm26 // theta11
vprolq zmm5, zmm9, 6 // rho7
vmovdqa64 zmm11, zmm5 // chi11
vpternlogq zmm11, zmm13, zmm0, 0xd2 // chi11
vprolq zmm9, zmm18, 36 // rho5
vpxorq zmm18, zmm17, zmm27 // theta17
vprolq zmm18, zmm18, 15 // rho17
vmovdqa64 zmm17, zmm31 // chi9
vpternlogq zmm17, zmm22, zmm24, 0xd2 // chi9
vpternlogq zmm24, zmm10, zmm22, 0xa6 // chi5
vpternlogq zmm16, zmm31, zmm22, 0xd2 // chi8
vprolq zmm31, zmm14, 10 // rho11
vmovdqa64 zmm10, zmm9 // chi16
vpternlogq zmm10, zmm31, zmm18, 0xd2 // chi16
vmovdqa64 zmm22, zmm4 // chi15
vpternlogq zmm22, zmm9, zmm31, 0xd2 // chi15
vpxorq zmm14, zmm20, zmm25 // theta20
vprolq zmm14, zmm14, 18 // rho20
vmovdqa64 zmm20, zmm0 // chi13
vpternlogq zmm20, zmm14, zmm29, 0xd2 // chi13
vpternlogq zmm0, zmm14, zmm13, 0xa6 // chi12
vpternlogq zmm14, zmm29, zmm5, 0xd2 // chi14
vpternlogq zmm29, zmm5, zmm13, 0xd2 // chi10
vprolq zmm5, zmm19, 39 // rho14
vpxorq zmm19, zmm23, zmm28 // theta23
vprolq zmm19, zmm19, 56 // rho23
vpternlogq zmm31, zmm18, zmm19, 0xd2 // chi17
vpternlogq zmm18, zmm19, zmm4, 0xd2 // chi18
vpternlogq zmm19, zmm4, zmm9, 0xd2 // chi19
vpxorq zmm23, zmm21, zmm26 // theta21
vprolq zmm23, zmm23, 2 // rho21
vpxorq zmm21, zmm15, zmm25 // theta15
vprolq zmm25, zmm21, 41 // rho15
vmovdqa64 zmm26, zmm5 // chi22
vpternlogq zmm26, zmm25, zmm23, 0xd2 // chi22
vpxorq zmm21, zmm8, zmm28 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm27, zmm2, zmm27 // theta2
vprolq zmm27, zmm27, 62 // rho2
vmovdqa64 zmm28, zmm27 // chi20
vpternlogq zmm28, zmm21, zmm5, 0xd2 // chi20
vmovdqa64 zmm2, zmm23 // chi24
vpternlogq zmm2, zmm27, zmm21, 0xd2 // chi24
vpternlogq zmm23, zmm27, zmm25, 0xa6 // chi23
vpternlogq zmm21, zmm5, zmm25, 0xd2 // chi21
vmovdqa64 zmm25, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm4, zmm6 // move
vmovdqa64 zmm5, zmm24 // move
vmovdqa64 zmm6, zmm12 // move
vmovdqa64 zmm8, zmm16 // move
vmovdqa64 zmm9, zmm17 // move
vmovdqa64 zmm12, zmm0 // move
vmovdqa64 zmm0, zmm25 // move
vmovdqa64 zmm13, zmm20 // move
vmovdqa64 zmm15, zmm22 // move
vmovdqa64 zmm16, zmm10 // move
vmovdqa64 zmm10, zmm29 // move
vmovdqa64 zmm17, zmm31 // move
vmovdqa64 zmm20, zmm28 // move
vmovdqa64 zmm22, zmm26 // move
vmovdqa64 zmm24, zmm2 // move
vmovdqa64 zmm2, zmm30 // move
cmp rax, qword ptr [rsi + 16]
jne 3b
// Store the other planes.
vmovdqa64 zmmword ptr [rdi + 320], zmm5
vmovdqa64 zmmword ptr [rdi + 384], zmm6
vmovdqa64 zmmword ptr [rdi + 448], zmm7
vmovdqa64 zmmword ptr [rdi + 512], zmm8
vmovdqa64 zmmword ptr [rdi + 576], zmm9
vmovdqa64 zmmword ptr [rdi + 640], zmm10
vmovdqa64 zmmword ptr [rdi + 704], zmm11
vmovdqa64 zmmword ptr [rdi + 768], zmm12
vmovdqa64 zmmword ptr [rdi + 832], zmm13
vmovdqa64 zmmword ptr [rdi + 896], zmm14
vmovdqa64 zmmword ptr [rdi + 960], zmm15
vmovdqa64 zmmword ptr [rdi + 1024], zmm16
vmovdqa64 zmmword ptr [rdi + 1088], zmm17
vmovdqa64 zmmword ptr [rdi + 1152], zmm18
vmovdqa64 zmmword ptr [rdi + 1216], zmm19
vmovdqa64 zmmword ptr [rdi + 1280], zmm20
vmovdqa64 zmmword ptr [rdi + 1344], zmm21
vmovdqa64 zmmword ptr [rdi + 1408], zmm22
vmovdqa64 zmmword ptr [rdi + 1472], zmm23
vmovdqa64 zmmword ptr [rdi + 1536], zmm24
jmp 7f
6:
// The last round's first plane alone.
vpxorq zmm2, zmm24, zmm29 // theta24
vpxorq zmm4, zmm12, zmm27 // theta12
vprolq zmm5, zmm4, 43 // rho12
vpxorq zmm7, zmm0, zmm25 // theta0
vpxorq zmm4, zmm6, zmm26 // theta6
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm3, zmm18, zmm28 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm5, zmm3, 0xd2 // chi1
vprolq zmm6, zmm2, 14 // rho24
vmovdqa64 zmm2, zmm5 // chi2
vpternlogq zmm2, zmm3, zmm6, 0xd2 // chi2
vpternlogq zmm5, zmm7, zmm4, 0x9c // chi0
vpxorq zmm0, zmm5, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm4, zmm6, zmm7, 0x9c // chi4
vpternlogq zmm3, zmm6, zmm7, 0xd2 // chi3
7:
// Store the first plane.
vmovdqa64 zmmword ptr [rdi + 0], zmm0
vmovdqa64 zmmword ptr [rdi + 64], zmm1
vmovdqa64 zmmword ptr [rdi + 128], zmm2
vmovdqa64 zmmword ptr [rdi + 192], zmm3
vmovdqa64 zmmword ptr [rdi + 256], zmm4
vzeroupper
