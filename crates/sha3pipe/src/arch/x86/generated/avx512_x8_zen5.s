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
vmovdqa64 zmm18, zmm5 // partial0
vpternlogq zmm18, zmm20, zmm0, 0x96 // partial0
vmovdqa64 zmm15, zmm6 // partial1
vpternlogq zmm15, zmm1, zmm16, 0x96 // partial1
vpxorq zmm17, zmm7, zmm2 // partial2
vpxorq zmm22, zmm8, zmm3 // partial3
vpxorq zmm24, zmm9, zmm4 // partial4
vprolq zmm23, zmm15, 1 // turn1
vpxorq zmm21, zmm24, zmm23 // d0
vprolq zmm23, zmm22, 1 // turn3
vpxorq zmm19, zmm15, zmm23 // d2
vprolq zmm15, zmm18, 1 // turn0
vpxorq zmm13, zmm22, zmm15 // d4
vprolq zmm15, zmm17, 1 // turn2
vpxorq zmm10, zmm18, zmm15 // d1
vprolq zmm18, zmm24, 1 // turn4
vpxorq zmm14, zmm17, zmm18 // d3
vprolq zmm11, zmm10, 10 // rho11
vpxorq zmm15, zmm4, zmm13 // theta4
vpxorq zmm4, zmm5, zmm21 // theta5
vprolq zmm18, zmm19, 15 // rho17
vprolq zmm12, zmm15, 27 // rho4
vprolq zmm15, zmm4, 36 // rho5
vprolq zmm26, zmm14, 56 // rho23
vpxorq zmm4, zmm6, zmm10 // theta6
vpxorq zmm17, zmm9, zmm13 // theta9
vpxorq zmm5, zmm20, zmm21 // theta20
vprolq zmm4, zmm4, 44 // rho6
vprolq zmm20, zmm13, 14 // rho24
vprolq zmm30, zmm14, 21 // rho18
vpxorq zmm23, zmm2, zmm19 // theta2
vprolq zmm25, zmm19, 43 // rho12
vprolq zmm27, zmm10, 2 // rho21
vprolq zmm29, zmm21, 41 // rho15
vprolq zmm28, zmm17, 20 // rho9
vmovdqa64 zmm31, zmm15 // chi16
vpternlogq zmm31, zmm11, zmm18, 0xd2 // chi16
vpxorq zmm0, zmm0, zmm21 // theta0
vpxorq zmm24, zmm3, zmm14 // theta3
vpxorq zmm9, zmm8, zmm14 // theta8
vmovdqa64 zmm17, zmm11 // chi17
vpternlogq zmm17, zmm18, zmm26, 0xd2 // chi17
vprolq zmm22, zmm13, 39 // rho14
vpxorq zmm3, zmm7, zmm19 // theta7
vprolq zmm8, zmm24, 28 // rho3
vpxorq zmm2, zmm1, zmm10 // theta1
vprolq zmm24, zmm9, 55 // rho8
vprolq zmm7, zmm2, 1 // rho1
vprolq zmm23, zmm23, 62 // rho2
vprolq zmm9, zmm19, 61 // rho22
vprolq zmm6, zmm5, 18 // rho20
vmovdqa64 zmm2, zmm25 // chi2
vpternlogq zmm2, zmm30, zmm20, 0xd2 // chi2
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm25, zmm30, 0xd2 // chi1
vpternlogq zmm25, zmm0, zmm4, 0x9c // chi0
vmovdqa64 zmm19, zmm26 // chi19
vpternlogq zmm19, zmm12, zmm15, 0xd2 // chi19
vpxorq zmm10, zmm16, zmm10 // theta16
vprolq zmm5, zmm21, 3 // rho10
vprolq zmm16, zmm10, 45 // rho16
vpternlogq zmm15, zmm11, zmm12, 0xa6 // chi15
vmovdqa64 zmm21, zmm24 // chi21
vpternlogq zmm21, zmm22, zmm29, 0xd2 // chi21
vpternlogq zmm18, zmm26, zmm12, 0xd2 // chi18
vpternlogq zmm4, zmm20, zmm0, 0x9c // chi4
vpternlogq zmm30, zmm20, zmm0, 0xd2 // chi3
vmovdqa64 zmm20, zmm23 // chi20
vpternlogq zmm20, zmm24, zmm22, 0xd2 // chi20
vprolq zmm13, zmm13, 8 // rho19
vpternlogq zmm24, zmm27, zmm23, 0x9c // chi24
vpternlogq zmm23, zmm29, zmm27, 0x9c // chi23
vmovdqa64 zmm26, zmm5 // chi7
vpternlogq zmm26, zmm16, zmm9, 0xd2 // chi7
vprolq zmm10, zmm14, 25 // rho13
vmovdqa64 zmm0, zmm26 // partial2
vpternlogq zmm0, zmm2, zmm17, 0x96 // partial2
vpternlogq zmm22, zmm29, zmm27, 0xd2 // chi22
vmovdqa64 zmm29, zmm16 // chi8
vpternlogq zmm29, zmm9, zmm8, 0xd2 // chi8
vprolq zmm14, zmm3, 6 // rho7
vpternlogq zmm16, zmm28, zmm5, 0x9c // chi6
vpternlogq zmm5, zmm8, zmm28, 0x9c // chi5
vpternlogq zmm9, zmm8, zmm28, 0xd2 // chi9
vmovdqa64 zmm11, zmm14 // chi11
vpternlogq zmm11, zmm10, zmm13, 0xd2 // chi11
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm13, zmm6, 0xd2 // chi12
vpternlogq zmm10, zmm7, zmm14, 0x9c // chi10
vpternlogq zmm0, zmm12, zmm22, 0x96 // parity2
vmovdqa64 zmm8, zmm5 // partial0
vpternlogq zmm8, zmm15, zmm20, 0x96 // partial0
vpternlogq zmm14, zmm6, zmm7, 0x9c // chi14
vpxorq zmm3, zmm25, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm8, zmm10, zmm3, 0x96 // parity0
vpternlogq zmm13, zmm6, zmm7, 0xd2 // chi13
vmovdqa64 zmm25, zmm29 // partial3
vpternlogq zmm25, zmm18, zmm23, 0x96 // partial3
vprolq zmm28, zmm8, 1 // turn0
vprolq zmm6, zmm0, 1 // turn2
vpternlogq zmm25, zmm13, zmm30, 0x96 // parity3
vpxorq zmm7, zmm25, zmm28 // d4
vprolq zmm28, zmm25, 1 // turn3
vmovdqa64 zmm27, zmm16 // partial1
vpternlogq zmm27, zmm1, zmm21, 0x96 // partial1
vmovdqa64 zmm25, zmm9 // partial4
vpternlogq zmm25, zmm19, zmm4, 0x96 // partial4
vpxorq zmm6, zmm8, zmm6 // d1
vpternlogq zmm27, zmm31, zmm11, 0x96 // parity1
vprolq zmm8, zmm27, 1 // turn1
vpternlogq zmm25, zmm24, zmm14, 0x96 // parity4
vpxorq zmm27, zmm27, zmm28 // d2
vprolq zmm28, zmm25, 1 // turn4
vpxorq zmm25, zmm25, zmm8 // d0
vpxorq zmm28, zmm0, zmm28 // d3
vmovdqa64 zmm0, zmm3 // move
vmovdqa64 zmm3, zmm30 // move
vmovdqa64 zmm8, zmm29 // move
vmovdqa64 zmm29, zmm7 // move
vmovdqa64 zmm7, zmm26 // move
vmovdqa64 zmm26, zmm6 // move
vmovdqa64 zmm6, zmm16 // move
vmovdqa64 zmm16, zmm31 // move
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
vmovdqa64 zmm25, zmm5 // partial0
vpternlogq zmm25, zmm15, zmm20, 0x96 // partial0
vpternlogq zmm25, zmm10, zmm0, 0x96 // parity0
vmovdqa64 zmm26, zmm6 // partial1
vpternlogq zmm26, zmm1, zmm21, 0x96 // partial1
vpternlogq zmm26, zmm16, zmm11, 0x96 // parity1
vmovdqa64 zmm27, zmm7 // partial2
vpternlogq zmm27, zmm2, zmm17, 0x96 // partial2
vpternlogq zmm27, zmm12, zmm22, 0x96 // parity2
vmovdqa64 zmm29, zmm8 // partial3
vpternlogq zmm29, zmm18, zmm23, 0x96 // partial3
vpternlogq zmm29, zmm13, zmm3, 0x96 // parity3
vmovdqa64 zmm28, zmm9 // partial4
vpternlogq zmm28, zmm19, zmm4, 0x96 // partial4
vpternlogq zmm28, zmm24, zmm14, 0x96 // parity4
vprolq zmm30, zmm26, 1 // turn1
vpxorq zmm30, zmm28, zmm30 // d0
vprolq zmm31, zmm29, 1 // turn3
vpxorq zmm26, zmm26, zmm31 // d2
vprolq zmm31, zmm25, 1 // turn0
vpxorq zmm29, zmm29, zmm31 // d4
vprolq zmm31, zmm27, 1 // turn2
vpxorq zmm25, zmm25, zmm31 // d1
vprolq zmm28, zmm28, 1 // turn4
vpxorq zmm27, zmm27, zmm28 // d3
vpxorq zmm11, zmm11, zmm25 // theta11
vpxorq zmm17, zmm17, zmm26 // theta17
vprolq zmm11, zmm11, 10 // rho11
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm5, zmm5, zmm30 // theta5
vpxorq zmm23, zmm23, zmm27 // theta23
vprolq zmm31, zmm17, 15 // rho17
vpxorq zmm17, zmm15, zmm30 // theta15
vprolq zmm28, zmm4, 27 // rho4
vprolq zmm15, zmm5, 36 // rho5
vprolq zmm5, zmm23, 56 // rho23
vpxorq zmm23, zmm12, zmm26 // theta12
vpxorq zmm24, zmm24, zmm29 // theta24
vpxorq zmm4, zmm6, zmm25 // theta6
vpxorq zmm9, zmm9, zmm29 // theta9
vpxorq zmm6, zmm20, zmm30 // theta20
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm20, zmm18, zmm27 // theta18
vprolq zmm12, zmm24, 14 // rho24
vprolq zmm18, zmm20, 21 // rho18
vpxorq zmm2, zmm2, zmm26 // theta2
vpxorq zmm20, zmm22, zmm26 // theta22
vprolq zmm23, zmm23, 43 // rho12
vpxorq zmm22, zmm14, zmm29 // theta14
vpxorq zmm24, zmm21, zmm25 // theta21
vprolq zmm14, zmm24, 2 // rho21
vprolq zmm21, zmm17, 41 // rho15
vprolq zmm9, zmm9, 20 // rho9
vmovdqa64 zmm24, zmm15 // chi16
vpternlogq zmm24, zmm11, zmm31, 0xd2 // chi16
vpxorq zmm0, zmm0, zmm30 // theta0
vpxorq zmm3, zmm3, zmm27 // theta3
vpxorq zmm8, zmm8, zmm27 // theta8
vmovdqa64 zmm17, zmm11 // chi17
vpternlogq zmm17, zmm31, zmm5, 0xd2 // chi17
vprolq zmm22, zmm22, 39 // rho14
vpxorq zmm10, zmm10, zmm30 // theta10
vpxorq zmm26, zmm7, zmm26 // theta7
vprolq zmm30, zmm3, 28 // rho3
vpxorq zmm1, zmm1, zmm25 // theta1
vprolq zmm3, zmm8, 55 // rho8
vprolq zmm8, zmm1, 1 // rho1
vprolq zmm7, zmm2, 62 // rho2
vprolq zmm20, zmm20, 61 // rho22
vprolq zmm6, zmm6, 18 // rho20
vmovdqa64 zmm2, zmm23 // chi2
vpternlogq zmm2, zmm18, zmm12, 0xd2 // chi2
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm23, zmm18, 0xd2 // chi1
vpxorq zmm29, zmm19, zmm29 // theta19
vpternlogq zmm23, zmm0, zmm4, 0x9c // chi0
vmovdqa64 zmm19, zmm5 // chi19
vpternlogq zmm19, zmm28, zmm15, 0xd2 // chi19
vpxorq zmm25, zmm16, zmm25 // theta16
vprolq zmm16, zmm10, 3 // rho10
vprolq zmm25, zmm25, 45 // rho16
vpternlogq zmm15, zmm11, zmm28, 0xa6 // chi15
vmovdqa64 zmm11, zmm3 // chi21
vpternlogq zmm11, zmm22, zmm21, 0xd2 // chi21
vpternlogq zmm31, zmm5, zmm28, 0xd2 // chi18
vpternlogq zmm4, zmm12, zmm0, 0x9c // chi4
vpternlogq zmm18, zmm12, zmm0, 0xd2 // chi3
vpxorq zmm10, zmm13, zmm27 // theta13
vmovdqa64 zmm5, zmm7 // chi20
vpternlogq zmm5, zmm3, zmm22, 0xd2 // chi20
vprolq zmm13, zmm29, 8 // rho19
vpternlogq zmm3, zmm14, zmm7, 0x9c // chi24
vpternlogq zmm7, zmm21, zmm14, 0x9c // chi23
vmovdqa64 zmm28, zmm16 // chi7
vpternlogq zmm28, zmm25, zmm20, 0xd2 // chi7
vprolq zmm10, zmm10, 25 // rho13
vmovdqa64 zmm29, zmm28 // partial2
vpternlogq zmm29, zmm2, zmm17, 0x96 // partial2
vpternlogq zmm22, zmm21, zmm14, 0xd2 // chi22
vmovdqa64 zmm21, zmm25 // chi8
vpternlogq zmm21, zmm20, zmm30, 0xd2 // chi8
vprolq zmm14, zmm26, 6 // rho7
vpternlogq zmm25, zmm9, zmm16, 0x9c // chi6
vpternlogq zmm16, zmm30, zmm9, 0x9c // chi5
vpternlogq zmm20, zmm30, zmm9, 0xd2 // chi9
vmovdqa64 zmm30, zmm14 // chi11
vpternlogq zmm30, zmm10, zmm13, 0xd2 // chi11
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm13, zmm6, 0xd2 // chi12
vpternlogq zmm10, zmm8, zmm14, 0x9c // chi10
vpternlogq zmm29, zmm12, zmm22, 0x96 // parity2
vmovdqa64 zmm26, zmm16 // partial0
vpternlogq zmm26, zmm15, zmm5, 0x96 // partial0
vpternlogq zmm14, zmm6, zmm8, 0x9c // chi14
vpxorq zmm0, zmm23, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm26, zmm10, zmm0, 0x96 // parity0
vpternlogq zmm13, zmm6, zmm8, 0xd2 // chi13
vmovdqa64 zmm27, zmm21 // partial3
vpternlogq zmm27, zmm31, zmm7, 0x96 // partial3
vprolq zmm6, zmm26, 1 // turn0
vprolq zmm8, zmm29, 1 // turn2
vpternlogq zmm27, zmm13, zmm18, 0x96 // parity3
vpxorq zmm6, zmm27, zmm6 // d4
vprolq zmm27, zmm27, 1 // turn3
vmovdqa64 zmm9, zmm25 // partial1
vpternlogq zmm9, zmm1, zmm11, 0x96 // partial1
vmovdqa64 zmm23, zmm20 // partial4
vpternlogq zmm23, zmm19, zmm4, 0x96 // partial4
vpxorq zmm26, zmm26, zmm8 // d1
vpternlogq zmm9, zmm24, zmm30, 0x96 // parity1
vprolq zmm8, zmm9, 1 // turn1
vpternlogq zmm23, zmm3, zmm14, 0x96 // parity4
vpxorq zmm27, zmm9, zmm27 // d2
vprolq zmm9, zmm23, 1 // turn4
vpxorq zmm8, zmm23, zmm8 // d0
vpxorq zmm9, zmm29, zmm9 // d3
vmovdqa64 zmm23, zmm7 // move
vmovdqa64 zmm7, zmm28 // move
vmovdqa64 zmm28, zmm9 // move
vmovdqa64 zmm9, zmm20 // move
vmovdqa64 zmm20, zmm5 // move
vmovdqa64 zmm5, zmm16 // move
vmovdqa64 zmm16, zmm24 // move
vmovdqa64 zmm24, zmm3 // move
vmovdqa64 zmm3, zmm18 // move
vmovdqa64 zmm18, zmm31 // move
vmovdqa64 zmm29, zmm6 // move
vmovdqa64 zmm6, zmm25 // move
vmovdqa64 zmm25, zmm8 // move
vmovdqa64 zmm8, zmm21 // move
vmovdqa64 zmm21, zmm11 // move
vmovdqa64 zmm11, zmm30 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vpxorq zmm24, zmm24, zmm29 // theta24
vpxorq zmm23, zmm23, zmm28 // theta23
vpxorq zmm21, zmm21, zmm26 // theta21
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm11, zmm11, zmm26 // theta11
vprolq zmm11, zmm11, 10 // rho11
vpxorq zmm17, zmm17, zmm27 // theta17
vprolq zmm17, zmm17, 15 // rho17
vpxorq zmm4, zmm4, zmm29 // theta4
vprolq zmm4, zmm4, 27 // rho4
vprolq zmm23, zmm23, 56 // rho23
vpxorq zmm9, zmm9, zmm29 // theta9
vpxorq zmm5, zmm5, zmm25 // theta5
vprolq zmm5, zmm5, 36 // rho5
vpxorq zmm6, zmm6, zmm26 // theta6
vpxorq zmm31, zmm20, zmm25 // theta20
vpxorq zmm15, zmm15, zmm25 // theta15
vprolq zmm31, zmm31, 18 // rho20
vmovdqa64 zmm20, zmm11 // chi17
vpxorq zmm18, zmm18, zmm28 // theta18
vprolq zmm15, zmm15, 41 // rho15
vpxorq zmm12, zmm12, zmm27 // theta12
vprolq zmm24, zmm24, 14 // rho24
vprolq zmm6, zmm6, 44 // rho6
vpxorq zmm0, zmm0, zmm25 // theta0
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm30, zmm18, 21 // rho18
vpxorq zmm18, zmm2, zmm27 // theta2
vprolq zmm2, zmm12, 43 // rho12
vprolq zmm3, zmm3, 28 // rho3
vpxorq zmm14, zmm14, zmm29 // theta14
vprolq zmm14, zmm14, 39 // rho14
vprolq zmm21, zmm21, 2 // rho21
vmovdqa64 zmm12, zmm5 // chi16
vpternlogq zmm12, zmm11, zmm17, 0xd2 // chi16
vpxorq zmm19, zmm19, zmm29 // theta19
vmovdqa64 zmm29, zmm23 // chi19
vprolq zmm18, zmm18, 62 // rho2
vprolq zmm9, zmm9, 20 // rho9
vpxorq zmm1, zmm1, zmm26 // theta1
vpxorq zmm8, zmm8, zmm28 // theta8
vpxorq zmm22, zmm22, zmm27 // theta22
vprolq zmm22, zmm22, 61 // rho22
vpxorq zmm25, zmm7, zmm27 // theta7
vmovdqa64 zmm7, zmm6 // chi1
vpternlogq zmm7, zmm2, zmm30, 0xd2 // chi1
vprolq zmm1, zmm1, 1 // rho1
vmovdqa64 zmm27, zmm2 // chi2
vpternlogq zmm2, zmm0, zmm6, 0x9c // chi0
vpternlogq zmm6, zmm24, zmm0, 0x9c // chi4
vprolq zmm8, zmm8, 55 // rho8
vpternlogq zmm29, zmm4, zmm5, 0xd2 // chi19
vprolq zmm10, zmm10, 3 // rho10
vpxorq zmm16, zmm16, zmm26 // theta16
vprolq zmm16, zmm16, 45 // rho16
vpternlogq zmm27, zmm30, zmm24, 0xd2 // chi2
vprolq zmm25, zmm25, 6 // rho7
vpternlogq zmm20, zmm17, zmm23, 0xd2 // chi17
vpternlogq zmm17, zmm23, zmm4, 0xd2 // chi18
vpternlogq zmm5, zmm11, zmm4, 0xa6 // chi15
vmovdqa64 zmm11, zmm8 // chi21
vpxorq zmm4, zmm13, zmm28 // theta13
vmovdqa64 zmm23, zmm10 // chi7
vpternlogq zmm30, zmm24, zmm0, 0xd2 // chi3
vmovdqa64 zmm24, zmm18 // chi20
vpternlogq zmm24, zmm8, zmm14, 0xd2 // chi20
vpternlogq zmm8, zmm21, zmm18, 0x9c // chi24
vmovdqa64 zmm28, zmm16 // chi8
vpternlogq zmm23, zmm16, zmm22, 0xd2 // chi7
vpternlogq zmm11, zmm14, zmm15, 0xd2 // chi21
vpternlogq zmm16, zmm9, zmm10, 0x9c // chi6
vpternlogq zmm10, zmm3, zmm9, 0x9c // chi5
vprolq zmm13, zmm19, 8 // rho19
vpternlogq zmm28, zmm22, zmm3, 0xd2 // chi8
vpternlogq zmm22, zmm3, zmm9, 0xd2 // chi9
vprolq zmm19, zmm4, 25 // rho13
vmovdqa64 zmm4, zmm23 // partial2
vmovdqa64 zmm3, zmm19 // chi12
vpternlogq zmm14, zmm15, zmm21, 0xd2 // chi22
vpternlogq zmm18, zmm15, zmm21, 0x9c // chi23
vmovdqa64 zmm21, zmm22 // partial4
vmovdqa64 zmm26, zmm16 // partial1
vmovdqa64 zmm15, zmm25 // chi11
vpternlogq zmm15, zmm19, zmm13, 0xd2 // chi11
vpternlogq zmm19, zmm1, zmm25, 0x9c // chi10
vpternlogq zmm25, zmm31, zmm1, 0x9c // chi14
vpternlogq zmm21, zmm29, zmm6, 0x96 // partial4
vpternlogq zmm3, zmm13, zmm31, 0xd2 // chi12
vpternlogq zmm4, zmm27, zmm20, 0x96 // partial2
vpternlogq zmm4, zmm3, zmm14, 0x96 // parity2
vprolq zmm0, zmm4, 1 // turn2
vpxorq zmm2, zmm2, qword ptr [rdx]{{1to8}} // iota
vmovdqa64 zmm9, zmm10 // partial0
vpternlogq zmm9, zmm5, zmm24, 0x96 // partial0
vpternlogq zmm9, zmm19, zmm2, 0x96 // parity0
vpternlogq zmm13, zmm31, zmm1, 0xd2 // chi13
vmovdqa64 zmm1, zmm28 // partial3
vpternlogq zmm26, zmm7, zmm11, 0x96 // partial1
vpternlogq zmm1, zmm17, zmm18, 0x96 // partial3
vpternlogq zmm1, zmm13, zmm30, 0x96 // parity3
vprolq zmm31, zmm9, 1 // turn0
vpxorq zmm31, zmm1, zmm31 // d4
vpternlogq zmm26, zmm12, zmm15, 0x96 // parity1
vprolq zmm1, zmm1, 1 // turn3
vpxorq zmm1, zmm26, zmm1 // d2
vpxorq zmm0, zmm9, zmm0 // d1
vpxorq zmm15, zmm15, zmm0 // theta11
vpternlogq zmm21, zmm8, zmm25, 0x96 // parity4
vprolq zmm9, zmm26, 1 // turn1
vpxorq zmm9, zmm21, zmm9 // d0
vpxorq zmm2, zmm2, zmm9 // theta0
vprolq zmm26, zmm21, 1 // turn4
vprolq zmm21, zmm15, 10 // rho11
vpxorq zmm15, zmm6, zmm31 // theta4
vpxorq zmm6, zmm10, zmm9 // theta5
vpxorq zmm5, zmm5, zmm9 // theta15
vpxorq zmm26, zmm4, zmm26 // d3
vpxorq zmm4, zmm20, zmm1 // theta17
vpxorq zmm10, zmm18, zmm26 // theta23
vprolq zmm18, zmm4, 15 // rho17
vprolq zmm10, zmm10, 56 // rho23
vprolq zmm20, zmm15, 27 // rho4
vprolq zmm15, zmm6, 36 // rho5
vpxorq zmm6, zmm3, zmm1 // theta12
vprolq zmm6, zmm6, 43 // rho12
vpxorq zmm4, zmm16, zmm0 // theta6
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm16, zmm22, zmm31 // theta9
vpxorq zmm14, zmm14, zmm1 // theta22
vprolq zmm5, zmm5, 41 // rho15
vpxorq zmm22, zmm25, zmm31 // theta14
vpxorq zmm3, zmm8, zmm31 // theta24
vpxorq zmm30, zmm30, zmm26 // theta3
vpxorq zmm19, zmm19, zmm9 // theta10
vpxorq zmm8, zmm24, zmm9 // theta20
vpxorq zmm28, zmm28, zmm26 // theta8
vprolq zmm24, zmm3, 14 // rho24
vpxorq zmm17, zmm17, zmm26 // theta18
vprolq zmm3, zmm17, 21 // rho18
vprolq zmm22, zmm22, 39 // rho14
vpxorq zmm17, zmm11, zmm0 // theta21
vprolq zmm11, zmm17, 2 // rho21
vpxorq zmm27, zmm27, zmm1 // theta2
vpxorq zmm1, zmm23, zmm1 // theta7
vprolq zmm25, zmm16, 20 // rho9
vmovdqa64 zmm16, zmm15 // chi16
vpxorq zmm23, zmm7, zmm0 // theta1
vprolq zmm30, zmm30, 28 // rho3
vprolq zmm7, zmm28, 55 // rho8
vprolq zmm28, zmm23, 1 // rho1
vprolq zmm23, zmm27, 62 // rho2
vprolq zmm27, zmm8, 18 // rho20
vmovdqa64 zmm8, zmm4 // chi1
vpxorq zmm29, zmm29, zmm31 // theta19
vmovdqa64 zmm17, zmm21 // chi17
vmovdqa64 zmm31, zmm10 // chi19
vpternlogq zmm31, zmm20, zmm15, 0xd2 // chi19
vpternlogq zmm8, zmm6, zmm3, 0xd2 // chi1
vprolq zmm9, zmm14, 61 // rho22
vmovdqa64 zmm14, zmm6 // chi2
vpternlogq zmm6, zmm2, zmm4, 0x9c // chi0
vprolq zmm19, zmm19, 3 // rho10
vpternlogq zmm4, zmm24, zmm2, 0x9c // chi4
vpternlogq zmm16, zmm21, zmm18, 0xd2 // chi16
vpternlogq zmm15, zmm21, zmm20, 0xa6 // chi15
vpternlogq zmm17, zmm18, zmm10, 0xd2 // chi17
vpternlogq zmm18, zmm10, zmm20, 0xd2 // chi18
vmovdqa64 zmm20, zmm23 // chi20
vpxorq zmm10, zmm13, zmm26 // theta13
vprolq zmm13, zmm29, 8 // rho19
vpxorq zmm12, zmm12, zmm0 // theta16
vpternlogq zmm20, zmm7, zmm22, 0xd2 // chi20
vpternlogq zmm14, zmm3, zmm24, 0xd2 // chi2
vpternlogq zmm3, zmm24, zmm2, 0xd2 // chi3
vmovdqa64 zmm2, zmm19 // chi7
vmovdqa64 zmm21, zmm7 // chi21
vpternlogq zmm7, zmm11, zmm23, 0x9c // chi24
vprolq zmm0, zmm12, 45 // rho16
vpternlogq zmm21, zmm22, zmm5, 0xd2 // chi21
vpternlogq zmm22, zmm5, zmm11, 0xd2 // chi22
vpternlogq zmm23, zmm5, zmm11, 0x9c // chi23
vmovdqa64 zmm5, zmm0 // chi8
vpternlogq zmm2, zmm0, zmm9, 0xd2 // chi7
vpternlogq zmm0, zmm25, zmm19, 0x9c // chi6
vpternlogq zmm5, zmm9, zmm30, 0xd2 // chi8
vpternlogq zmm9, zmm30, zmm25, 0xd2 // chi9
vmovdqa64 zmm24, zmm2 // partial2
vprolq zmm10, zmm10, 25 // rho13
vmovdqa64 zmm12, zmm10 // chi12
vprolq zmm1, zmm1, 6 // rho7
vmovdqa64 zmm11, zmm1 // chi11
vpternlogq zmm19, zmm30, zmm25, 0x9c // chi5
vmovdqa64 zmm26, zmm19 // partial0
vpternlogq zmm26, zmm15, zmm20, 0x96 // partial0
vpternlogq zmm11, zmm10, zmm13, 0xd2 // chi11
vpternlogq zmm12, zmm13, zmm27, 0xd2 // chi12
vpternlogq zmm13, zmm27, zmm28, 0xd2 // chi13
vpternlogq zmm10, zmm28, zmm1, 0x9c // chi10
vpternlogq zmm1, zmm27, zmm28, 0x9c // chi14
vmovdqa64 zmm27, zmm5 // partial3
vpxorq zmm30, zmm6, qword ptr [rdx + 8]{{1to8}} // iota
vpternlogq zmm24, zmm14, zmm17, 0x96 // partial2
vpternlogq zmm24, zmm12, zmm22, 0x96 // parity2
vpternlogq zmm27, zmm18, zmm23, 0x96 // partial3
vpternlogq zmm26, zmm10, zmm30, 0x96 // parity0
vprolq zmm29, zmm26, 1 // turn0
vpternlogq zmm27, zmm13, zmm3, 0x96 // parity3
vpxorq zmm29, zmm27, zmm29 // d4
vprolq zmm27, zmm27, 1 // turn3
vprolq zmm25, zmm24, 1 // turn2
vpxorq zmm26, zmm26, zmm25 // d1
vmovdqa64 zmm6, zmm9 // partial4
vmovdqa64 zmm28, zmm0 // partial1
vpternlogq zmm28, zmm8, zmm21, 0x96 // partial1
vpternlogq zmm28, zmm16, zmm11, 0x96 // parity1
vprolq zmm25, zmm28, 1 // turn1
vpternlogq zmm6, zmm31, zmm4, 0x96 // partial4
vpternlogq zmm6, zmm7, zmm1, 0x96 // parity4
vpxorq zmm27, zmm28, zmm27 // d2
vprolq zmm28, zmm6, 1 // turn4
vpxorq zmm28, zmm24, zmm28 // d3
vmovdqa64 zmm24, zmm7 // move
vmovdqa64 zmm7, zmm2 // move
vmovdqa64 zmm2, zmm14 // move
vmovdqa64 zmm14, zmm1 // move
vmovdqa64 zmm1, zmm8 // move
vmovdqa64 zmm8, zmm5 // move
vpxorq zmm25, zmm6, zmm25 // d0
vmovdqa64 zmm5, zmm19 // move
vmovdqa64 zmm6, zmm0 // move
vmovdqa64 zmm0, zmm30 // move
vmovdqa64 zmm19, zmm31 // move
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vpxorq zmm11, zmm11, zmm26 // theta11
vpxorq zmm17, zmm17, zmm27 // theta17
vprolq zmm11, zmm11, 10 // rho11
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm5, zmm5, zmm25 // theta5
vpxorq zmm23, zmm23, zmm28 // theta23
vprolq zmm30, zmm17, 15 // rho17
vpxorq zmm17, zmm15, zmm25 // theta15
vprolq zmm31, zmm4, 27 // rho4
vprolq zmm15, zmm5, 36 // rho5
vprolq zmm5, zmm23, 56 // rho23
vpxorq zmm23, zmm12, zmm27 // theta12
vpxorq zmm24, zmm24, zmm29 // theta24
vpxorq zmm4, zmm6, zmm26 // theta6
vpxorq zmm9, zmm9, zmm29 // theta9
vpxorq zmm6, zmm20, zmm25 // theta20
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm20, zmm18, zmm28 // theta18
vprolq zmm12, zmm24, 14 // rho24
vprolq zmm18, zmm20, 21 // rho18
vpxorq zmm2, zmm2, zmm27 // theta2
vpxorq zmm20, zmm22, zmm27 // theta22
vprolq zmm23, zmm23, 43 // rho12
vpxorq zmm22, zmm14, zmm29 // theta14
vpxorq zmm24, zmm21, zmm26 // theta21
vprolq zmm14, zmm24, 2 // rho21
vprolq zmm21, zmm17, 41 // rho15
vprolq zmm9, zmm9, 20 // rho9
vmovdqa64 zmm24, zmm15 // chi16
vpternlogq zmm24, zmm11, zmm30, 0xd2 // chi16
vpxorq zmm0, zmm0, zmm25 // theta0
vpxorq zmm3, zmm3, zmm28 // theta3
vpxorq zmm8, zmm8, zmm28 // theta8
vmovdqa64 zmm17, zmm11 // chi17
vpternlogq zmm17, zmm30, zmm5, 0xd2 // chi17
vprolq zmm22, zmm22, 39 // rho14
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm25, zmm7, zmm27 // theta7
vprolq zmm27, zmm3, 28 // rho3
vpxorq zmm1, zmm1, zmm26 // theta1
vprolq zmm3, zmm8, 55 // rho8
vprolq zmm8, zmm1, 1 // rho1
vprolq zmm7, zmm2, 62 // rho2
vprolq zmm20, zmm20, 61 // rho22
vprolq zmm6, zmm6, 18 // rho20
vmovdqa64 zmm2, zmm23 // chi2
vpternlogq zmm2, zmm18, zmm12, 0xd2 // chi2
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm23, zmm18, 0xd2 // chi1
vpxorq zmm29, zmm19, zmm29 // theta19
vpternlogq zmm23, zmm0, zmm4, 0x9c // chi0
vmovdqa64 zmm19, zmm5 // chi19
vpternlogq zmm19, zmm31, zmm15, 0xd2 // chi19
vpxorq zmm26, zmm16, zmm26 // theta16
vprolq zmm16, zmm10, 3 // rho10
vprolq zmm26, zmm26, 45 // rho16
vpternlogq zmm15, zmm11, zmm31, 0xa6 // chi15
vmovdqa64 zmm11, zmm3 // chi21
vpternlogq zmm11, zmm22, zmm21, 0xd2 // chi21
vpternlogq zmm30, zmm5, zmm31, 0xd2 // chi18
vpternlogq zmm4, zmm12, zmm0, 0x9c // chi4
vpternlogq zmm18, zmm12, zmm0, 0xd2 // chi3
vpxorq zmm10, zmm13, zmm28 // theta13
vmovdqa64 zmm28, zmm7 // chi20
vpternlogq zmm28, zmm3, zmm22, 0xd2 // chi20
vprolq zmm13, zmm29, 8 // rho19
vpternlogq zmm3, zmm14, zmm7, 0x9c // chi24
vpternlogq zmm7, zmm21, zmm14, 0x9c // chi23
vmovdqa64 zmm29, zmm16 // chi7
vpternlogq zmm29, zmm26, zmm20, 0xd2 // chi7
vprolq zmm10, zmm10, 25 // rho13
vpternlogq zmm22, zmm21, zmm14, 0xd2 // chi22
vmovdqa64 zmm31, zmm26 // chi8
vpternlogq zmm31, zmm20, zmm27, 0xd2 // chi8
vprolq zmm14, zmm25, 6 // rho7
vpternlogq zmm26, zmm9, zmm16, 0x9c // chi6
vpternlogq zmm16, zmm27, zmm9, 0x9c // chi5
vpternlogq zmm20, zmm27, zmm9, 0xd2 // chi9
vmovdqa64 zmm25, zmm14 // chi11
vpternlogq zmm25, zmm10, zmm13, 0xd2 // chi11
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm13, zmm6, 0xd2 // chi12
vpternlogq zmm10, zmm8, zmm14, 0x9c // chi10
vpternlogq zmm14, zmm6, zmm8, 0x9c // chi14
vpxorq zmm0, zmm23, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm13, zmm6, zmm8, 0xd2 // chi13
vmovdqa64 zmm5, zmm16 // move
vmovdqa64 zmm6, zmm26 // move
vmovdqa64 zmm8, zmm31 // move
vmovdqa64 zmm9, zmm20 // move
vmovdqa64 zmm16, zmm24 // move
vmovdqa64 zmm20, zmm28 // move
vmovdqa64 zmm21, zmm11 // move
vmovdqa64 zmm11, zmm25 // move
vmovdqa64 zmm23, zmm7 // move
vmovdqa64 zmm7, zmm29 // move
vmovdqa64 zmm24, zmm3 // move
vmovdqa64 zmm3, zmm18 // move
vmovdqa64 zmm18, zmm30 // move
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
vpxorq zmm2, zmm12, zmm27 // theta12
vpxorq zmm3, zmm24, zmm29 // theta24
vpxorq zmm4, zmm6, zmm26 // theta6
vprolq zmm4, zmm4, 44 // rho6
vpxorq zmm1, zmm18, zmm28 // theta18
vprolq zmm5, zmm3, 14 // rho24
vprolq zmm3, zmm1, 21 // rho18
vprolq zmm6, zmm2, 43 // rho12
vpxorq zmm0, zmm0, zmm25 // theta0
vmovdqa64 zmm2, zmm6 // chi2
vpternlogq zmm2, zmm3, zmm5, 0xd2 // chi2
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm6, zmm3, 0xd2 // chi1
vpternlogq zmm6, zmm0, zmm4, 0x9c // chi0
vpternlogq zmm4, zmm5, zmm0, 0x9c // chi4
vpternlogq zmm3, zmm5, zmm0, 0xd2 // chi3
vpxorq zmm0, zmm6, qword ptr [rdx]{{1to8}} // iota
7:
// Store the first plane.
vmovdqa64 zmmword ptr [rdi + 0], zmm0
vmovdqa64 zmmword ptr [rdi + 64], zmm1
vmovdqa64 zmmword ptr [rdi + 128], zmm2
vmovdqa64 zmmword ptr [rdi + 192], zmm3
vmovdqa64 zmmword ptr [rdi + 256], zmm4
vzeroupper
