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
vmovdqa64 zmm22, zmm5 // partial0
vpternlogq zmm22, zmm20, zmm0, 0x96 // partial0
vmovdqa64 zmm14, zmm1 // partial1
vpternlogq zmm14, zmm6, zmm16, 0x96 // partial1
vpxorq zmm10, zmm7, zmm2 // partial2
vpxorq zmm11, zmm8, zmm3 // partial3
vpxorq zmm13, zmm9, zmm4 // partial4
vprolq zmm18, zmm13, 1 // turn4
vpxorq zmm12, zmm10, zmm18 // theta13
vpternlogq zmm8, zmm10, zmm18, 0x96 // theta8
vprolq zmm21, zmm10, 1 // turn2
vpternlogq zmm16, zmm22, zmm21, 0x96 // theta16
vpternlogq zmm3, zmm10, zmm18, 0x96 // theta3
vprolq zmm18, zmm14, 1 // turn1
vpternlogq zmm5, zmm13, zmm18, 0x96 // theta5
vpternlogq zmm20, zmm13, zmm18, 0x96 // theta20
vpxorq zmm23, zmm13, zmm18 // theta10
vprolq zmm25, zmm23, 3 // rho10
vprolq zmm10, zmm12, 25 // rho13
vprolq zmm24, zmm22, 1 // turn0
vpternlogq zmm4, zmm11, zmm24, 0x96 // theta4
vpternlogq zmm9, zmm11, zmm24, 0x96 // theta9
vpxorq zmm24, zmm11, zmm24 // theta14
vpternlogq zmm0, zmm13, zmm18, 0x96 // theta0
vpternlogq zmm6, zmm22, zmm21, 0x96 // theta6
vprolq zmm26, zmm24, 14 // rho24
vpxorq zmm13, zmm22, zmm21 // theta11
vprolq zmm27, zmm13, 10 // rho11
vprolq zmm19, zmm13, 2 // rho21
vpternlogq zmm1, zmm22, zmm21, 0x96 // theta1
vprolq zmm21, zmm1, 1 // rho1
vprolq zmm28, zmm9, 20 // rho9
vprolq zmm22, zmm11, 1 // turn3
vpternlogq zmm2, zmm14, zmm22, 0x96 // theta2
vpxorq zmm17, zmm14, zmm22 // theta12
vprolq zmm9, zmm17, 61 // rho22
vpternlogq zmm7, zmm14, zmm22, 0x96 // theta7
vprolq zmm15, zmm2, 62 // rho2
vprolq zmm22, zmm24, 39 // rho14
vprolq zmm30, zmm3, 28 // rho3
vprolq zmm14, zmm20, 18 // rho20
vprolq zmm20, zmm12, 21 // rho18
vmovdqa64 zmm3, zmm20 // chi3
vpternlogq zmm3, zmm26, zmm0, 0xd2 // chi3
vprolq zmm31, zmm4, 27 // rho4
vprolq zmm11, zmm24, 8 // rho19
vmovdqa64 zmm13, zmm11 // chi13
vpternlogq zmm13, zmm14, zmm21, 0xd2 // chi13
vprolq zmm18, zmm12, 56 // rho23
vprolq zmm1, zmm6, 44 // rho6
vmovdqa64 zmm4, zmm26 // chi4
vpternlogq zmm4, zmm0, zmm1, 0xd2 // chi4
vprolq zmm2, zmm17, 43 // rho12
vpternlogq zmm0, zmm1, zmm2, 0xd2 // chi0
vpternlogq zmm1, zmm2, zmm20, 0xd2 // chi1
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm11, zmm14, 0xd2 // chi12
vpternlogq zmm2, zmm20, zmm26, 0xd2 // chi2
vprolq zmm20, zmm7, 6 // rho7
vpternlogq zmm11, zmm20, zmm10, 0x9c // chi11
vpternlogq zmm10, zmm21, zmm20, 0x9c // chi10
vpternlogq zmm14, zmm21, zmm20, 0xd2 // chi14
vprolq zmm21, zmm8, 55 // rho8
vmovdqa64 zmm20, zmm15 // chi20
vpternlogq zmm20, zmm21, zmm22, 0xd2 // chi20
vmovdqa64 zmm24, zmm19 // chi24
vpternlogq zmm24, zmm15, zmm21, 0xd2 // chi24
vprolq zmm23, zmm23, 41 // rho15
vpternlogq zmm21, zmm22, zmm23, 0xd2 // chi21
vpternlogq zmm22, zmm23, zmm19, 0xd2 // chi22
vpternlogq zmm23, zmm19, zmm15, 0xd2 // chi23
vprolq zmm8, zmm16, 45 // rho16
vmovdqa64 zmm6, zmm28 // chi6
vpternlogq zmm6, zmm25, zmm8, 0xd2 // chi6
vmovdqa64 zmm7, zmm25 // chi7
vpternlogq zmm7, zmm8, zmm9, 0xd2 // chi7
vmovdqa64 zmm26, zmm1 // partial1
vpternlogq zmm26, zmm6, zmm11, 0x96 // partial1
vpternlogq zmm8, zmm9, zmm30, 0xd2 // chi8
vprolq zmm16, zmm5, 36 // rho5
vmovdqa64 zmm19, zmm18 // chi19
vpternlogq zmm19, zmm31, zmm16, 0xd2 // chi19
vmovdqa64 zmm15, zmm31 // chi15
vpternlogq zmm15, zmm16, zmm27, 0xd2 // chi15
vpternlogq zmm9, zmm30, zmm28, 0xd2 // chi9
vmovdqa64 zmm29, zmm9 // partial4
vpternlogq zmm29, zmm4, zmm19, 0x96 // partial4
vpternlogq zmm29, zmm24, zmm14, 0x96 // parity4
vprolq zmm5, zmm17, 15 // rho17
vmovdqa64 zmm17, zmm27 // chi17
vpternlogq zmm17, zmm5, zmm18, 0xd2 // chi17
vpternlogq zmm18, zmm31, zmm5, 0xa6 // chi18
vpternlogq zmm16, zmm27, zmm5, 0xd2 // chi16
vpternlogq zmm26, zmm21, zmm16, 0x96 // parity1
vmovdqa64 zmm27, zmm17 // partial2
vpternlogq zmm27, zmm7, zmm12, 0x96 // partial2
vpternlogq zmm27, zmm22, zmm2, 0x96 // parity2
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm30, zmm28, zmm25, 0xd2 // chi5
vmovdqa64 zmm25, zmm30 // partial0
vpternlogq zmm25, zmm20, zmm10, 0x96 // partial0
vpternlogq zmm25, zmm15, zmm0, 0x96 // parity0
vmovdqa64 zmm28, zmm13 // partial3
vpternlogq zmm28, zmm8, zmm3, 0x96 // partial3
vpternlogq zmm28, zmm23, zmm18, 0x96 // parity3
vmovdqa64 zmm5, zmm30 // move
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
vmovdqa64 zmm26, zmm5 // partial0
vpternlogq zmm26, zmm20, zmm10, 0x96 // partial0
vpternlogq zmm26, zmm15, zmm0, 0x96 // parity0
vmovdqa64 zmm29, zmm1 // partial1
vpternlogq zmm29, zmm6, zmm11, 0x96 // partial1
vpternlogq zmm29, zmm21, zmm16, 0x96 // parity1
vmovdqa64 zmm27, zmm17 // partial2
vpternlogq zmm27, zmm7, zmm12, 0x96 // partial2
vpternlogq zmm27, zmm22, zmm2, 0x96 // parity2
vmovdqa64 zmm30, zmm13 // partial3
vpternlogq zmm30, zmm8, zmm3, 0x96 // partial3
vpternlogq zmm30, zmm23, zmm18, 0x96 // parity3
vmovdqa64 zmm28, zmm9 // partial4
vpternlogq zmm28, zmm4, zmm19, 0x96 // partial4
vpternlogq zmm28, zmm24, zmm14, 0x96 // parity4
vprolq zmm25, zmm28, 1 // turn4
vpternlogq zmm13, zmm27, zmm25, 0x96 // theta13
vpternlogq zmm23, zmm27, zmm25, 0x96 // theta23
vpternlogq zmm8, zmm27, zmm25, 0x96 // theta8
vpternlogq zmm18, zmm27, zmm25, 0x96 // theta18
vprolq zmm31, zmm27, 1 // turn2
vpternlogq zmm16, zmm26, zmm31, 0x96 // theta16
vpternlogq zmm21, zmm26, zmm31, 0x96 // theta21
vpternlogq zmm3, zmm27, zmm25, 0x96 // theta3
vprolq zmm27, zmm29, 1 // turn1
vpternlogq zmm5, zmm28, zmm27, 0x96 // theta5
vpternlogq zmm20, zmm28, zmm27, 0x96 // theta20
vpternlogq zmm15, zmm28, zmm27, 0x96 // theta15
vpternlogq zmm10, zmm28, zmm27, 0x96 // theta10
vprolq zmm25, zmm10, 3 // rho10
vprolq zmm10, zmm13, 25 // rho13
vprolq zmm13, zmm26, 1 // turn0
vpternlogq zmm4, zmm30, zmm13, 0x96 // theta4
vpternlogq zmm9, zmm30, zmm13, 0x96 // theta9
vpternlogq zmm19, zmm30, zmm13, 0x96 // theta19
vpternlogq zmm24, zmm30, zmm13, 0x96 // theta24
vpternlogq zmm14, zmm30, zmm13, 0x96 // theta14
vpternlogq zmm0, zmm28, zmm27, 0x96 // theta0
vpternlogq zmm6, zmm26, zmm31, 0x96 // theta6
vprolq zmm24, zmm24, 14 // rho24
vprolq zmm27, zmm21, 2 // rho21
vpternlogq zmm11, zmm26, zmm31, 0x96 // theta11
vprolq zmm28, zmm11, 10 // rho11
vpternlogq zmm1, zmm26, zmm31, 0x96 // theta1
vprolq zmm21, zmm1, 1 // rho1
vprolq zmm31, zmm9, 20 // rho9
vprolq zmm11, zmm30, 1 // turn3
vpternlogq zmm17, zmm29, zmm11, 0x96 // theta17
vpternlogq zmm22, zmm29, zmm11, 0x96 // theta22
vprolq zmm9, zmm22, 61 // rho22
vpternlogq zmm2, zmm29, zmm11, 0x96 // theta2
vpternlogq zmm12, zmm29, zmm11, 0x96 // theta12
vpternlogq zmm7, zmm29, zmm11, 0x96 // theta7
vprolq zmm26, zmm2, 62 // rho2
vprolq zmm22, zmm14, 39 // rho14
vprolq zmm30, zmm3, 28 // rho3
vprolq zmm14, zmm20, 18 // rho20
vprolq zmm20, zmm18, 21 // rho18
vmovdqa64 zmm3, zmm20 // chi3
vpternlogq zmm3, zmm24, zmm0, 0xd2 // chi3
vprolq zmm29, zmm4, 27 // rho4
vprolq zmm11, zmm19, 8 // rho19
vmovdqa64 zmm13, zmm11 // chi13
vpternlogq zmm13, zmm14, zmm21, 0xd2 // chi13
vprolq zmm18, zmm23, 56 // rho23
vprolq zmm1, zmm6, 44 // rho6
vmovdqa64 zmm4, zmm24 // chi4
vpternlogq zmm4, zmm0, zmm1, 0xd2 // chi4
vprolq zmm2, zmm12, 43 // rho12
vpternlogq zmm0, zmm1, zmm2, 0xd2 // chi0
vpternlogq zmm1, zmm2, zmm20, 0xd2 // chi1
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm11, zmm14, 0xd2 // chi12
vpternlogq zmm2, zmm20, zmm24, 0xd2 // chi2
vprolq zmm20, zmm7, 6 // rho7
vpternlogq zmm11, zmm20, zmm10, 0x9c // chi11
vpternlogq zmm10, zmm21, zmm20, 0x9c // chi10
vpternlogq zmm14, zmm21, zmm20, 0xd2 // chi14
vprolq zmm21, zmm8, 55 // rho8
vmovdqa64 zmm20, zmm26 // chi20
vpternlogq zmm20, zmm21, zmm22, 0xd2 // chi20
vmovdqa64 zmm24, zmm27 // chi24
vpternlogq zmm24, zmm26, zmm21, 0xd2 // chi24
vprolq zmm23, zmm15, 41 // rho15
vpternlogq zmm21, zmm22, zmm23, 0xd2 // chi21
vpternlogq zmm22, zmm23, zmm27, 0xd2 // chi22
vpternlogq zmm23, zmm27, zmm26, 0xd2 // chi23
vprolq zmm8, zmm16, 45 // rho16
vmovdqa64 zmm6, zmm31 // chi6
vpternlogq zmm6, zmm25, zmm8, 0xd2 // chi6
vmovdqa64 zmm7, zmm25 // chi7
vpternlogq zmm7, zmm8, zmm9, 0xd2 // chi7
vmovdqa64 zmm26, zmm1 // partial1
vpternlogq zmm26, zmm6, zmm11, 0x96 // partial1
vpternlogq zmm8, zmm9, zmm30, 0xd2 // chi8
vprolq zmm16, zmm5, 36 // rho5
vmovdqa64 zmm19, zmm18 // chi19
vpternlogq zmm19, zmm29, zmm16, 0xd2 // chi19
vmovdqa64 zmm15, zmm29 // chi15
vpternlogq zmm15, zmm16, zmm28, 0xd2 // chi15
vpternlogq zmm9, zmm30, zmm31, 0xd2 // chi9
vmovdqa64 zmm5, zmm9 // partial4
vpternlogq zmm5, zmm4, zmm19, 0x96 // partial4
vpternlogq zmm5, zmm24, zmm14, 0x96 // parity4
vprolq zmm27, zmm17, 15 // rho17
vmovdqa64 zmm17, zmm28 // chi17
vpternlogq zmm17, zmm27, zmm18, 0xd2 // chi17
vpternlogq zmm18, zmm29, zmm27, 0xa6 // chi18
vpternlogq zmm16, zmm28, zmm27, 0xd2 // chi16
vpternlogq zmm26, zmm21, zmm16, 0x96 // parity1
vmovdqa64 zmm27, zmm17 // partial2
vpternlogq zmm27, zmm7, zmm12, 0x96 // partial2
vpternlogq zmm27, zmm22, zmm2, 0x96 // parity2
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm30, zmm31, zmm25, 0xd2 // chi5
vmovdqa64 zmm25, zmm30 // partial0
vpternlogq zmm25, zmm20, zmm10, 0x96 // partial0
vpternlogq zmm25, zmm15, zmm0, 0x96 // parity0
vmovdqa64 zmm28, zmm13 // partial3
vpternlogq zmm28, zmm8, zmm3, 0x96 // partial3
vpternlogq zmm28, zmm23, zmm18, 0x96 // parity3
vmovdqa64 zmm29, zmm5 // move
vmovdqa64 zmm5, zmm30 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vprolq zmm30, zmm29, 1 // turn4
vpternlogq zmm13, zmm27, zmm30, 0x96 // theta13
vpternlogq zmm23, zmm27, zmm30, 0x96 // theta23
vpternlogq zmm8, zmm27, zmm30, 0x96 // theta8
vpternlogq zmm18, zmm27, zmm30, 0x96 // theta18
vprolq zmm31, zmm27, 1 // turn2
vpternlogq zmm16, zmm25, zmm31, 0x96 // theta16
vpternlogq zmm21, zmm25, zmm31, 0x96 // theta21
vpternlogq zmm3, zmm27, zmm30, 0x96 // theta3
vprolq zmm27, zmm26, 1 // turn1
vpternlogq zmm5, zmm29, zmm27, 0x96 // theta5
vpternlogq zmm20, zmm29, zmm27, 0x96 // theta20
vpternlogq zmm15, zmm29, zmm27, 0x96 // theta15
vpternlogq zmm10, zmm29, zmm27, 0x96 // theta10
vprolq zmm10, zmm10, 3 // rho10
vprolq zmm30, zmm13, 25 // rho13
vprolq zmm13, zmm25, 1 // turn0
vpternlogq zmm4, zmm28, zmm13, 0x96 // theta4
vpternlogq zmm9, zmm28, zmm13, 0x96 // theta9
vpternlogq zmm19, zmm28, zmm13, 0x96 // theta19
vpternlogq zmm24, zmm28, zmm13, 0x96 // theta24
vpternlogq zmm14, zmm28, zmm13, 0x96 // theta14
vpternlogq zmm0, zmm29, zmm27, 0x96 // theta0
vpternlogq zmm6, zmm25, zmm31, 0x96 // theta6
vprolq zmm24, zmm24, 14 // rho24
vprolq zmm21, zmm21, 2 // rho21
vpternlogq zmm11, zmm25, zmm31, 0x96 // theta11
vprolq zmm11, zmm11, 10 // rho11
vpternlogq zmm1, zmm25, zmm31, 0x96 // theta1
vprolq zmm1, zmm1, 1 // rho1
vprolq zmm9, zmm9, 20 // rho9
vprolq zmm29, zmm28, 1 // turn3
vpternlogq zmm17, zmm26, zmm29, 0x96 // theta17
vpternlogq zmm22, zmm26, zmm29, 0x96 // theta22
vprolq zmm22, zmm22, 61 // rho22
vpternlogq zmm2, zmm26, zmm29, 0x96 // theta2
vpternlogq zmm12, zmm26, zmm29, 0x96 // theta12
vpternlogq zmm7, zmm26, zmm29, 0x96 // theta7
vprolq zmm2, zmm2, 62 // rho2
vprolq zmm14, zmm14, 39 // rho14
vprolq zmm29, zmm3, 28 // rho3
vprolq zmm3, zmm20, 18 // rho20
vprolq zmm18, zmm18, 21 // rho18
vmovdqa64 zmm20, zmm18 // chi3
vpternlogq zmm20, zmm24, zmm0, 0xd2 // chi3
vprolq zmm4, zmm4, 27 // rho4
vprolq zmm28, zmm19, 8 // rho19
vmovdqa64 zmm19, zmm28 // chi13
vpternlogq zmm19, zmm3, zmm1, 0xd2 // chi13
vprolq zmm23, zmm23, 56 // rho23
vprolq zmm6, zmm6, 44 // rho6
vmovdqa64 zmm27, zmm24 // chi4
vpternlogq zmm27, zmm0, zmm6, 0xd2 // chi4
vprolq zmm12, zmm12, 43 // rho12
vpternlogq zmm0, zmm6, zmm12, 0xd2 // chi0
vpternlogq zmm6, zmm12, zmm18, 0xd2 // chi1
vmovdqa64 zmm25, zmm30 // chi12
vpternlogq zmm25, zmm28, zmm3, 0xd2 // chi12
vpternlogq zmm12, zmm18, zmm24, 0xd2 // chi2
vprolq zmm18, zmm7, 6 // rho7
vpternlogq zmm28, zmm18, zmm30, 0x9c // chi11
vpternlogq zmm30, zmm1, zmm18, 0x9c // chi10
vpternlogq zmm3, zmm1, zmm18, 0xd2 // chi14
vprolq zmm18, zmm8, 55 // rho8
vmovdqa64 zmm1, zmm2 // chi20
vpternlogq zmm1, zmm18, zmm14, 0xd2 // chi20
vmovdqa64 zmm24, zmm21 // chi24
vpternlogq zmm24, zmm2, zmm18, 0xd2 // chi24
vprolq zmm8, zmm15, 41 // rho15
vpternlogq zmm18, zmm14, zmm8, 0xd2 // chi21
vpternlogq zmm14, zmm8, zmm21, 0xd2 // chi22
vpternlogq zmm8, zmm21, zmm2, 0xd2 // chi23
vprolq zmm21, zmm16, 45 // rho16
vmovdqa64 zmm2, zmm9 // chi6
vpternlogq zmm2, zmm10, zmm21, 0xd2 // chi6
vmovdqa64 zmm7, zmm10 // chi7
vpternlogq zmm7, zmm21, zmm22, 0xd2 // chi7
vmovdqa64 zmm16, zmm6 // partial1
vpternlogq zmm16, zmm2, zmm28, 0x96 // partial1
vpternlogq zmm21, zmm22, zmm29, 0xd2 // chi8
vprolq zmm15, zmm5, 36 // rho5
vmovdqa64 zmm13, zmm23 // chi19
vpternlogq zmm13, zmm4, zmm15, 0xd2 // chi19
vmovdqa64 zmm26, zmm4 // chi15
vpternlogq zmm26, zmm15, zmm11, 0xd2 // chi15
vpternlogq zmm22, zmm29, zmm9, 0xd2 // chi9
vmovdqa64 zmm5, zmm22 // partial4
vpternlogq zmm5, zmm27, zmm13, 0x96 // partial4
vpternlogq zmm5, zmm24, zmm3, 0x96 // parity4
vprolq zmm31, zmm17, 15 // rho17
vmovdqa64 zmm17, zmm11 // chi17
vpternlogq zmm17, zmm31, zmm23, 0xd2 // chi17
vpternlogq zmm23, zmm4, zmm31, 0xa6 // chi18
vpternlogq zmm15, zmm11, zmm31, 0xd2 // chi16
vpternlogq zmm16, zmm18, zmm15, 0x96 // parity1
vmovdqa64 zmm11, zmm17 // partial2
vpternlogq zmm11, zmm7, zmm25, 0x96 // partial2
vpternlogq zmm11, zmm14, zmm12, 0x96 // parity2
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm29, zmm9, zmm10, 0xd2 // chi5
vmovdqa64 zmm9, zmm29 // partial0
vpternlogq zmm9, zmm1, zmm30, 0x96 // partial0
vpternlogq zmm9, zmm26, zmm0, 0x96 // parity0
vmovdqa64 zmm4, zmm19 // partial3
vpternlogq zmm4, zmm21, zmm20, 0x96 // partial3
vpternlogq zmm4, zmm8, zmm23, 0x96 // parity3
vprolq zmm10, zmm5, 1 // turn4
vpternlogq zmm19, zmm11, zmm10, 0x96 // theta13
vpternlogq zmm8, zmm11, zmm10, 0x96 // theta23
vpternlogq zmm21, zmm11, zmm10, 0x96 // theta8
vpternlogq zmm23, zmm11, zmm10, 0x96 // theta18
vprolq zmm31, zmm11, 1 // turn2
vpternlogq zmm15, zmm9, zmm31, 0x96 // theta16
vpternlogq zmm18, zmm9, zmm31, 0x96 // theta21
vpternlogq zmm20, zmm11, zmm10, 0x96 // theta3
vprolq zmm11, zmm16, 1 // turn1
vpternlogq zmm29, zmm5, zmm11, 0x96 // theta5
vpternlogq zmm1, zmm5, zmm11, 0x96 // theta20
vpternlogq zmm26, zmm5, zmm11, 0x96 // theta15
vpternlogq zmm30, zmm5, zmm11, 0x96 // theta10
vprolq zmm30, zmm30, 3 // rho10
vprolq zmm10, zmm19, 25 // rho13
vprolq zmm19, zmm9, 1 // turn0
vpternlogq zmm27, zmm4, zmm19, 0x96 // theta4
vpternlogq zmm22, zmm4, zmm19, 0x96 // theta9
vpternlogq zmm13, zmm4, zmm19, 0x96 // theta19
vpternlogq zmm24, zmm4, zmm19, 0x96 // theta24
vpternlogq zmm3, zmm4, zmm19, 0x96 // theta14
vpternlogq zmm0, zmm5, zmm11, 0x96 // theta0
vpternlogq zmm2, zmm9, zmm31, 0x96 // theta6
vprolq zmm24, zmm24, 14 // rho24
vprolq zmm19, zmm18, 2 // rho21
vpternlogq zmm28, zmm9, zmm31, 0x96 // theta11
vprolq zmm28, zmm28, 10 // rho11
vpternlogq zmm6, zmm9, zmm31, 0x96 // theta1
vprolq zmm6, zmm6, 1 // rho1
vprolq zmm31, zmm22, 20 // rho9
vprolq zmm22, zmm4, 1 // turn3
vpternlogq zmm17, zmm16, zmm22, 0x96 // theta17
vpternlogq zmm14, zmm16, zmm22, 0x96 // theta22
vprolq zmm9, zmm14, 61 // rho22
vpternlogq zmm12, zmm16, zmm22, 0x96 // theta2
vpternlogq zmm25, zmm16, zmm22, 0x96 // theta12
vpternlogq zmm7, zmm16, zmm22, 0x96 // theta7
vprolq zmm16, zmm12, 62 // rho2
vprolq zmm22, zmm3, 39 // rho14
vprolq zmm5, zmm20, 28 // rho3
vprolq zmm14, zmm1, 18 // rho20
vprolq zmm20, zmm23, 21 // rho18
vmovdqa64 zmm3, zmm20 // chi3
vpternlogq zmm3, zmm24, zmm0, 0xd2 // chi3
vprolq zmm27, zmm27, 27 // rho4
vprolq zmm11, zmm13, 8 // rho19
vmovdqa64 zmm13, zmm11 // chi13
vpternlogq zmm13, zmm14, zmm6, 0xd2 // chi13
vprolq zmm18, zmm8, 56 // rho23
vprolq zmm1, zmm2, 44 // rho6
vmovdqa64 zmm4, zmm24 // chi4
vpternlogq zmm4, zmm0, zmm1, 0xd2 // chi4
vprolq zmm2, zmm25, 43 // rho12
vpternlogq zmm0, zmm1, zmm2, 0xd2 // chi0
vpternlogq zmm1, zmm2, zmm20, 0xd2 // chi1
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm11, zmm14, 0xd2 // chi12
vpternlogq zmm2, zmm20, zmm24, 0xd2 // chi2
vprolq zmm20, zmm7, 6 // rho7
vpternlogq zmm11, zmm20, zmm10, 0x9c // chi11
vpternlogq zmm10, zmm6, zmm20, 0x9c // chi10
vpternlogq zmm14, zmm6, zmm20, 0xd2 // chi14
vprolq zmm21, zmm21, 55 // rho8
vmovdqa64 zmm20, zmm16 // chi20
vpternlogq zmm20, zmm21, zmm22, 0xd2 // chi20
vmovdqa64 zmm24, zmm19 // chi24
vpternlogq zmm24, zmm16, zmm21, 0xd2 // chi24
vprolq zmm23, zmm26, 41 // rho15
vpternlogq zmm21, zmm22, zmm23, 0xd2 // chi21
vpternlogq zmm22, zmm23, zmm19, 0xd2 // chi22
vpternlogq zmm23, zmm19, zmm16, 0xd2 // chi23
vprolq zmm8, zmm15, 45 // rho16
vmovdqa64 zmm6, zmm31 // chi6
vpternlogq zmm6, zmm30, zmm8, 0xd2 // chi6
vmovdqa64 zmm7, zmm30 // chi7
vpternlogq zmm7, zmm8, zmm9, 0xd2 // chi7
vmovdqa64 zmm26, zmm1 // partial1
vpternlogq zmm26, zmm6, zmm11, 0x96 // partial1
vpternlogq zmm8, zmm9, zmm5, 0xd2 // chi8
vprolq zmm16, zmm29, 36 // rho5
vmovdqa64 zmm19, zmm18 // chi19
vpternlogq zmm19, zmm27, zmm16, 0xd2 // chi19
vmovdqa64 zmm15, zmm27 // chi15
vpternlogq zmm15, zmm16, zmm28, 0xd2 // chi15
vpternlogq zmm9, zmm5, zmm31, 0xd2 // chi9
vmovdqa64 zmm29, zmm9 // partial4
vpternlogq zmm29, zmm4, zmm19, 0x96 // partial4
vpternlogq zmm29, zmm24, zmm14, 0x96 // parity4
vprolq zmm25, zmm17, 15 // rho17
vmovdqa64 zmm17, zmm28 // chi17
vpternlogq zmm17, zmm25, zmm18, 0xd2 // chi17
vpternlogq zmm18, zmm27, zmm25, 0xa6 // chi18
vpternlogq zmm16, zmm28, zmm25, 0xd2 // chi16
vpternlogq zmm26, zmm21, zmm16, 0x96 // parity1
vmovdqa64 zmm27, zmm17 // partial2
vpternlogq zmm27, zmm7, zmm12, 0x96 // partial2
vpternlogq zmm27, zmm22, zmm2, 0x96 // parity2
vpxorq zmm0, zmm0, qword ptr [rdx + 8]{{1to8}} // iota
vpternlogq zmm5, zmm31, zmm30, 0xd2 // chi5
vmovdqa64 zmm25, zmm5 // partial0
vpternlogq zmm25, zmm20, zmm10, 0x96 // partial0
vpternlogq zmm25, zmm15, zmm0, 0x96 // parity0
vmovdqa64 zmm28, zmm13 // partial3
vpternlogq zmm28, zmm8, zmm3, 0x96 // partial3
vpternlogq zmm28, zmm23, zmm18, 0x96 // parity3
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vprolq zmm30, zmm29, 1 // turn4
vpternlogq zmm13, zmm27, zmm30, 0x96 // theta13
vpternlogq zmm23, zmm27, zmm30, 0x96 // theta23
vpternlogq zmm8, zmm27, zmm30, 0x96 // theta8
vpternlogq zmm18, zmm27, zmm30, 0x96 // theta18
vprolq zmm31, zmm27, 1 // turn2
vpternlogq zmm16, zmm25, zmm31, 0x96 // theta16
vpternlogq zmm21, zmm25, zmm31, 0x96 // theta21
vpternlogq zmm3, zmm27, zmm30, 0x96 // theta3
vprolq zmm27, zmm26, 1 // turn1
vpternlogq zmm5, zmm29, zmm27, 0x96 // theta5
vpternlogq zmm20, zmm29, zmm27, 0x96 // theta20
vpternlogq zmm15, zmm29, zmm27, 0x96 // theta15
vpternlogq zmm10, zmm29, zmm27, 0x96 // theta10
vprolq zmm30, zmm10, 3 // rho10
vprolq zmm10, zmm13, 25 // rho13
vprolq zmm13, zmm25, 1 // turn0
vpternlogq zmm4, zmm28, zmm13, 0x96 // theta4
vpternlogq zmm9, zmm28, zmm13, 0x96 // theta9
vpternlogq zmm19, zmm28, zmm13, 0x96 // theta19
vpternlogq zmm24, zmm28, zmm13, 0x96 // theta24
vpternlogq zmm14, zmm28, zmm13, 0x96 // theta14
vpternlogq zmm0, zmm29, zmm27, 0x96 // theta0
vpternlogq zmm6, zmm25, zmm31, 0x96 // theta6
vprolq zmm24, zmm24, 14 // rho24
vprolq zmm27, zmm21, 2 // rho21
vpternlogq zmm11, zmm25, zmm31, 0x96 // theta11
vprolq zmm29, zmm11, 10 // rho11
vpternlogq zmm1, zmm25, zmm31, 0x96 // theta1
vprolq zmm21, zmm1, 1 // rho1
vprolq zmm25, zmm9, 20 // rho9
vprolq zmm11, zmm28, 1 // turn3
vpternlogq zmm17, zmm26, zmm11, 0x96 // theta17
vpternlogq zmm22, zmm26, zmm11, 0x96 // theta22
vprolq zmm9, zmm22, 61 // rho22
vpternlogq zmm2, zmm26, zmm11, 0x96 // theta2
vpternlogq zmm12, zmm26, zmm11, 0x96 // theta12
vpternlogq zmm7, zmm26, zmm11, 0x96 // theta7
vprolq zmm26, zmm2, 62 // rho2
vprolq zmm22, zmm14, 39 // rho14
vprolq zmm28, zmm3, 28 // rho3
vprolq zmm14, zmm20, 18 // rho20
vprolq zmm20, zmm18, 21 // rho18
vmovdqa64 zmm3, zmm20 // chi3
vpternlogq zmm3, zmm24, zmm0, 0xd2 // chi3
vprolq zmm31, zmm4, 27 // rho4
vprolq zmm11, zmm19, 8 // rho19
vmovdqa64 zmm13, zmm11 // chi13
vpternlogq zmm13, zmm14, zmm21, 0xd2 // chi13
vprolq zmm18, zmm23, 56 // rho23
vprolq zmm1, zmm6, 44 // rho6
vmovdqa64 zmm4, zmm24 // chi4
vpternlogq zmm4, zmm0, zmm1, 0xd2 // chi4
vprolq zmm2, zmm12, 43 // rho12
vpternlogq zmm0, zmm1, zmm2, 0xd2 // chi0
vpternlogq zmm1, zmm2, zmm20, 0xd2 // chi1
vmovdqa64 zmm12, zmm10 // chi12
vpternlogq zmm12, zmm11, zmm14, 0xd2 // chi12
vpternlogq zmm2, zmm20, zmm24, 0xd2 // chi2
vprolq zmm20, zmm7, 6 // rho7
vpternlogq zmm11, zmm20, zmm10, 0x9c // chi11
vpternlogq zmm10, zmm21, zmm20, 0x9c // chi10
vpternlogq zmm14, zmm21, zmm20, 0xd2 // chi14
vprolq zmm21, zmm8, 55 // rho8
vmovdqa64 zmm20, zmm26 // chi20
vpternlogq zmm20, zmm21, zmm22, 0xd2 // chi20
vmovdqa64 zmm24, zmm27 // chi24
vpternlogq zmm24, zmm26, zmm21, 0xd2 // chi24
vprolq zmm23, zmm15, 41 // rho15
vpternlogq zmm21, zmm22, zmm23, 0xd2 // chi21
vpternlogq zmm22, zmm23, zmm27, 0xd2 // chi22
vpternlogq zmm23, zmm27, zmm26, 0xd2 // chi23
vprolq zmm8, zmm16, 45 // rho16
vmovdqa64 zmm6, zmm25 // chi6
vpternlogq zmm6, zmm30, zmm8, 0xd2 // chi6
vmovdqa64 zmm7, zmm30 // chi7
vpternlogq zmm7, zmm8, zmm9, 0xd2 // chi7
vpternlogq zmm8, zmm9, zmm28, 0xd2 // chi8
vprolq zmm16, zmm5, 36 // rho5
vmovdqa64 zmm19, zmm18 // chi19
vpternlogq zmm19, zmm31, zmm16, 0xd2 // chi19
vmovdqa64 zmm15, zmm31 // chi15
vpternlogq zmm15, zmm16, zmm29, 0xd2 // chi15
vpternlogq zmm9, zmm28, zmm25, 0xd2 // chi9
vprolq zmm26, zmm17, 15 // rho17
vmovdqa64 zmm17, zmm29 // chi17
vpternlogq zmm17, zmm26, zmm18, 0xd2 // chi17
vpternlogq zmm18, zmm31, zmm26, 0xa6 // chi18
vpternlogq zmm16, zmm29, zmm26, 0xd2 // chi16
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm28, zmm25, zmm30, 0xd2 // chi5
vmovdqa64 zmm5, zmm28 // move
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
vprolq zmm3, zmm29, 1 // turn4
vpternlogq zmm18, zmm27, zmm3, 0x96 // theta18
vprolq zmm3, zmm27, 1 // turn2
vprolq zmm1, zmm26, 1 // turn1
vprolq zmm4, zmm25, 1 // turn0
vpternlogq zmm24, zmm28, zmm4, 0x96 // theta24
vpternlogq zmm0, zmm29, zmm1, 0x96 // theta0
vpternlogq zmm6, zmm25, zmm3, 0x96 // theta6
vprolq zmm5, zmm24, 14 // rho24
vprolq zmm3, zmm28, 1 // turn3
vpternlogq zmm12, zmm26, zmm3, 0x96 // theta12
vprolq zmm7, zmm18, 21 // rho18
vmovdqa64 zmm3, zmm7 // chi3
vpternlogq zmm3, zmm5, zmm0, 0xd2 // chi3
vprolq zmm1, zmm6, 44 // rho6
vmovdqa64 zmm4, zmm5 // chi4
vpternlogq zmm4, zmm0, zmm1, 0xd2 // chi4
vprolq zmm2, zmm12, 43 // rho12
vpternlogq zmm0, zmm1, zmm2, 0xd2 // chi0
vpternlogq zmm1, zmm2, zmm7, 0xd2 // chi1
vpternlogq zmm2, zmm7, zmm5, 0xd2 // chi2
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
7:
// Store the first plane.
vmovdqa64 zmmword ptr [rdi + 0], zmm0
vmovdqa64 zmmword ptr [rdi + 64], zmm1
vmovdqa64 zmmword ptr [rdi + 128], zmm2
vmovdqa64 zmmword ptr [rdi + 192], zmm3
vmovdqa64 zmmword ptr [rdi + 256], zmm4
vzeroupper
