// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 24], 2
jz 9f
// Load a short block.
vmovdqa64 ymm0, ymmword ptr [rdi + 0]
vmovdqa64 ymm1, ymmword ptr [rdi + 32]
vmovdqa64 ymm2, ymmword ptr [rdi + 64]
vmovdqa64 ymm3, ymmword ptr [rdi + 96]
vmovdqa64 ymm4, ymmword ptr [rdi + 128]
vmovdqa64 ymm5, ymmword ptr [rdi + 160]
vmovdqa64 ymm6, ymmword ptr [rdi + 192]
vmovdqa64 ymm7, ymmword ptr [rdi + 224]
vmovdqa64 ymm8, ymmword ptr [rdi + 256]
vmovdqa64 ymm9, ymmword ptr [rdi + 288]
vmovdqa64 ymm16, ymmword ptr [rdi + 512]
vmovdqa64 ymm20, ymmword ptr [rdi + 640]
// Its first round.
mov rdx, qword ptr [rsi]
vmovdqa64 ymm15, ymm5 // partial0
vpternlogq ymm15, ymm0, ymm20, 0x96 // partial0
vmovdqa64 ymm18, ymm16 // partial1
vpternlogq ymm18, ymm1, ymm6, 0x96 // partial1
vpxorq ymm24, ymm2, ymm7 // partial2
vpxorq ymm19, ymm8, ymm3 // partial3
vpxorq ymm21, ymm4, ymm9 // partial4
vprolq ymm17, ymm18, 1 // turn1
vpxorq ymm22, ymm21, ymm17 // d0
vprolq ymm17, ymm19, 1 // turn3
vpxorq ymm10, ymm18, ymm17 // d2
vprolq ymm18, ymm15, 1 // turn0
vpxorq ymm13, ymm19, ymm18 // d4
vprolq ymm18, ymm24, 1 // turn2
vpxorq ymm30, ymm15, ymm18 // d1
vprolq ymm15, ymm21, 1 // turn4
vpxorq ymm11, ymm24, ymm15 // d3
vpxorq ymm17, ymm20, ymm22 // theta20
vpxorq ymm18, ymm8, ymm11 // theta8
vpxorq ymm15, ymm4, ymm13 // theta4
vpxorq ymm24, ymm5, ymm22 // theta5
vprolq ymm8, ymm24, 36 // rho5
vprolq ymm26, ymm11, 56 // rho23
vprolq ymm15, ymm15, 27 // rho4
vpxorq ymm24, ymm6, ymm30 // theta6
vprolq ymm25, ymm18, 55 // rho8
vprolq ymm28, ymm24, 44 // rho6
vprolq ymm14, ymm30, 10 // rho11
vprolq ymm18, ymm10, 15 // rho17
vpxorq ymm4, ymm2, ymm10 // theta2
vpxorq ymm23, ymm3, ymm11 // theta3
vprolq ymm24, ymm30, 2 // rho21
vprolq ymm12, ymm4, 62 // rho2
vpxorq ymm0, ymm0, ymm22 // theta0
vpxorq ymm4, ymm9, ymm13 // theta9
vprolq ymm27, ymm4, 20 // rho9
vprolq ymm4, ymm13, 14 // rho24
vprolq ymm29, ymm10, 43 // rho12
vprolq ymm31, ymm11, 21 // rho18
vmovdqa64 ymm19, ymm26 // chi19
vpternlogq ymm19, ymm15, ymm8, 0xd2 // chi19
vpxorq ymm20, ymm1, ymm30 // theta1
vprolq ymm21, ymm22, 41 // rho15
vmovdqa64 ymm1, ymm8 // chi16
vpternlogq ymm1, ymm14, ymm18, 0xd2 // chi16
vprolq ymm3, ymm20, 1 // rho1
vprolq ymm9, ymm17, 18 // rho20
vprolq ymm6, ymm23, 28 // rho3
vmovdqa64 ymm17, ymm14 // chi17
vpternlogq ymm17, ymm18, ymm26, 0xd2 // chi17
vmovdqa64 ymm23, ymm21 // chi23
vpternlogq ymm23, ymm24, ymm12, 0xd2 // chi23
vprolq ymm20, ymm13, 39 // rho14
vpxorq ymm30, ymm16, ymm30 // theta16
vprolq ymm13, ymm13, 8 // rho19
vprolq ymm5, ymm22, 3 // rho10
vmovdqa64 ymm2, ymm29 // chi2
vpternlogq ymm2, ymm31, ymm4, 0xd2 // chi2
vprolq ymm16, ymm30, 45 // rho16
vprolq ymm30, ymm10, 61 // rho22
vpternlogq ymm18, ymm26, ymm15, 0xd2 // chi18
vmovdqa64 ymm26, ymm31 // chi3
vpternlogq ymm26, ymm4, ymm0, 0xd2 // chi3
vpternlogq ymm15, ymm8, ymm14, 0xd2 // chi15
vpxorq ymm7, ymm7, ymm10 // theta7
vpternlogq ymm31, ymm28, ymm29, 0x9c // chi1
vpternlogq ymm29, ymm0, ymm28, 0x9c // chi0
vpternlogq ymm4, ymm0, ymm28, 0xd2 // chi4
vmovdqa64 ymm22, ymm20 // chi22
vpternlogq ymm22, ymm21, ymm24, 0xd2 // chi22
vmovdqa64 ymm8, ymm16 // chi8
vpternlogq ymm8, ymm30, ymm6, 0xd2 // chi8
vprolq ymm10, ymm11, 25 // rho13
vprolq ymm14, ymm7, 6 // rho7
vpternlogq ymm21, ymm25, ymm20, 0x9c // chi21
vpternlogq ymm20, ymm12, ymm25, 0x9c // chi20
vpternlogq ymm24, ymm12, ymm25, 0xd2 // chi24
vmovdqa64 ymm7, ymm5 // chi7
vpternlogq ymm7, ymm16, ymm30, 0xd2 // chi7
vmovdqa64 ymm11, ymm14 // chi11
vpternlogq ymm11, ymm10, ymm13, 0xd2 // chi11
vmovdqa64 ymm12, ymm10 // chi12
vpternlogq ymm12, ymm13, ymm9, 0xd2 // chi12
vpternlogq ymm16, ymm27, ymm5, 0x9c // chi6
vpternlogq ymm5, ymm6, ymm27, 0x9c // chi5
vpternlogq ymm30, ymm6, ymm27, 0xd2 // chi9
vpternlogq ymm10, ymm3, ymm14, 0x9c // chi10
vpternlogq ymm14, ymm9, ymm3, 0x9c // chi14
vmovdqa64 ymm28, ymm12 // partial2
vpternlogq ymm28, ymm2, ymm17, 0x96 // partial2
vpxorq ymm0, ymm29, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm28, ymm7, ymm22, 0x96 // parity2
vmovdqa64 ymm27, ymm24 // partial4
vpternlogq ymm27, ymm19, ymm4, 0x96 // partial4
vmovdqa64 ymm29, ymm10 // partial0
vpternlogq ymm29, ymm15, ymm5, 0x96 // partial0
vpternlogq ymm27, ymm30, ymm14, 0x96 // parity4
vmovdqa64 ymm6, ymm11 // partial1
vpternlogq ymm6, ymm1, ymm31, 0x96 // partial1
vpternlogq ymm13, ymm9, ymm3, 0xd2 // chi13
vmovdqa64 ymm3, ymm8 // partial3
vpternlogq ymm3, ymm26, ymm23, 0x96 // partial3
vpternlogq ymm6, ymm16, ymm21, 0x96 // parity1
vprolq ymm25, ymm6, 1 // turn1
vpxorq ymm25, ymm27, ymm25 // d0
vpternlogq ymm29, ymm0, ymm20, 0x96 // parity0
vprolq ymm27, ymm27, 1 // turn4
vprolq ymm9, ymm28, 1 // turn2
vpxorq ymm28, ymm28, ymm27 // d3
vpxorq ymm9, ymm29, ymm9 // d1
vpternlogq ymm3, ymm13, ymm18, 0x96 // parity3
vprolq ymm27, ymm3, 1 // turn3
vprolq ymm29, ymm29, 1 // turn0
vpxorq ymm29, ymm3, ymm29 // d4
vpxorq ymm27, ymm6, ymm27 // d2
vmovdqa64 ymm3, ymm26 // move
vmovdqa64 ymm6, ymm16 // move
vmovdqa64 ymm16, ymm1 // move
vmovdqa64 ymm1, ymm31 // move
vmovdqa64 ymm26, ymm9 // move
vmovdqa64 ymm9, ymm30 // move
add rdx, 8
jmp 2f
9:
// Load the states.
vmovdqa64 ymm0, ymmword ptr [rdi + 0]
vmovdqa64 ymm1, ymmword ptr [rdi + 32]
vmovdqa64 ymm2, ymmword ptr [rdi + 64]
vmovdqa64 ymm3, ymmword ptr [rdi + 96]
vmovdqa64 ymm4, ymmword ptr [rdi + 128]
vmovdqa64 ymm5, ymmword ptr [rdi + 160]
vmovdqa64 ymm6, ymmword ptr [rdi + 192]
vmovdqa64 ymm7, ymmword ptr [rdi + 224]
vmovdqa64 ymm8, ymmword ptr [rdi + 256]
vmovdqa64 ymm9, ymmword ptr [rdi + 288]
vmovdqa64 ymm10, ymmword ptr [rdi + 320]
vmovdqa64 ymm11, ymmword ptr [rdi + 352]
vmovdqa64 ymm12, ymmword ptr [rdi + 384]
vmovdqa64 ymm13, ymmword ptr [rdi + 416]
vmovdqa64 ymm14, ymmword ptr [rdi + 448]
vmovdqa64 ymm15, ymmword ptr [rdi + 480]
vmovdqa64 ymm16, ymmword ptr [rdi + 512]
vmovdqa64 ymm17, ymmword ptr [rdi + 544]
vmovdqa64 ymm18, ymmword ptr [rdi + 576]
vmovdqa64 ymm19, ymmword ptr [rdi + 608]
vmovdqa64 ymm20, ymmword ptr [rdi + 640]
vmovdqa64 ymm21, ymmword ptr [rdi + 672]
vmovdqa64 ymm22, ymmword ptr [rdi + 704]
vmovdqa64 ymm23, ymmword ptr [rdi + 736]
vmovdqa64 ymm24, ymmword ptr [rdi + 768]
cmp rax, qword ptr [rsi + 16]
je 4f
3:
// Absorb a block.
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 0]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 0]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 0], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 0], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm0, ymm0, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 8]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 8]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 8], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 8], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm1, ymm1, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm2, ymm2, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 24]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 24]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 24], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 24], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm3, ymm3, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm4, ymm4, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 40]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 40]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 40], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 40], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm5, ymm5, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm6, ymm6, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 56]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 56]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 56], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 56], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm7, ymm7, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm8, ymm8, ymm27
cmp qword ptr [rsi + 8], 72
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 72]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 72]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 72], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 72], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm9, ymm9, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm10, ymm10, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 88]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 88]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 88], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 88], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm11, ymm11, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm12, ymm12, ymm27
cmp qword ptr [rsi + 8], 104
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 104]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 104]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 104], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 104], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm13, ymm13, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm14, ymm14, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 120]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 120]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 120], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 120], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm15, ymm15, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm16, ymm16, ymm27
cmp qword ptr [rsi + 8], 136
je 5f
cmp qword ptr [rsi + 8], 144
jne 8f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 128]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 128]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 128], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 128], 1
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm17, ymm17, ymm27
jmp 5f
8:
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 136]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 136]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 136], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 136], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm17, ymm17, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm18, ymm18, ymm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 152]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 152]
vinserti32x4 ymm25, ymm25, xmmword ptr [r10 + rax + 152], 1
vinserti32x4 ymm26, ymm26, xmmword ptr [r11 + rax + 152], 1
vpunpcklqdq ymm27, ymm25, ymm26
vpxorq ymm19, ymm19, ymm27
vpunpckhqdq ymm27, ymm25, ymm26
vpxorq ymm20, ymm20, ymm27
5:
add rax, qword ptr [rsi + 8]
4:
// The first round.
mov rdx, qword ptr [rsi]
vmovdqa64 ymm25, ymm10 // partial0
vpternlogq ymm25, ymm15, ymm5, 0x96 // partial0
vpternlogq ymm25, ymm0, ymm20, 0x96 // parity0
vmovdqa64 ymm28, ymm11 // partial1
vpternlogq ymm28, ymm16, ymm1, 0x96 // partial1
vpternlogq ymm28, ymm6, ymm21, 0x96 // parity1
vmovdqa64 ymm30, ymm12 // partial2
vpternlogq ymm30, ymm2, ymm17, 0x96 // partial2
vpternlogq ymm30, ymm7, ymm22, 0x96 // parity2
vmovdqa64 ymm29, ymm8 // partial3
vpternlogq ymm29, ymm3, ymm23, 0x96 // partial3
vpternlogq ymm29, ymm13, ymm18, 0x96 // parity3
vmovdqa64 ymm27, ymm24 // partial4
vpternlogq ymm27, ymm19, ymm4, 0x96 // partial4
vpternlogq ymm27, ymm9, ymm14, 0x96 // parity4
vprolq ymm26, ymm28, 1 // turn1
vpxorq ymm26, ymm27, ymm26 // d0
vprolq ymm31, ymm29, 1 // turn3
vpxorq ymm28, ymm28, ymm31 // d2
vprolq ymm31, ymm25, 1 // turn0
vpxorq ymm29, ymm29, ymm31 // d4
vprolq ymm31, ymm30, 1 // turn2
vpxorq ymm25, ymm25, ymm31 // d1
vprolq ymm27, ymm27, 1 // turn4
vpxorq ymm30, ymm30, ymm27 // d3
vpxorq ymm20, ymm20, ymm26 // theta20
vpxorq ymm11, ymm11, ymm25 // theta11
vpxorq ymm17, ymm17, ymm28 // theta17
vpxorq ymm8, ymm8, ymm30 // theta8
vpxorq ymm4, ymm4, ymm29 // theta4
vpxorq ymm5, ymm5, ymm26 // theta5
vpxorq ymm23, ymm23, ymm30 // theta23
vprolq ymm27, ymm5, 36 // rho5
vpxorq ymm21, ymm21, ymm25 // theta21
vprolq ymm31, ymm23, 56 // rho23
vprolq ymm5, ymm4, 27 // rho4
vpxorq ymm4, ymm6, ymm25 // theta6
vprolq ymm6, ymm8, 55 // rho8
vprolq ymm8, ymm4, 44 // rho6
vprolq ymm11, ymm11, 10 // rho11
vprolq ymm23, ymm17, 15 // rho17
vpxorq ymm4, ymm2, ymm28 // theta2
vpxorq ymm17, ymm12, ymm28 // theta12
vpxorq ymm2, ymm3, ymm30 // theta3
vpxorq ymm3, ymm15, ymm26 // theta15
vprolq ymm15, ymm21, 2 // rho21
vpxorq ymm21, ymm18, ymm30 // theta18
vprolq ymm12, ymm4, 62 // rho2
vpxorq ymm0, ymm0, ymm26 // theta0
vpxorq ymm4, ymm24, ymm29 // theta24
vpxorq ymm9, ymm9, ymm29 // theta9
vprolq ymm18, ymm9, 20 // rho9
vpxorq ymm9, ymm10, ymm26 // theta10
vprolq ymm4, ymm4, 14 // rho24
vprolq ymm26, ymm17, 43 // rho12
vprolq ymm24, ymm21, 21 // rho18
vmovdqa64 ymm10, ymm31 // chi19
vpternlogq ymm10, ymm5, ymm27, 0xd2 // chi19
vpxorq ymm30, ymm13, ymm30 // theta13
vpxorq ymm17, ymm1, ymm25 // theta1
vprolq ymm21, ymm3, 41 // rho15
vmovdqa64 ymm1, ymm27 // chi16
vpternlogq ymm1, ymm11, ymm23, 0xd2 // chi16
vprolq ymm3, ymm17, 1 // rho1
vprolq ymm13, ymm20, 18 // rho20
vpxorq ymm19, ymm19, ymm29 // theta19
vprolq ymm2, ymm2, 28 // rho3
vmovdqa64 ymm17, ymm11 // chi17
vpternlogq ymm17, ymm23, ymm31, 0xd2 // chi17
vpxorq ymm20, ymm14, ymm29 // theta14
vmovdqa64 ymm29, ymm21 // chi23
vpternlogq ymm29, ymm15, ymm12, 0xd2 // chi23
vprolq ymm20, ymm20, 39 // rho14
vpxorq ymm14, ymm16, ymm25 // theta16
vprolq ymm16, ymm19, 8 // rho19
vprolq ymm19, ymm9, 3 // rho10
vpxorq ymm9, ymm22, ymm28 // theta22
vmovdqa64 ymm25, ymm26 // chi2
vpternlogq ymm25, ymm24, ymm4, 0xd2 // chi2
vprolq ymm14, ymm14, 45 // rho16
vprolq ymm9, ymm9, 61 // rho22
vpternlogq ymm23, ymm31, ymm5, 0xd2 // chi18
vmovdqa64 ymm31, ymm24 // chi3
vpternlogq ymm31, ymm4, ymm0, 0xd2 // chi3
vpternlogq ymm5, ymm27, ymm11, 0xd2 // chi15
vpxorq ymm7, ymm7, ymm28 // theta7
vpternlogq ymm24, ymm8, ymm26, 0x9c // chi1
vpternlogq ymm26, ymm0, ymm8, 0x9c // chi0
vpternlogq ymm4, ymm0, ymm8, 0xd2 // chi4
vmovdqa64 ymm22, ymm20 // chi22
vpternlogq ymm22, ymm21, ymm15, 0xd2 // chi22
vmovdqa64 ymm8, ymm14 // chi8
vpternlogq ymm8, ymm9, ymm2, 0xd2 // chi8
vprolq ymm27, ymm30, 25 // rho13
vprolq ymm30, ymm7, 6 // rho7
vpternlogq ymm21, ymm6, ymm20, 0x9c // chi21
vpternlogq ymm20, ymm12, ymm6, 0x9c // chi20
vpternlogq ymm15, ymm12, ymm6, 0xd2 // chi24
vmovdqa64 ymm7, ymm19 // chi7
vpternlogq ymm7, ymm14, ymm9, 0xd2 // chi7
vmovdqa64 ymm11, ymm30 // chi11
vpternlogq ymm11, ymm27, ymm16, 0xd2 // chi11
vmovdqa64 ymm12, ymm27 // chi12
vpternlogq ymm12, ymm16, ymm13, 0xd2 // chi12
vpternlogq ymm14, ymm18, ymm19, 0x9c // chi6
vpternlogq ymm19, ymm2, ymm18, 0x9c // chi5
vpternlogq ymm9, ymm2, ymm18, 0xd2 // chi9
vpternlogq ymm27, ymm3, ymm30, 0x9c // chi10
vpternlogq ymm30, ymm13, ymm3, 0x9c // chi14
vmovdqa64 ymm28, ymm12 // partial2
vpternlogq ymm28, ymm25, ymm17, 0x96 // partial2
vpxorq ymm0, ymm26, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm28, ymm7, ymm22, 0x96 // parity2
vmovdqa64 ymm26, ymm15 // partial4
vpternlogq ymm26, ymm10, ymm4, 0x96 // partial4
vmovdqa64 ymm2, ymm27 // partial0
vpternlogq ymm2, ymm5, ymm19, 0x96 // partial0
vpternlogq ymm26, ymm9, ymm30, 0x96 // parity4
vmovdqa64 ymm6, ymm11 // partial1
vpternlogq ymm6, ymm1, ymm24, 0x96 // partial1
vpternlogq ymm16, ymm13, ymm3, 0xd2 // chi13
vmovdqa64 ymm3, ymm8 // partial3
vpternlogq ymm3, ymm31, ymm29, 0x96 // partial3
vpternlogq ymm6, ymm14, ymm21, 0x96 // parity1
vprolq ymm13, ymm6, 1 // turn1
vpxorq ymm13, ymm26, ymm13 // d0
vpternlogq ymm2, ymm0, ymm20, 0x96 // parity0
vprolq ymm26, ymm26, 1 // turn4
vprolq ymm18, ymm28, 1 // turn2
vpxorq ymm28, ymm28, ymm26 // d3
vpxorq ymm26, ymm2, ymm18 // d1
vpternlogq ymm3, ymm16, ymm23, 0x96 // parity3
vprolq ymm18, ymm3, 1 // turn3
vprolq ymm2, ymm2, 1 // turn0
vpxorq ymm2, ymm3, ymm2 // d4
vpxorq ymm3, ymm6, ymm18 // d2
vmovdqa64 ymm6, ymm14 // move
vmovdqa64 ymm14, ymm30 // move
vmovdqa64 ymm18, ymm23 // move
vmovdqa64 ymm23, ymm29 // move
vmovdqa64 ymm29, ymm2 // move
vmovdqa64 ymm2, ymm25 // move
vmovdqa64 ymm25, ymm13 // move
vmovdqa64 ymm13, ymm16 // move
vmovdqa64 ymm16, ymm1 // move
vmovdqa64 ymm1, ymm24 // move
vmovdqa64 ymm24, ymm15 // move
vmovdqa64 ymm15, ymm5 // move
vmovdqa64 ymm5, ymm19 // move
vmovdqa64 ymm19, ymm10 // move
vmovdqa64 ymm10, ymm27 // move
vmovdqa64 ymm27, ymm3 // move
vmovdqa64 ymm3, ymm31 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vpxorq ymm20, ymm20, ymm25 // theta20
vpxorq ymm11, ymm11, ymm26 // theta11
vpxorq ymm17, ymm17, ymm27 // theta17
vpxorq ymm8, ymm8, ymm28 // theta8
vpxorq ymm4, ymm4, ymm29 // theta4
vpxorq ymm5, ymm5, ymm25 // theta5
vpxorq ymm23, ymm23, ymm28 // theta23
vprolq ymm5, ymm5, 36 // rho5
vpxorq ymm21, ymm21, ymm26 // theta21
vprolq ymm23, ymm23, 56 // rho23
vprolq ymm4, ymm4, 27 // rho4
vpxorq ymm6, ymm6, ymm26 // theta6
vprolq ymm8, ymm8, 55 // rho8
vprolq ymm6, ymm6, 44 // rho6
vprolq ymm11, ymm11, 10 // rho11
vprolq ymm17, ymm17, 15 // rho17
vpxorq ymm2, ymm2, ymm27 // theta2
vpxorq ymm12, ymm12, ymm27 // theta12
vpxorq ymm30, ymm3, ymm28 // theta3
vpxorq ymm15, ymm15, ymm25 // theta15
vprolq ymm21, ymm21, 2 // rho21
vpxorq ymm18, ymm18, ymm28 // theta18
vprolq ymm2, ymm2, 62 // rho2
vpxorq ymm3, ymm0, ymm25 // theta0
vpxorq ymm24, ymm24, ymm29 // theta24
vpxorq ymm9, ymm9, ymm29 // theta9
vprolq ymm9, ymm9, 20 // rho9
vpxorq ymm25, ymm10, ymm25 // theta10
vprolq ymm24, ymm24, 14 // rho24
vprolq ymm12, ymm12, 43 // rho12
vprolq ymm10, ymm18, 21 // rho18
vmovdqa64 ymm0, ymm23 // chi19
vpternlogq ymm0, ymm4, ymm5, 0xd2 // chi19
vpxorq ymm18, ymm13, ymm28 // theta13
vpxorq ymm1, ymm1, ymm26 // theta1
vprolq ymm15, ymm15, 41 // rho15
vmovdqa64 ymm13, ymm5 // chi16
vpternlogq ymm13, ymm11, ymm17, 0xd2 // chi16
vprolq ymm1, ymm1, 1 // rho1
vprolq ymm20, ymm20, 18 // rho20
vpxorq ymm19, ymm19, ymm29 // theta19
vprolq ymm30, ymm30, 28 // rho3
vmovdqa64 ymm28, ymm11 // chi17
vpternlogq ymm28, ymm17, ymm23, 0xd2 // chi17
vpxorq ymm29, ymm14, ymm29 // theta14
vmovdqa64 ymm14, ymm15 // chi23
vpternlogq ymm14, ymm21, ymm2, 0xd2 // chi23
vprolq ymm29, ymm29, 39 // rho14
vpxorq ymm16, ymm16, ymm26 // theta16
vprolq ymm26, ymm19, 8 // rho19
vprolq ymm19, ymm25, 3 // rho10
vpxorq ymm31, ymm22, ymm27 // theta22
vmovdqa64 ymm25, ymm12 // chi2
vpternlogq ymm25, ymm10, ymm24, 0xd2 // chi2
vprolq ymm16, ymm16, 45 // rho16
vprolq ymm31, ymm31, 61 // rho22
vpternlogq ymm17, ymm23, ymm4, 0xd2 // chi18
vmovdqa64 ymm23, ymm10 // chi3
vpternlogq ymm23, ymm24, ymm3, 0xd2 // chi3
vpternlogq ymm4, ymm5, ymm11, 0xd2 // chi15
vpxorq ymm5, ymm7, ymm27 // theta7
vpternlogq ymm10, ymm6, ymm12, 0x9c // chi1
vpternlogq ymm12, ymm3, ymm6, 0x9c // chi0
vpternlogq ymm24, ymm3, ymm6, 0xd2 // chi4
vmovdqa64 ymm6, ymm29 // chi22
vpternlogq ymm6, ymm15, ymm21, 0xd2 // chi22
vmovdqa64 ymm7, ymm16 // chi8
vpternlogq ymm7, ymm31, ymm30, 0xd2 // chi8
vprolq ymm11, ymm18, 25 // rho13
vprolq ymm5, ymm5, 6 // rho7
vpternlogq ymm15, ymm8, ymm29, 0x9c // chi21
vpternlogq ymm29, ymm2, ymm8, 0x9c // chi20
vpternlogq ymm21, ymm2, ymm8, 0xd2 // chi24
vmovdqa64 ymm8, ymm19 // chi7
vpternlogq ymm8, ymm16, ymm31, 0xd2 // chi7
vmovdqa64 ymm18, ymm5 // chi11
vpternlogq ymm18, ymm11, ymm26, 0xd2 // chi11
vmovdqa64 ymm2, ymm11 // chi12
vpternlogq ymm2, ymm26, ymm20, 0xd2 // chi12
vpternlogq ymm16, ymm9, ymm19, 0x9c // chi6
vpternlogq ymm19, ymm30, ymm9, 0x9c // chi5
vpternlogq ymm31, ymm30, ymm9, 0xd2 // chi9
vpternlogq ymm11, ymm1, ymm5, 0x9c // chi10
vpternlogq ymm5, ymm20, ymm1, 0x9c // chi14
vmovdqa64 ymm9, ymm2 // partial2
vpternlogq ymm9, ymm25, ymm28, 0x96 // partial2
vpxorq ymm30, ymm12, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm9, ymm8, ymm6, 0x96 // parity2
vmovdqa64 ymm12, ymm21 // partial4
vpternlogq ymm12, ymm0, ymm24, 0x96 // partial4
vmovdqa64 ymm3, ymm11 // partial0
vpternlogq ymm3, ymm4, ymm19, 0x96 // partial0
vpternlogq ymm12, ymm31, ymm5, 0x96 // parity4
vmovdqa64 ymm27, ymm18 // partial1
vpternlogq ymm27, ymm13, ymm10, 0x96 // partial1
vpternlogq ymm26, ymm20, ymm1, 0xd2 // chi13
vmovdqa64 ymm1, ymm7 // partial3
vpternlogq ymm1, ymm23, ymm14, 0x96 // partial3
vpternlogq ymm27, ymm16, ymm15, 0x96 // parity1
vprolq ymm20, ymm27, 1 // turn1
vpxorq ymm20, ymm12, ymm20 // d0
vpternlogq ymm3, ymm30, ymm29, 0x96 // parity0
vprolq ymm12, ymm12, 1 // turn4
vprolq ymm22, ymm9, 1 // turn2
vpxorq ymm9, ymm9, ymm12 // d3
vpxorq ymm12, ymm3, ymm22 // d1
vpternlogq ymm1, ymm26, ymm17, 0x96 // parity3
vprolq ymm22, ymm1, 1 // turn3
vprolq ymm3, ymm3, 1 // turn0
vpxorq ymm3, ymm1, ymm3 // d4
vpxorq ymm27, ymm27, ymm22 // d2
vpxorq ymm29, ymm29, ymm20 // theta20
vpxorq ymm18, ymm18, ymm12 // theta11
vpxorq ymm1, ymm28, ymm27 // theta17
vpxorq ymm7, ymm7, ymm9 // theta8
vpxorq ymm24, ymm24, ymm3 // theta4
vpxorq ymm19, ymm19, ymm20 // theta5
vpxorq ymm14, ymm14, ymm9 // theta23
vprolq ymm28, ymm19, 36 // rho5
vpxorq ymm19, ymm15, ymm12 // theta21
vprolq ymm14, ymm14, 56 // rho23
vprolq ymm15, ymm24, 27 // rho4
vpxorq ymm24, ymm16, ymm12 // theta6
vprolq ymm7, ymm7, 55 // rho8
vprolq ymm22, ymm24, 44 // rho6
vprolq ymm16, ymm18, 10 // rho11
vprolq ymm18, ymm1, 15 // rho17
vpxorq ymm1, ymm25, ymm27 // theta2
vpxorq ymm2, ymm2, ymm27 // theta12
vpxorq ymm23, ymm23, ymm9 // theta3
vpxorq ymm25, ymm4, ymm20 // theta15
vprolq ymm24, ymm19, 2 // rho21
vpxorq ymm19, ymm17, ymm9 // theta18
vprolq ymm17, ymm1, 62 // rho2
vpxorq ymm30, ymm30, ymm20 // theta0
vpxorq ymm4, ymm21, ymm3 // theta24
vpxorq ymm1, ymm31, ymm3 // theta9
vprolq ymm31, ymm1, 20 // rho9
vpxorq ymm11, ymm11, ymm20 // theta10
vprolq ymm4, ymm4, 14 // rho24
vprolq ymm2, ymm2, 43 // rho12
vprolq ymm1, ymm19, 21 // rho18
vmovdqa64 ymm19, ymm14 // chi19
vpternlogq ymm19, ymm15, ymm28, 0xd2 // chi19
vpxorq ymm26, ymm26, ymm9 // theta13
vpxorq ymm20, ymm10, ymm12 // theta1
vprolq ymm21, ymm25, 41 // rho15
vmovdqa64 ymm10, ymm28 // chi16
vpternlogq ymm10, ymm16, ymm18, 0xd2 // chi16
vprolq ymm25, ymm20, 1 // rho1
vprolq ymm29, ymm29, 18 // rho20
vpxorq ymm9, ymm0, ymm3 // theta19
vprolq ymm0, ymm23, 28 // rho3
vmovdqa64 ymm20, ymm16 // chi17
vpternlogq ymm20, ymm18, ymm14, 0xd2 // chi17
vpxorq ymm5, ymm5, ymm3 // theta14
vmovdqa64 ymm23, ymm21 // chi23
vpternlogq ymm23, ymm24, ymm17, 0xd2 // chi23
vprolq ymm3, ymm5, 39 // rho14
vpxorq ymm12, ymm13, ymm12 // theta16
vprolq ymm13, ymm9, 8 // rho19
vprolq ymm5, ymm11, 3 // rho10
vpxorq ymm9, ymm6, ymm27 // theta22
vmovdqa64 ymm11, ymm2 // chi2
vpternlogq ymm11, ymm1, ymm4, 0xd2 // chi2
vprolq ymm6, ymm12, 45 // rho16
vprolq ymm9, ymm9, 61 // rho22
vpternlogq ymm18, ymm14, ymm15, 0xd2 // chi18
vmovdqa64 ymm14, ymm1 // chi3
vpternlogq ymm14, ymm4, ymm30, 0xd2 // chi3
vpternlogq ymm15, ymm28, ymm16, 0xd2 // chi15
vpxorq ymm12, ymm8, ymm27 // theta7
vpternlogq ymm1, ymm22, ymm2, 0x9c // chi1
vpternlogq ymm2, ymm30, ymm22, 0x9c // chi0
vpternlogq ymm4, ymm30, ymm22, 0xd2 // chi4
vmovdqa64 ymm22, ymm3 // chi22
vpternlogq ymm22, ymm21, ymm24, 0xd2 // chi22
vmovdqa64 ymm8, ymm6 // chi8
vpternlogq ymm8, ymm9, ymm0, 0xd2 // chi8
vprolq ymm30, ymm26, 25 // rho13
vprolq ymm16, ymm12, 6 // rho7
vpternlogq ymm21, ymm7, ymm3, 0x9c // chi21
vpternlogq ymm3, ymm17, ymm7, 0x9c // chi20
vpternlogq ymm24, ymm17, ymm7, 0xd2 // chi24
vmovdqa64 ymm7, ymm5 // chi7
vpternlogq ymm7, ymm6, ymm9, 0xd2 // chi7
vmovdqa64 ymm17, ymm16 // chi11
vpternlogq ymm17, ymm30, ymm13, 0xd2 // chi11
vmovdqa64 ymm12, ymm30 // chi12
vpternlogq ymm12, ymm13, ymm29, 0xd2 // chi12
vpternlogq ymm6, ymm31, ymm5, 0x9c // chi6
vpternlogq ymm5, ymm0, ymm31, 0x9c // chi5
vpternlogq ymm9, ymm0, ymm31, 0xd2 // chi9
vpternlogq ymm30, ymm25, ymm16, 0x9c // chi10
vpternlogq ymm16, ymm29, ymm25, 0x9c // chi14
vmovdqa64 ymm26, ymm12 // partial2
vpternlogq ymm26, ymm11, ymm20, 0x96 // partial2
vpxorq ymm0, ymm2, qword ptr [rdx + 8]{{1to4}} // iota
vpternlogq ymm26, ymm7, ymm22, 0x96 // parity2
vmovdqa64 ymm28, ymm24 // partial4
vpternlogq ymm28, ymm19, ymm4, 0x96 // partial4
vmovdqa64 ymm27, ymm30 // partial0
vpternlogq ymm27, ymm15, ymm5, 0x96 // partial0
vpternlogq ymm28, ymm9, ymm16, 0x96 // parity4
vmovdqa64 ymm2, ymm17 // partial1
vpternlogq ymm2, ymm10, ymm1, 0x96 // partial1
vpternlogq ymm13, ymm29, ymm25, 0xd2 // chi13
vmovdqa64 ymm29, ymm8 // partial3
vpternlogq ymm29, ymm14, ymm23, 0x96 // partial3
vpternlogq ymm2, ymm6, ymm21, 0x96 // parity1
vprolq ymm25, ymm2, 1 // turn1
vpxorq ymm25, ymm28, ymm25 // d0
vpternlogq ymm27, ymm0, ymm3, 0x96 // parity0
vprolq ymm28, ymm28, 1 // turn4
vprolq ymm31, ymm26, 1 // turn2
vpxorq ymm28, ymm26, ymm28 // d3
vpxorq ymm26, ymm27, ymm31 // d1
vpternlogq ymm29, ymm13, ymm18, 0x96 // parity3
vprolq ymm31, ymm29, 1 // turn3
vprolq ymm27, ymm27, 1 // turn0
vpxorq ymm29, ymm29, ymm27 // d4
vpxorq ymm27, ymm2, ymm31 // d2
vmovdqa64 ymm2, ymm11 // move
vmovdqa64 ymm11, ymm17 // move
vmovdqa64 ymm17, ymm20 // move
vmovdqa64 ymm20, ymm3 // move
vmovdqa64 ymm3, ymm14 // move
vmovdqa64 ymm14, ymm16 // move
vmovdqa64 ymm16, ymm10 // move
vmovdqa64 ymm10, ymm30 // move
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vpxorq ymm20, ymm20, ymm25 // theta20
vpxorq ymm11, ymm11, ymm26 // theta11
vpxorq ymm17, ymm17, ymm27 // theta17
vpxorq ymm8, ymm8, ymm28 // theta8
vpxorq ymm4, ymm4, ymm29 // theta4
vpxorq ymm30, ymm5, ymm25 // theta5
vpxorq ymm23, ymm23, ymm28 // theta23
vprolq ymm5, ymm30, 36 // rho5
vpxorq ymm21, ymm21, ymm26 // theta21
vprolq ymm31, ymm23, 56 // rho23
vprolq ymm30, ymm4, 27 // rho4
vpxorq ymm4, ymm6, ymm26 // theta6
vprolq ymm8, ymm8, 55 // rho8
vprolq ymm6, ymm4, 44 // rho6
vprolq ymm11, ymm11, 10 // rho11
vprolq ymm23, ymm17, 15 // rho17
vpxorq ymm4, ymm2, ymm27 // theta2
vpxorq ymm17, ymm12, ymm27 // theta12
vpxorq ymm2, ymm3, ymm28 // theta3
vpxorq ymm3, ymm15, ymm25 // theta15
vprolq ymm15, ymm21, 2 // rho21
vpxorq ymm21, ymm18, ymm28 // theta18
vprolq ymm12, ymm4, 62 // rho2
vpxorq ymm0, ymm0, ymm25 // theta0
vpxorq ymm4, ymm24, ymm29 // theta24
vpxorq ymm9, ymm9, ymm29 // theta9
vprolq ymm18, ymm9, 20 // rho9
vpxorq ymm9, ymm10, ymm25 // theta10
vprolq ymm4, ymm4, 14 // rho24
vprolq ymm25, ymm17, 43 // rho12
vprolq ymm24, ymm21, 21 // rho18
vmovdqa64 ymm10, ymm31 // chi19
vpternlogq ymm10, ymm30, ymm5, 0xd2 // chi19
vpxorq ymm28, ymm13, ymm28 // theta13
vpxorq ymm17, ymm1, ymm26 // theta1
vprolq ymm21, ymm3, 41 // rho15
vmovdqa64 ymm1, ymm5 // chi16
vpternlogq ymm1, ymm11, ymm23, 0xd2 // chi16
vprolq ymm3, ymm17, 1 // rho1
vprolq ymm13, ymm20, 18 // rho20
vpxorq ymm19, ymm19, ymm29 // theta19
vprolq ymm2, ymm2, 28 // rho3
vmovdqa64 ymm17, ymm11 // chi17
vpternlogq ymm17, ymm23, ymm31, 0xd2 // chi17
vpxorq ymm20, ymm14, ymm29 // theta14
vmovdqa64 ymm29, ymm21 // chi23
vpternlogq ymm29, ymm15, ymm12, 0xd2 // chi23
vprolq ymm20, ymm20, 39 // rho14
vpxorq ymm14, ymm16, ymm26 // theta16
vprolq ymm26, ymm19, 8 // rho19
vprolq ymm16, ymm9, 3 // rho10
vpxorq ymm9, ymm22, ymm27 // theta22
vmovdqa64 ymm19, ymm25 // chi2
vpternlogq ymm19, ymm24, ymm4, 0xd2 // chi2
vprolq ymm14, ymm14, 45 // rho16
vprolq ymm9, ymm9, 61 // rho22
vpternlogq ymm23, ymm31, ymm30, 0xd2 // chi18
vmovdqa64 ymm31, ymm24 // chi3
vpternlogq ymm31, ymm4, ymm0, 0xd2 // chi3
vpternlogq ymm30, ymm5, ymm11, 0xd2 // chi15
vpxorq ymm7, ymm7, ymm27 // theta7
vpternlogq ymm24, ymm6, ymm25, 0x9c // chi1
vpternlogq ymm25, ymm0, ymm6, 0x9c // chi0
vpternlogq ymm4, ymm0, ymm6, 0xd2 // chi4
vmovdqa64 ymm22, ymm20 // chi22
vpternlogq ymm22, ymm21, ymm15, 0xd2 // chi22
vmovdqa64 ymm27, ymm14 // chi8
vpternlogq ymm27, ymm9, ymm2, 0xd2 // chi8
vprolq ymm28, ymm28, 25 // rho13
vprolq ymm5, ymm7, 6 // rho7
vpternlogq ymm21, ymm8, ymm20, 0x9c // chi21
vpternlogq ymm20, ymm12, ymm8, 0x9c // chi20
vpternlogq ymm15, ymm12, ymm8, 0xd2 // chi24
vmovdqa64 ymm7, ymm16 // chi7
vpternlogq ymm7, ymm14, ymm9, 0xd2 // chi7
vmovdqa64 ymm11, ymm5 // chi11
vpternlogq ymm11, ymm28, ymm26, 0xd2 // chi11
vmovdqa64 ymm12, ymm28 // chi12
vpternlogq ymm12, ymm26, ymm13, 0xd2 // chi12
vpternlogq ymm14, ymm18, ymm16, 0x9c // chi6
vpternlogq ymm16, ymm2, ymm18, 0x9c // chi5
vpternlogq ymm9, ymm2, ymm18, 0xd2 // chi9
vpternlogq ymm28, ymm3, ymm5, 0x9c // chi10
vpternlogq ymm5, ymm13, ymm3, 0x9c // chi14
vpxorq ymm0, ymm25, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm26, ymm13, ymm3, 0xd2 // chi13
vmovdqa64 ymm2, ymm19 // move
vmovdqa64 ymm3, ymm31 // move
vmovdqa64 ymm6, ymm14 // move
vmovdqa64 ymm8, ymm27 // move
vmovdqa64 ymm13, ymm26 // move
vmovdqa64 ymm14, ymm5 // move
vmovdqa64 ymm5, ymm16 // move
vmovdqa64 ymm16, ymm1 // move
vmovdqa64 ymm1, ymm24 // move
vmovdqa64 ymm18, ymm23 // move
vmovdqa64 ymm19, ymm10 // move
vmovdqa64 ymm10, ymm28 // move
vmovdqa64 ymm23, ymm29 // move
vmovdqa64 ymm24, ymm15 // move
vmovdqa64 ymm15, ymm30 // move
cmp rax, qword ptr [rsi + 16]
jne 3b
// Store the other planes.
vmovdqa64 ymmword ptr [rdi + 160], ymm5
vmovdqa64 ymmword ptr [rdi + 192], ymm6
vmovdqa64 ymmword ptr [rdi + 224], ymm7
vmovdqa64 ymmword ptr [rdi + 256], ymm8
vmovdqa64 ymmword ptr [rdi + 288], ymm9
vmovdqa64 ymmword ptr [rdi + 320], ymm10
vmovdqa64 ymmword ptr [rdi + 352], ymm11
vmovdqa64 ymmword ptr [rdi + 384], ymm12
vmovdqa64 ymmword ptr [rdi + 416], ymm13
vmovdqa64 ymmword ptr [rdi + 448], ymm14
vmovdqa64 ymmword ptr [rdi + 480], ymm15
vmovdqa64 ymmword ptr [rdi + 512], ymm16
vmovdqa64 ymmword ptr [rdi + 544], ymm17
vmovdqa64 ymmword ptr [rdi + 576], ymm18
vmovdqa64 ymmword ptr [rdi + 608], ymm19
vmovdqa64 ymmword ptr [rdi + 640], ymm20
vmovdqa64 ymmword ptr [rdi + 672], ymm21
vmovdqa64 ymmword ptr [rdi + 704], ymm22
vmovdqa64 ymmword ptr [rdi + 736], ymm23
vmovdqa64 ymmword ptr [rdi + 768], ymm24
jmp 7f
6:
// The last round's first plane alone.
vpxorq ymm4, ymm6, ymm26 // theta6
vprolq ymm5, ymm4, 44 // rho6
vpxorq ymm1, ymm12, ymm27 // theta12
vpxorq ymm2, ymm18, ymm28 // theta18
vpxorq ymm0, ymm0, ymm25 // theta0
vpxorq ymm4, ymm24, ymm29 // theta24
vprolq ymm4, ymm4, 14 // rho24
vprolq ymm6, ymm1, 43 // rho12
vprolq ymm1, ymm2, 21 // rho18
vmovdqa64 ymm2, ymm6 // chi2
vpternlogq ymm2, ymm1, ymm4, 0xd2 // chi2
vmovdqa64 ymm3, ymm1 // chi3
vpternlogq ymm3, ymm4, ymm0, 0xd2 // chi3
vpternlogq ymm1, ymm5, ymm6, 0x9c // chi1
vpternlogq ymm6, ymm0, ymm5, 0x9c // chi0
vpternlogq ymm4, ymm0, ymm5, 0xd2 // chi4
vpxorq ymm0, ymm6, qword ptr [rdx]{{1to4}} // iota
7:
// Store the first plane.
vmovdqa64 ymmword ptr [rdi + 0], ymm0
vmovdqa64 ymmword ptr [rdi + 32], ymm1
vmovdqa64 ymmword ptr [rdi + 64], ymm2
vmovdqa64 ymmword ptr [rdi + 96], ymm3
vmovdqa64 ymmword ptr [rdi + 128], ymm4
vzeroupper
