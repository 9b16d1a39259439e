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
vmovdqa64 ymm22, ymm0 // partial0
vpternlogq ymm22, ymm5, ymm20, 0x96 // partial0
vmovdqa64 ymm14, ymm1 // partial1
vpternlogq ymm14, ymm6, ymm16, 0x96 // partial1
vpxorq ymm10, ymm7, ymm2 // partial2
vpxorq ymm11, ymm3, ymm8 // partial3
vpxorq ymm13, ymm9, ymm4 // partial4
vprolq ymm18, ymm13, 1 // turn4
vpxorq ymm12, ymm10, ymm18 // theta13
vpternlogq ymm8, ymm10, ymm18, 0x96 // theta8
vprolq ymm21, ymm10, 1 // turn2
vpternlogq ymm16, ymm22, ymm21, 0x96 // theta16
vpternlogq ymm3, ymm10, ymm18, 0x96 // theta3
vprolq ymm10, ymm14, 1 // turn1
vpternlogq ymm5, ymm13, ymm10, 0x96 // theta5
vpternlogq ymm20, ymm13, ymm10, 0x96 // theta20
vpternlogq ymm0, ymm13, ymm10, 0x96 // theta0
vpxorq ymm23, ymm13, ymm10 // theta10
vprolq ymm25, ymm23, 3 // rho10
vprolq ymm10, ymm12, 25 // rho13
vpternlogq ymm6, ymm22, ymm21, 0x96 // theta6
vprolq ymm13, ymm22, 1 // turn0
vpternlogq ymm4, ymm11, ymm13, 0x96 // theta4
vpternlogq ymm9, ymm11, ymm13, 0x96 // theta9
vpxorq ymm13, ymm11, ymm13 // theta14
vprolq ymm24, ymm13, 14 // rho24
vpxorq ymm18, ymm22, ymm21 // theta11
vprolq ymm27, ymm18, 10 // rho11
vprolq ymm26, ymm18, 2 // rho21
vpternlogq ymm1, ymm22, ymm21, 0x96 // theta1
vprolq ymm21, ymm1, 1 // rho1
vprolq ymm28, ymm9, 20 // rho9
vprolq ymm22, ymm11, 1 // turn3
vpternlogq ymm2, ymm14, ymm22, 0x96 // theta2
vpxorq ymm17, ymm14, ymm22 // theta12
vprolq ymm9, ymm17, 61 // rho22
vpternlogq ymm7, ymm14, ymm22, 0x96 // theta7
vprolq ymm19, ymm2, 62 // rho2
vprolq ymm22, ymm13, 39 // rho14
vprolq ymm30, ymm3, 28 // rho3
vprolq ymm14, ymm20, 18 // rho20
vprolq ymm20, ymm12, 21 // rho18
vmovdqa64 ymm3, ymm20 // chi3
vpternlogq ymm3, ymm24, ymm0, 0xd2 // chi3
vprolq ymm31, ymm4, 27 // rho4
vprolq ymm11, ymm13, 8 // rho19
vmovdqa64 ymm13, ymm11 // chi13
vpternlogq ymm13, ymm14, ymm21, 0xd2 // chi13
vprolq ymm18, ymm12, 56 // rho23
vprolq ymm2, ymm17, 43 // rho12
vprolq ymm1, ymm6, 44 // rho6
vmovdqa64 ymm4, ymm24 // chi4
vpternlogq ymm4, ymm0, ymm1, 0xd2 // chi4
vpternlogq ymm0, ymm1, ymm2, 0xd2 // chi0
vpternlogq ymm1, ymm2, ymm20, 0xd2 // chi1
vmovdqa64 ymm12, ymm10 // chi12
vpternlogq ymm12, ymm11, ymm14, 0xd2 // chi12
vpternlogq ymm2, ymm20, ymm24, 0xd2 // chi2
vprolq ymm24, ymm7, 6 // rho7
vpternlogq ymm11, ymm24, ymm10, 0x9c // chi11
vpternlogq ymm10, ymm21, ymm24, 0x9c // chi10
vpternlogq ymm14, ymm21, ymm24, 0xd2 // chi14
vprolq ymm21, ymm8, 55 // rho8
vmovdqa64 ymm24, ymm26 // chi24
vpternlogq ymm24, ymm19, ymm21, 0xd2 // chi24
vmovdqa64 ymm20, ymm19 // chi20
vpternlogq ymm20, ymm21, ymm22, 0xd2 // chi20
vprolq ymm23, ymm23, 41 // rho15
vpternlogq ymm21, ymm22, ymm23, 0xd2 // chi21
vpternlogq ymm22, ymm23, ymm26, 0xd2 // chi22
vpternlogq ymm23, ymm26, ymm19, 0xd2 // chi23
vprolq ymm8, ymm16, 45 // rho16
vmovdqa64 ymm6, ymm28 // chi6
vpternlogq ymm6, ymm25, ymm8, 0xd2 // chi6
vmovdqa64 ymm26, ymm1 // partial1
vpternlogq ymm26, ymm6, ymm11, 0x96 // partial1
vmovdqa64 ymm7, ymm25 // chi7
vpternlogq ymm7, ymm8, ymm9, 0xd2 // chi7
vpternlogq ymm8, ymm9, ymm30, 0xd2 // chi8
vprolq ymm16, ymm5, 36 // rho5
vmovdqa64 ymm19, ymm18 // chi19
vpternlogq ymm19, ymm31, ymm16, 0xd2 // chi19
vmovdqa64 ymm15, ymm31 // chi15
vpternlogq ymm15, ymm16, ymm27, 0xd2 // chi15
vpternlogq ymm9, ymm30, ymm28, 0xd2 // chi9
vmovdqa64 ymm29, ymm9 // partial4
vpternlogq ymm29, ymm19, ymm4, 0x96 // partial4
vpternlogq ymm29, ymm24, ymm14, 0x96 // parity4
vprolq ymm5, ymm17, 15 // rho17
vmovdqa64 ymm17, ymm27 // chi17
vpternlogq ymm17, ymm5, ymm18, 0xd2 // chi17
vpternlogq ymm18, ymm31, ymm5, 0xa6 // chi18
vpternlogq ymm16, ymm27, ymm5, 0xd2 // chi16
vpternlogq ymm26, ymm21, ymm16, 0x96 // parity1
vmovdqa64 ymm27, ymm17 // partial2
vpternlogq ymm27, ymm22, ymm7, 0x96 // partial2
vpternlogq ymm27, ymm2, ymm12, 0x96 // parity2
vpxorq ymm0, ymm0, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm30, ymm28, ymm25, 0xd2 // chi5
vmovdqa64 ymm25, ymm0 // partial0
vpternlogq ymm25, ymm30, ymm10, 0x96 // partial0
vpternlogq ymm25, ymm15, ymm20, 0x96 // parity0
vmovdqa64 ymm28, ymm23 // partial3
vpternlogq ymm28, ymm13, ymm3, 0x96 // partial3
vpternlogq ymm28, ymm8, ymm18, 0x96 // parity3
vmovdqa64 ymm5, ymm30 // move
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
vmovdqa64 ymm26, ymm0 // partial0
vpternlogq ymm26, ymm5, ymm10, 0x96 // partial0
vpternlogq ymm26, ymm15, ymm20, 0x96 // parity0
vmovdqa64 ymm29, ymm1 // partial1
vpternlogq ymm29, ymm6, ymm11, 0x96 // partial1
vpternlogq ymm29, ymm21, ymm16, 0x96 // parity1
vmovdqa64 ymm27, ymm17 // partial2
vpternlogq ymm27, ymm22, ymm7, 0x96 // partial2
vpternlogq ymm27, ymm2, ymm12, 0x96 // parity2
vmovdqa64 ymm30, ymm23 // partial3
vpternlogq ymm30, ymm13, ymm3, 0x96 // partial3
vpternlogq ymm30, ymm8, ymm18, 0x96 // parity3
vmovdqa64 ymm28, ymm9 // partial4
vpternlogq ymm28, ymm19, ymm4, 0x96 // partial4
vpternlogq ymm28, ymm24, ymm14, 0x96 // parity4
vprolq ymm25, ymm28, 1 // turn4
vpternlogq ymm13, ymm27, ymm25, 0x96 // theta13
vpternlogq ymm23, ymm27, ymm25, 0x96 // theta23
vpternlogq ymm8, ymm27, ymm25, 0x96 // theta8
vpternlogq ymm18, ymm27, ymm25, 0x96 // theta18
vprolq ymm31, ymm27, 1 // turn2
vpternlogq ymm16, ymm26, ymm31, 0x96 // theta16
vpternlogq ymm21, ymm26, ymm31, 0x96 // theta21
vpternlogq ymm3, ymm27, ymm25, 0x96 // theta3
vprolq ymm27, ymm29, 1 // turn1
vpternlogq ymm5, ymm28, ymm27, 0x96 // theta5
vpternlogq ymm20, ymm28, ymm27, 0x96 // theta20
vpternlogq ymm15, ymm28, ymm27, 0x96 // theta15
vpternlogq ymm0, ymm28, ymm27, 0x96 // theta0
vpternlogq ymm10, ymm28, ymm27, 0x96 // theta10
vprolq ymm28, ymm10, 3 // rho10
vprolq ymm10, ymm13, 25 // rho13
vpternlogq ymm6, ymm26, ymm31, 0x96 // theta6
vprolq ymm13, ymm26, 1 // turn0
vpternlogq ymm4, ymm30, ymm13, 0x96 // theta4
vpternlogq ymm9, ymm30, ymm13, 0x96 // theta9
vpternlogq ymm19, ymm30, ymm13, 0x96 // theta19
vpternlogq ymm14, ymm30, ymm13, 0x96 // theta14
vpternlogq ymm24, ymm30, ymm13, 0x96 // theta24
vprolq ymm24, ymm24, 14 // rho24
vprolq ymm27, ymm21, 2 // rho21
vpternlogq ymm11, ymm26, ymm31, 0x96 // theta11
vprolq ymm25, ymm11, 10 // rho11
vpternlogq ymm1, ymm26, ymm31, 0x96 // theta1
vprolq ymm21, ymm1, 1 // rho1
vprolq ymm31, ymm9, 20 // rho9
vprolq ymm11, ymm30, 1 // turn3
vpternlogq ymm17, ymm29, ymm11, 0x96 // theta17
vpternlogq ymm22, ymm29, ymm11, 0x96 // theta22
vprolq ymm9, ymm22, 61 // rho22
vpternlogq ymm2, ymm29, ymm11, 0x96 // theta2
vpternlogq ymm12, ymm29, ymm11, 0x96 // theta12
vpternlogq ymm7, ymm29, ymm11, 0x96 // theta7
vprolq ymm26, ymm2, 62 // rho2
vprolq ymm22, ymm14, 39 // rho14
vprolq ymm30, ymm3, 28 // rho3
vprolq ymm14, ymm20, 18 // rho20
vprolq ymm20, ymm18, 21 // rho18
vmovdqa64 ymm3, ymm20 // chi3
vpternlogq ymm3, ymm24, ymm0, 0xd2 // chi3
vprolq ymm29, ymm4, 27 // rho4
vprolq ymm11, ymm19, 8 // rho19
vmovdqa64 ymm13, ymm11 // chi13
vpternlogq ymm13, ymm14, ymm21, 0xd2 // chi13
vprolq ymm18, ymm23, 56 // rho23
vprolq ymm2, ymm12, 43 // rho12
vprolq ymm1, ymm6, 44 // rho6
vmovdqa64 ymm4, ymm24 // chi4
vpternlogq ymm4, ymm0, ymm1, 0xd2 // chi4
vpternlogq ymm0, ymm1, ymm2, 0xd2 // chi0
vpternlogq ymm1, ymm2, ymm20, 0xd2 // chi1
vmovdqa64 ymm12, ymm10 // chi12
vpternlogq ymm12, ymm11, ymm14, 0xd2 // chi12
vpternlogq ymm2, ymm20, ymm24, 0xd2 // chi2
vprolq ymm24, ymm7, 6 // rho7
vpternlogq ymm11, ymm24, ymm10, 0x9c // chi11
vpternlogq ymm10, ymm21, ymm24, 0x9c // chi10
vpternlogq ymm14, ymm21, ymm24, 0xd2 // chi14
vprolq ymm21, ymm8, 55 // rho8
vmovdqa64 ymm24, ymm27 // chi24
vpternlogq ymm24, ymm26, ymm21, 0xd2 // chi24
vmovdqa64 ymm20, ymm26 // chi20
vpternlogq ymm20, ymm21, ymm22, 0xd2 // chi20
vprolq ymm23, ymm15, 41 // rho15
vpternlogq ymm21, ymm22, ymm23, 0xd2 // chi21
vpternlogq ymm22, ymm23, ymm27, 0xd2 // chi22
vpternlogq ymm23, ymm27, ymm26, 0xd2 // chi23
vprolq ymm8, ymm16, 45 // rho16
vmovdqa64 ymm6, ymm31 // chi6
vpternlogq ymm6, ymm28, ymm8, 0xd2 // chi6
vmovdqa64 ymm26, ymm1 // partial1
vpternlogq ymm26, ymm6, ymm11, 0x96 // partial1
vmovdqa64 ymm7, ymm28 // chi7
vpternlogq ymm7, ymm8, ymm9, 0xd2 // chi7
vpternlogq ymm8, ymm9, ymm30, 0xd2 // chi8
vprolq ymm16, ymm5, 36 // rho5
vmovdqa64 ymm19, ymm18 // chi19
vpternlogq ymm19, ymm29, ymm16, 0xd2 // chi19
vmovdqa64 ymm15, ymm29 // chi15
vpternlogq ymm15, ymm16, ymm25, 0xd2 // chi15
vpternlogq ymm9, ymm30, ymm31, 0xd2 // chi9
vmovdqa64 ymm5, ymm9 // partial4
vpternlogq ymm5, ymm19, ymm4, 0x96 // partial4
vpternlogq ymm5, ymm24, ymm14, 0x96 // parity4
vprolq ymm27, ymm17, 15 // rho17
vmovdqa64 ymm17, ymm25 // chi17
vpternlogq ymm17, ymm27, ymm18, 0xd2 // chi17
vpternlogq ymm18, ymm29, ymm27, 0xa6 // chi18
vpternlogq ymm16, ymm25, ymm27, 0xd2 // chi16
vpternlogq ymm26, ymm21, ymm16, 0x96 // parity1
vmovdqa64 ymm27, ymm17 // partial2
vpternlogq ymm27, ymm22, ymm7, 0x96 // partial2
vpternlogq ymm27, ymm2, ymm12, 0x96 // parity2
vpxorq ymm0, ymm0, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm30, ymm31, ymm28, 0xd2 // chi5
vmovdqa64 ymm25, ymm0 // partial0
vpternlogq ymm25, ymm30, ymm10, 0x96 // partial0
vpternlogq ymm25, ymm15, ymm20, 0x96 // parity0
vmovdqa64 ymm28, ymm23 // partial3
vpternlogq ymm28, ymm13, ymm3, 0x96 // partial3
vpternlogq ymm28, ymm8, ymm18, 0x96 // parity3
vmovdqa64 ymm29, ymm5 // move
vmovdqa64 ymm5, ymm30 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vprolq ymm30, ymm29, 1 // turn4
vpternlogq ymm13, ymm27, ymm30, 0x96 // theta13
vpternlogq ymm23, ymm27, ymm30, 0x96 // theta23
vpternlogq ymm8, ymm27, ymm30, 0x96 // theta8
vpternlogq ymm18, ymm27, ymm30, 0x96 // theta18
vprolq ymm31, ymm27, 1 // turn2
vpternlogq ymm16, ymm25, ymm31, 0x96 // theta16
vpternlogq ymm21, ymm25, ymm31, 0x96 // theta21
vpternlogq ymm3, ymm27, ymm30, 0x96 // theta3
vprolq ymm27, ymm26, 1 // turn1
vpternlogq ymm5, ymm29, ymm27, 0x96 // theta5
vpternlogq ymm20, ymm29, ymm27, 0x96 // theta20
vpternlogq ymm15, ymm29, ymm27, 0x96 // theta15
vpternlogq ymm0, ymm29, ymm27, 0x96 // theta0
vpternlogq ymm10, ymm29, ymm27, 0x96 // theta10
vprolq ymm10, ymm10, 3 // rho10
vprolq ymm30, ymm13, 25 // rho13
vpternlogq ymm6, ymm25, ymm31, 0x96 // theta6
vprolq ymm29, ymm25, 1 // turn0
vpternlogq ymm4, ymm28, ymm29, 0x96 // theta4
vpternlogq ymm9, ymm28, ymm29, 0x96 // theta9
vpternlogq ymm19, ymm28, ymm29, 0x96 // theta19
vpternlogq ymm14, ymm28, ymm29, 0x96 // theta14
vpternlogq ymm24, ymm28, ymm29, 0x96 // theta24
vprolq ymm24, ymm24, 14 // rho24
vprolq ymm21, ymm21, 2 // rho21
vpternlogq ymm11, ymm25, ymm31, 0x96 // theta11
vprolq ymm11, ymm11, 10 // rho11
vpternlogq ymm1, ymm25, ymm31, 0x96 // theta1
vprolq ymm31, ymm1, 1 // rho1
vprolq ymm9, ymm9, 20 // rho9
vprolq ymm29, ymm28, 1 // turn3
vpternlogq ymm17, ymm26, ymm29, 0x96 // theta17
vpternlogq ymm22, ymm26, ymm29, 0x96 // theta22
vprolq ymm22, ymm22, 61 // rho22
vpternlogq ymm2, ymm26, ymm29, 0x96 // theta2
vpternlogq ymm12, ymm26, ymm29, 0x96 // theta12
vpternlogq ymm7, ymm26, ymm29, 0x96 // theta7
vprolq ymm2, ymm2, 62 // rho2
vprolq ymm14, ymm14, 39 // rho14
vprolq ymm29, ymm3, 28 // rho3
vprolq ymm3, ymm20, 18 // rho20
vprolq ymm18, ymm18, 21 // rho18
vmovdqa64 ymm20, ymm18 // chi3
vpternlogq ymm20, ymm24, ymm0, 0xd2 // chi3
vprolq ymm4, ymm4, 27 // rho4
vprolq ymm28, ymm19, 8 // rho19
vmovdqa64 ymm19, ymm28 // chi13
vpternlogq ymm19, ymm3, ymm31, 0xd2 // chi13
vprolq ymm23, ymm23, 56 // rho23
vprolq ymm12, ymm12, 43 // rho12
vprolq ymm6, ymm6, 44 // rho6
vmovdqa64 ymm27, ymm24 // chi4
vpternlogq ymm27, ymm0, ymm6, 0xd2 // chi4
vpternlogq ymm0, ymm6, ymm12, 0xd2 // chi0
vpternlogq ymm6, ymm12, ymm18, 0xd2 // chi1
vmovdqa64 ymm1, ymm30 // chi12
vpternlogq ymm1, ymm28, ymm3, 0xd2 // chi12
vpternlogq ymm12, ymm18, ymm24, 0xd2 // chi2
vprolq ymm18, ymm7, 6 // rho7
vpternlogq ymm28, ymm18, ymm30, 0x9c // chi11
vpternlogq ymm30, ymm31, ymm18, 0x9c // chi10
vpternlogq ymm3, ymm31, ymm18, 0xd2 // chi14
vprolq ymm18, ymm8, 55 // rho8
vmovdqa64 ymm7, ymm21 // chi24
vpternlogq ymm7, ymm2, ymm18, 0xd2 // chi24
vmovdqa64 ymm24, ymm2 // chi20
vpternlogq ymm24, ymm18, ymm14, 0xd2 // chi20
vprolq ymm8, ymm15, 41 // rho15
vpternlogq ymm18, ymm14, ymm8, 0xd2 // chi21
vpternlogq ymm14, ymm8, ymm21, 0xd2 // chi22
vpternlogq ymm8, ymm21, ymm2, 0xd2 // chi23
vprolq ymm21, ymm16, 45 // rho16
vmovdqa64 ymm31, ymm9 // chi6
vpternlogq ymm31, ymm10, ymm21, 0xd2 // chi6
vmovdqa64 ymm2, ymm6 // partial1
vpternlogq ymm2, ymm31, ymm28, 0x96 // partial1
vmovdqa64 ymm16, ymm10 // chi7
vpternlogq ymm16, ymm21, ymm22, 0xd2 // chi7
vpternlogq ymm21, ymm22, ymm29, 0xd2 // chi8
vprolq ymm15, ymm5, 36 // rho5
vmovdqa64 ymm13, ymm23 // chi19
vpternlogq ymm13, ymm4, ymm15, 0xd2 // chi19
vmovdqa64 ymm26, ymm4 // chi15
vpternlogq ymm26, ymm15, ymm11, 0xd2 // chi15
vpternlogq ymm22, ymm29, ymm9, 0xd2 // chi9
vmovdqa64 ymm5, ymm22 // partial4
vpternlogq ymm5, ymm13, ymm27, 0x96 // partial4
vpternlogq ymm5, ymm7, ymm3, 0x96 // parity4
vprolq ymm17, ymm17, 15 // rho17
vmovdqa64 ymm25, ymm11 // chi17
vpternlogq ymm25, ymm17, ymm23, 0xd2 // chi17
vpternlogq ymm23, ymm4, ymm17, 0xa6 // chi18
vpternlogq ymm15, ymm11, ymm17, 0xd2 // chi16
vpternlogq ymm2, ymm18, ymm15, 0x96 // parity1
vmovdqa64 ymm11, ymm25 // partial2
vpternlogq ymm11, ymm14, ymm16, 0x96 // partial2
vpternlogq ymm11, ymm12, ymm1, 0x96 // parity2
vpxorq ymm0, ymm0, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm29, ymm9, ymm10, 0xd2 // chi5
vmovdqa64 ymm9, ymm0 // partial0
vpternlogq ymm9, ymm29, ymm30, 0x96 // partial0
vpternlogq ymm9, ymm26, ymm24, 0x96 // parity0
vmovdqa64 ymm4, ymm8 // partial3
vpternlogq ymm4, ymm19, ymm20, 0x96 // partial3
vpternlogq ymm4, ymm21, ymm23, 0x96 // parity3
vprolq ymm10, ymm5, 1 // turn4
vpternlogq ymm19, ymm11, ymm10, 0x96 // theta13
vpternlogq ymm8, ymm11, ymm10, 0x96 // theta23
vpternlogq ymm21, ymm11, ymm10, 0x96 // theta8
vpternlogq ymm23, ymm11, ymm10, 0x96 // theta18
vprolq ymm17, ymm11, 1 // turn2
vpternlogq ymm15, ymm9, ymm17, 0x96 // theta16
vpternlogq ymm18, ymm9, ymm17, 0x96 // theta21
vpternlogq ymm20, ymm11, ymm10, 0x96 // theta3
vprolq ymm10, ymm2, 1 // turn1
vpternlogq ymm29, ymm5, ymm10, 0x96 // theta5
vpternlogq ymm24, ymm5, ymm10, 0x96 // theta20
vpternlogq ymm26, ymm5, ymm10, 0x96 // theta15
vpternlogq ymm0, ymm5, ymm10, 0x96 // theta0
vpternlogq ymm30, ymm5, ymm10, 0x96 // theta10
vprolq ymm30, ymm30, 3 // rho10
vprolq ymm10, ymm19, 25 // rho13
vpternlogq ymm31, ymm9, ymm17, 0x96 // theta6
vprolq ymm5, ymm9, 1 // turn0
vpternlogq ymm27, ymm4, ymm5, 0x96 // theta4
vpternlogq ymm22, ymm4, ymm5, 0x96 // theta9
vpternlogq ymm13, ymm4, ymm5, 0x96 // theta19
vpternlogq ymm3, ymm4, ymm5, 0x96 // theta14
vpternlogq ymm7, ymm4, ymm5, 0x96 // theta24
vprolq ymm19, ymm7, 14 // rho24
vprolq ymm7, ymm18, 2 // rho21
vpternlogq ymm28, ymm9, ymm17, 0x96 // theta11
vprolq ymm28, ymm28, 10 // rho11
vpternlogq ymm6, ymm9, ymm17, 0x96 // theta1
vprolq ymm6, ymm6, 1 // rho1
vprolq ymm17, ymm22, 20 // rho9
vprolq ymm22, ymm4, 1 // turn3
vpternlogq ymm25, ymm2, ymm22, 0x96 // theta17
vpternlogq ymm14, ymm2, ymm22, 0x96 // theta22
vprolq ymm9, ymm14, 61 // rho22
vpternlogq ymm12, ymm2, ymm22, 0x96 // theta2
vpternlogq ymm1, ymm2, ymm22, 0x96 // theta12
vpternlogq ymm16, ymm2, ymm22, 0x96 // theta7
vprolq ymm12, ymm12, 62 // rho2
vprolq ymm22, ymm3, 39 // rho14
vprolq ymm5, ymm20, 28 // rho3
vprolq ymm14, ymm24, 18 // rho20
vprolq ymm24, ymm23, 21 // rho18
vmovdqa64 ymm3, ymm24 // chi3
vpternlogq ymm3, ymm19, ymm0, 0xd2 // chi3
vprolq ymm27, ymm27, 27 // rho4
vprolq ymm11, ymm13, 8 // rho19
vmovdqa64 ymm13, ymm11 // chi13
vpternlogq ymm13, ymm14, ymm6, 0xd2 // chi13
vprolq ymm18, ymm8, 56 // rho23
vprolq ymm2, ymm1, 43 // rho12
vprolq ymm1, ymm31, 44 // rho6
vmovdqa64 ymm4, ymm19 // chi4
vpternlogq ymm4, ymm0, ymm1, 0xd2 // chi4
vpternlogq ymm0, ymm1, ymm2, 0xd2 // chi0
vpternlogq ymm1, ymm2, ymm24, 0xd2 // chi1
vmovdqa64 ymm31, ymm10 // chi12
vpternlogq ymm31, ymm11, ymm14, 0xd2 // chi12
vpternlogq ymm2, ymm24, ymm19, 0xd2 // chi2
vprolq ymm24, ymm16, 6 // rho7
vpternlogq ymm11, ymm24, ymm10, 0x9c // chi11
vpternlogq ymm10, ymm6, ymm24, 0x9c // chi10
vpternlogq ymm14, ymm6, ymm24, 0xd2 // chi14
vprolq ymm21, ymm21, 55 // rho8
vmovdqa64 ymm24, ymm7 // chi24
vpternlogq ymm24, ymm12, ymm21, 0xd2 // chi24
vmovdqa64 ymm20, ymm12 // chi20
vpternlogq ymm20, ymm21, ymm22, 0xd2 // chi20
vprolq ymm23, ymm26, 41 // rho15
vpternlogq ymm21, ymm22, ymm23, 0xd2 // chi21
vpternlogq ymm22, ymm23, ymm7, 0xd2 // chi22
vpternlogq ymm23, ymm7, ymm12, 0xd2 // chi23
vprolq ymm8, ymm15, 45 // rho16
vmovdqa64 ymm6, ymm17 // chi6
vpternlogq ymm6, ymm30, ymm8, 0xd2 // chi6
vmovdqa64 ymm26, ymm1 // partial1
vpternlogq ymm26, ymm6, ymm11, 0x96 // partial1
vmovdqa64 ymm7, ymm30 // chi7
vpternlogq ymm7, ymm8, ymm9, 0xd2 // chi7
vpternlogq ymm8, ymm9, ymm5, 0xd2 // chi8
vprolq ymm16, ymm29, 36 // rho5
vmovdqa64 ymm19, ymm18 // chi19
vpternlogq ymm19, ymm27, ymm16, 0xd2 // chi19
vmovdqa64 ymm15, ymm27 // chi15
vpternlogq ymm15, ymm16, ymm28, 0xd2 // chi15
vpternlogq ymm9, ymm5, ymm17, 0xd2 // chi9
vmovdqa64 ymm29, ymm9 // partial4
vpternlogq ymm29, ymm19, ymm4, 0x96 // partial4
vpternlogq ymm29, ymm24, ymm14, 0x96 // parity4
vprolq ymm25, ymm25, 15 // rho17
vmovdqa64 ymm12, ymm28 // chi17
vpternlogq ymm12, ymm25, ymm18, 0xd2 // chi17
vpternlogq ymm18, ymm27, ymm25, 0xa6 // chi18
vpternlogq ymm16, ymm28, ymm25, 0xd2 // chi16
vpternlogq ymm26, ymm21, ymm16, 0x96 // parity1
vmovdqa64 ymm27, ymm12 // partial2
vpternlogq ymm27, ymm22, ymm7, 0x96 // partial2
vpternlogq ymm27, ymm2, ymm31, 0x96 // parity2
vpxorq ymm0, ymm0, qword ptr [rdx + 8]{{1to4}} // iota
vpternlogq ymm5, ymm17, ymm30, 0xd2 // chi5
vmovdqa64 ymm25, ymm0 // partial0
vpternlogq ymm25, ymm5, ymm10, 0x96 // partial0
vpternlogq ymm25, ymm15, ymm20, 0x96 // parity0
vmovdqa64 ymm28, ymm23 // partial3
vpternlogq ymm28, ymm13, ymm3, 0x96 // partial3
vpternlogq ymm28, ymm8, ymm18, 0x96 // parity3
vmovdqa64 ymm17, ymm12 // move
vmovdqa64 ymm12, ymm31 // move
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vprolq ymm30, ymm29, 1 // turn4
vpternlogq ymm13, ymm27, ymm30, 0x96 // theta13
vpternlogq ymm23, ymm27, ymm30, 0x96 // theta23
vpternlogq ymm8, ymm27, ymm30, 0x96 // theta8
vpternlogq ymm18, ymm27, ymm30, 0x96 // theta18
vprolq ymm31, ymm27, 1 // turn2
vpternlogq ymm16, ymm25, ymm31, 0x96 // theta16
vpternlogq ymm21, ymm25, ymm31, 0x96 // theta21
vpternlogq ymm3, ymm27, ymm30, 0x96 // theta3
vprolq ymm27, ymm26, 1 // turn1
vpternlogq ymm5, ymm29, ymm27, 0x96 // theta5
vpternlogq ymm20, ymm29, ymm27, 0x96 // theta20
vpternlogq ymm15, ymm29, ymm27, 0x96 // theta15
vpternlogq ymm0, ymm29, ymm27, 0x96 // theta0
vpternlogq ymm10, ymm29, ymm27, 0x96 // theta10
vprolq ymm27, ymm10, 3 // rho10
vprolq ymm10, ymm13, 25 // rho13
vpternlogq ymm6, ymm25, ymm31, 0x96 // theta6
vprolq ymm13, ymm25, 1 // turn0
vpternlogq ymm4, ymm28, ymm13, 0x96 // theta4
vpternlogq ymm9, ymm28, ymm13, 0x96 // theta9
vpternlogq ymm19, ymm28, ymm13, 0x96 // theta19
vpternlogq ymm14, ymm28, ymm13, 0x96 // theta14
vpternlogq ymm24, ymm28, ymm13, 0x96 // theta24
vprolq ymm24, ymm24, 14 // rho24
vprolq ymm29, ymm21, 2 // rho21
vpternlogq ymm11, ymm25, ymm31, 0x96 // theta11
vprolq ymm30, ymm11, 10 // rho11
vpternlogq ymm1, ymm25, ymm31, 0x96 // theta1
vprolq ymm21, ymm1, 1 // rho1
vprolq ymm25, ymm9, 20 // rho9
vprolq ymm11, ymm28, 1 // turn3
vpternlogq ymm17, ymm26, ymm11, 0x96 // theta17
vpternlogq ymm22, ymm26, ymm11, 0x96 // theta22
vprolq ymm9, ymm22, 61 // rho22
vpternlogq ymm2, ymm26, ymm11, 0x96 // theta2
vpternlogq ymm12, ymm26, ymm11, 0x96 // theta12
vpternlogq ymm7, ymm26, ymm11, 0x96 // theta7
vprolq ymm26, ymm2, 62 // rho2
vprolq ymm22, ymm14, 39 // rho14
vprolq ymm28, ymm3, 28 // rho3
vprolq ymm14, ymm20, 18 // rho20
vprolq ymm20, ymm18, 21 // rho18
vmovdqa64 ymm3, ymm20 // chi3
vpternlogq ymm3, ymm24, ymm0, 0xd2 // chi3
vprolq ymm31, ymm4, 27 // rho4
vprolq ymm11, ymm19, 8 // rho19
vmovdqa64 ymm13, ymm11 // chi13
vpternlogq ymm13, ymm14, ymm21, 0xd2 // chi13
vprolq ymm18, ymm23, 56 // rho23
vprolq ymm2, ymm12, 43 // rho12
vprolq ymm1, ymm6, 44 // rho6
vmovdqa64 ymm4, ymm24 // chi4
vpternlogq ymm4, ymm0, ymm1, 0xd2 // chi4
vpternlogq ymm0, ymm1, ymm2, 0xd2 // chi0
vpternlogq ymm1, ymm2, ymm20, 0xd2 // chi1
vmovdqa64 ymm12, ymm10 // chi12
vpternlogq ymm12, ymm11, ymm14, 0xd2 // chi12
vpternlogq ymm2, ymm20, ymm24, 0xd2 // chi2
vprolq ymm24, ymm7, 6 // rho7
vpternlogq ymm11, ymm24, ymm10, 0x9c // chi11
vpternlogq ymm10, ymm21, ymm24, 0x9c // chi10
vpternlogq ymm14, ymm21, ymm24, 0xd2 // chi14
vprolq ymm21, ymm8, 55 // rho8
vmovdqa64 ymm24, ymm29 // chi24
vpternlogq ymm24, ymm26, ymm21, 0xd2 // chi24
vmovdqa64 ymm20, ymm26 // chi20
vpternlogq ymm20, ymm21, ymm22, 0xd2 // chi20
vprolq ymm23, ymm15, 41 // rho15
vpternlogq ymm21, ymm22, ymm23, 0xd2 // chi21
vpternlogq ymm22, ymm23, ymm29, 0xd2 // chi22
vpternlogq ymm23, ymm29, ymm26, 0xd2 // chi23
vprolq ymm8, ymm16, 45 // rho16
vmovdqa64 ymm6, ymm25 // chi6
vpternlogq ymm6, ymm27, ymm8, 0xd2 // chi6
vmovdqa64 ymm7, ymm27 // chi7
vpternlogq ymm7, ymm8, ymm9, 0xd2 // chi7
vpternlogq ymm8, ymm9, ymm28, 0xd2 // chi8
vprolq ymm16, ymm5, 36 // rho5
vmovdqa64 ymm19, ymm18 // chi19
vpternlogq ymm19, ymm31, ymm16, 0xd2 // chi19
vmovdqa64 ymm15, ymm31 // chi15
vpternlogq ymm15, ymm16, ymm30, 0xd2 // chi15
vpternlogq ymm9, ymm28, ymm25, 0xd2 // chi9
vprolq ymm26, ymm17, 15 // rho17
vmovdqa64 ymm17, ymm30 // chi17
vpternlogq ymm17, ymm26, ymm18, 0xd2 // chi17
vpternlogq ymm18, ymm31, ymm26, 0xa6 // chi18
vpternlogq ymm16, ymm30, ymm26, 0xd2 // chi16
vpxorq ymm0, ymm0, qword ptr [rdx]{{1to4}} // iota
vpternlogq ymm28, ymm25, ymm27, 0xd2 // chi5
vmovdqa64 ymm5, ymm28 // move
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
vprolq ymm3, ymm29, 1 // turn4
vpternlogq ymm18, ymm27, ymm3, 0x96 // theta18
vprolq ymm3, ymm27, 1 // turn2
vprolq ymm2, ymm26, 1 // turn1
vpternlogq ymm0, ymm29, ymm2, 0x96 // theta0
vpternlogq ymm6, ymm25, ymm3, 0x96 // theta6
vprolq ymm3, ymm25, 1 // turn0
vpternlogq ymm24, ymm28, ymm3, 0x96 // theta24
vprolq ymm5, ymm24, 14 // rho24
vprolq ymm3, ymm28, 1 // turn3
vpternlogq ymm12, ymm26, ymm3, 0x96 // theta12
vprolq ymm7, ymm18, 21 // rho18
vmovdqa64 ymm3, ymm7 // chi3
vpternlogq ymm3, ymm5, ymm0, 0xd2 // chi3
vprolq ymm2, ymm12, 43 // rho12
vprolq ymm1, ymm6, 44 // rho6
vmovdqa64 ymm4, ymm5 // chi4
vpternlogq ymm4, ymm0, ymm1, 0xd2 // chi4
vpternlogq ymm0, ymm1, ymm2, 0xd2 // chi0
vpternlogq ymm1, ymm2, ymm7, 0xd2 // chi1
vpternlogq ymm2, ymm7, ymm5, 0xd2 // chi2
vpxorq ymm0, ymm0, qword ptr [rdx]{{1to4}} // iota
7:
// Store the first plane.
vmovdqa64 ymmword ptr [rdi + 0], ymm0
vmovdqa64 ymmword ptr [rdi + 32], ymm1
vmovdqa64 ymmword ptr [rdi + 64], ymm2
vmovdqa64 ymmword ptr [rdi + 96], ymm3
vmovdqa64 ymmword ptr [rdi + 128], ymm4
vzeroupper
