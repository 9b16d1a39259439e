// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 24], 2
jz 9f
// Load a short block.
vmovq xmm0, qword ptr [rdi + 0]
vmovq xmm1, qword ptr [rdi + 8]
vmovq xmm2, qword ptr [rdi + 16]
vmovq xmm3, qword ptr [rdi + 24]
vmovq xmm4, qword ptr [rdi + 32]
vmovq xmm5, qword ptr [rdi + 40]
vmovq xmm6, qword ptr [rdi + 48]
vmovq xmm7, qword ptr [rdi + 56]
vmovq xmm8, qword ptr [rdi + 64]
vmovq xmm9, qword ptr [rdi + 72]
vmovq xmm16, qword ptr [rdi + 128]
vmovq xmm20, qword ptr [rdi + 160]
// Its first round.
mov rdx, qword ptr [rsi]
vmovdqa64 xmm22, xmm0 // partial0
vpternlogq xmm22, xmm5, xmm20, 0x96 // partial0
vmovdqa64 xmm14, xmm1 // partial1
vpternlogq xmm14, xmm6, xmm16, 0x96 // partial1
vpxorq xmm10, xmm7, xmm2 // partial2
vpxorq xmm11, xmm3, xmm8 // partial3
vpxorq xmm13, xmm9, xmm4 // partial4
vprolq xmm18, xmm13, 1 // turn4
vpxorq xmm12, xmm10, xmm18 // theta13
vpternlogq xmm8, xmm10, xmm18, 0x96 // theta8
vprolq xmm21, xmm10, 1 // turn2
vpternlogq xmm16, xmm22, xmm21, 0x96 // theta16
vpternlogq xmm3, xmm10, xmm18, 0x96 // theta3
vprolq xmm10, xmm14, 1 // turn1
vpternlogq xmm5, xmm13, xmm10, 0x96 // theta5
vpternlogq xmm20, xmm13, xmm10, 0x96 // theta20
vpternlogq xmm0, xmm13, xmm10, 0x96 // theta0
vpxorq xmm23, xmm13, xmm10 // theta10
vprolq xmm25, xmm23, 3 // rho10
vprolq xmm10, xmm12, 25 // rho13
vpternlogq xmm6, xmm22, xmm21, 0x96 // theta6
vprolq xmm13, xmm22, 1 // turn0
vpternlogq xmm4, xmm11, xmm13, 0x96 // theta4
vpternlogq xmm9, xmm11, xmm13, 0x96 // theta9
vpxorq xmm13, xmm11, xmm13 // theta14
vprolq xmm24, xmm13, 14 // rho24
vpxorq xmm18, xmm22, xmm21 // theta11
vprolq xmm27, xmm18, 10 // rho11
vprolq xmm26, xmm18, 2 // rho21
vpternlogq xmm1, xmm22, xmm21, 0x96 // theta1
vprolq xmm21, xmm1, 1 // rho1
vprolq xmm28, xmm9, 20 // rho9
vprolq xmm22, xmm11, 1 // turn3
vpternlogq xmm2, xmm14, xmm22, 0x96 // theta2
vpxorq xmm17, xmm14, xmm22 // theta12
vprolq xmm9, xmm17, 61 // rho22
vpternlogq xmm7, xmm14, xmm22, 0x96 // theta7
vprolq xmm19, xmm2, 62 // rho2
vprolq xmm22, xmm13, 39 // rho14
vprolq xmm30, xmm3, 28 // rho3
vprolq xmm14, xmm20, 18 // rho20
vprolq xmm20, xmm12, 21 // rho18
vmovdqa64 xmm3, xmm20 // chi3
vpternlogq xmm3, xmm24, xmm0, 0xd2 // chi3
vprolq xmm31, xmm4, 27 // rho4
vprolq xmm11, xmm13, 8 // rho19
vmovdqa64 xmm13, xmm11 // chi13
vpternlogq xmm13, xmm14, xmm21, 0xd2 // chi13
vprolq xmm18, xmm12, 56 // rho23
vprolq xmm2, xmm17, 43 // rho12
vprolq xmm1, xmm6, 44 // rho6
vmovdqa64 xmm4, xmm24 // chi4
vpternlogq xmm4, xmm0, xmm1, 0xd2 // chi4
vpternlogq xmm0, xmm1, xmm2, 0xd2 // chi0
vpternlogq xmm1, xmm2, xmm20, 0xd2 // chi1
vmovdqa64 xmm12, xmm10 // chi12
vpternlogq xmm12, xmm11, xmm14, 0xd2 // chi12
vpternlogq xmm2, xmm20, xmm24, 0xd2 // chi2
vprolq xmm24, xmm7, 6 // rho7
vpternlogq xmm11, xmm24, xmm10, 0x9c // chi11
vpternlogq xmm10, xmm21, xmm24, 0x9c // chi10
vpternlogq xmm14, xmm21, xmm24, 0xd2 // chi14
vprolq xmm21, xmm8, 55 // rho8
vmovdqa64 xmm24, xmm26 // chi24
vpternlogq xmm24, xmm19, xmm21, 0xd2 // chi24
vmovdqa64 xmm20, xmm19 // chi20
vpternlogq xmm20, xmm21, xmm22, 0xd2 // chi20
vprolq xmm23, xmm23, 41 // rho15
vpternlogq xmm21, xmm22, xmm23, 0xd2 // chi21
vpternlogq xmm22, xmm23, xmm26, 0xd2 // chi22
vpternlogq xmm23, xmm26, xmm19, 0xd2 // chi23
vprolq xmm8, xmm16, 45 // rho16
vmovdqa64 xmm6, xmm28 // chi6
vpternlogq xmm6, xmm25, xmm8, 0xd2 // chi6
vmovdqa64 xmm26, xmm1 // partial1
vpternlogq xmm26, xmm6, xmm11, 0x96 // partial1
vmovdqa64 xmm7, xmm25 // chi7
vpternlogq xmm7, xmm8, xmm9, 0xd2 // chi7
vpternlogq xmm8, xmm9, xmm30, 0xd2 // chi8
vprolq xmm16, xmm5, 36 // rho5
vmovdqa64 xmm19, xmm18 // chi19
vpternlogq xmm19, xmm31, xmm16, 0xd2 // chi19
vmovdqa64 xmm15, xmm31 // chi15
vpternlogq xmm15, xmm16, xmm27, 0xd2 // chi15
vpternlogq xmm9, xmm30, xmm28, 0xd2 // chi9
vmovdqa64 xmm29, xmm9 // partial4
vpternlogq xmm29, xmm19, xmm4, 0x96 // partial4
vpternlogq xmm29, xmm24, xmm14, 0x96 // parity4
vprolq xmm5, xmm17, 15 // rho17
vmovdqa64 xmm17, xmm27 // chi17
vpternlogq xmm17, xmm5, xmm18, 0xd2 // chi17
vpternlogq xmm18, xmm31, xmm5, 0xa6 // chi18
vpternlogq xmm16, xmm27, xmm5, 0xd2 // chi16
vpternlogq xmm26, xmm21, xmm16, 0x96 // parity1
vmovdqa64 xmm27, xmm17 // partial2
vpternlogq xmm27, xmm22, xmm7, 0x96 // partial2
vpternlogq xmm27, xmm2, xmm12, 0x96 // parity2
vpxorq xmm0, xmm0, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm30, xmm28, xmm25, 0xd2 // chi5
vmovdqa64 xmm25, xmm0 // partial0
vpternlogq xmm25, xmm30, xmm10, 0x96 // partial0
vpternlogq xmm25, xmm15, xmm20, 0x96 // parity0
vmovdqa64 xmm28, xmm23 // partial3
vpternlogq xmm28, xmm13, xmm3, 0x96 // partial3
vpternlogq xmm28, xmm8, xmm18, 0x96 // parity3
vmovdqa64 xmm5, xmm30 // move
add rdx, 8
jmp 2f
9:
// Load the states.
vmovq xmm0, qword ptr [rdi + 0]
vmovq xmm1, qword ptr [rdi + 8]
vmovq xmm2, qword ptr [rdi + 16]
vmovq xmm3, qword ptr [rdi + 24]
vmovq xmm4, qword ptr [rdi + 32]
vmovq xmm5, qword ptr [rdi + 40]
vmovq xmm6, qword ptr [rdi + 48]
vmovq xmm7, qword ptr [rdi + 56]
vmovq xmm8, qword ptr [rdi + 64]
vmovq xmm9, qword ptr [rdi + 72]
vmovq xmm10, qword ptr [rdi + 80]
vmovq xmm11, qword ptr [rdi + 88]
vmovq xmm12, qword ptr [rdi + 96]
vmovq xmm13, qword ptr [rdi + 104]
vmovq xmm14, qword ptr [rdi + 112]
vmovq xmm15, qword ptr [rdi + 120]
vmovq xmm16, qword ptr [rdi + 128]
vmovq xmm17, qword ptr [rdi + 136]
vmovq xmm18, qword ptr [rdi + 144]
vmovq xmm19, qword ptr [rdi + 152]
vmovq xmm20, qword ptr [rdi + 160]
vmovq xmm21, qword ptr [rdi + 168]
vmovq xmm22, qword ptr [rdi + 176]
vmovq xmm23, qword ptr [rdi + 184]
vmovq xmm24, qword ptr [rdi + 192]
cmp rax, qword ptr [rsi + 16]
je 4f
3:
// Absorb a block.
vpxorq xmm0, xmm0, qword ptr [r8 + rax + 0]{{1to2}}
vpxorq xmm1, xmm1, qword ptr [r8 + rax + 8]{{1to2}}
vpxorq xmm2, xmm2, qword ptr [r8 + rax + 16]{{1to2}}
vpxorq xmm3, xmm3, qword ptr [r8 + rax + 24]{{1to2}}
vpxorq xmm4, xmm4, qword ptr [r8 + rax + 32]{{1to2}}
vpxorq xmm5, xmm5, qword ptr [r8 + rax + 40]{{1to2}}
vpxorq xmm6, xmm6, qword ptr [r8 + rax + 48]{{1to2}}
vpxorq xmm7, xmm7, qword ptr [r8 + rax + 56]{{1to2}}
vpxorq xmm8, xmm8, qword ptr [r8 + rax + 64]{{1to2}}
cmp qword ptr [rsi + 8], 72
je 5f
vpxorq xmm9, xmm9, qword ptr [r8 + rax + 72]{{1to2}}
vpxorq xmm10, xmm10, qword ptr [r8 + rax + 80]{{1to2}}
vpxorq xmm11, xmm11, qword ptr [r8 + rax + 88]{{1to2}}
vpxorq xmm12, xmm12, qword ptr [r8 + rax + 96]{{1to2}}
cmp qword ptr [rsi + 8], 104
je 5f
vpxorq xmm13, xmm13, qword ptr [r8 + rax + 104]{{1to2}}
vpxorq xmm14, xmm14, qword ptr [r8 + rax + 112]{{1to2}}
vpxorq xmm15, xmm15, qword ptr [r8 + rax + 120]{{1to2}}
vpxorq xmm16, xmm16, qword ptr [r8 + rax + 128]{{1to2}}
cmp qword ptr [rsi + 8], 136
je 5f
cmp qword ptr [rsi + 8], 144
jne 8f
vpxorq xmm17, xmm17, qword ptr [r8 + rax + 136]{{1to2}}
jmp 5f
8:
vpxorq xmm17, xmm17, qword ptr [r8 + rax + 136]{{1to2}}
vpxorq xmm18, xmm18, qword ptr [r8 + rax + 144]{{1to2}}
vpxorq xmm19, xmm19, qword ptr [r8 + rax + 152]{{1to2}}
vpxorq xmm20, xmm20, qword ptr [r8 + rax + 160]{{1to2}}
5:
add rax, qword ptr [rsi + 8]
4:
// The first round.
mov rdx, qword ptr [rsi]
vmovdqa64 xmm26, xmm0 // partial0
vpternlogq xmm26, xmm5, xmm10, 0x96 // partial0
vpternlogq xmm26, xmm15, xmm20, 0x96 // parity0
vmovdqa64 xmm29, xmm1 // partial1
vpternlogq xmm29, xmm6, xmm11, 0x96 // partial1
vpternlogq xmm29, xmm21, xmm16, 0x96 // parity1
vmovdqa64 xmm27, xmm17 // partial2
vpternlogq xmm27, xmm22, xmm7, 0x96 // partial2
vpternlogq xmm27, xmm2, xmm12, 0x96 // parity2
vmovdqa64 xmm30, xmm23 // partial3
vpternlogq xmm30, xmm13, xmm3, 0x96 // partial3
vpternlogq xmm30, xmm8, xmm18, 0x96 // parity3
vmovdqa64 xmm28, xmm9 // partial4
vpternlogq xmm28, xmm19, xmm4, 0x96 // partial4
vpternlogq xmm28, xmm24, xmm14, 0x96 // parity4
vprolq xmm25, xmm28, 1 // turn4
vpternlogq xmm13, xmm27, xmm25, 0x96 // theta13
vpternlogq xmm23, xmm27, xmm25, 0x96 // theta23
vpternlogq xmm8, xmm27, xmm25, 0x96 // theta8
vpternlogq xmm18, xmm27, xmm25, 0x96 // theta18
vprolq xmm31, xmm27, 1 // turn2
vpternlogq xmm16, xmm26, xmm31, 0x96 // theta16
vpternlogq xmm21, xmm26, xmm31, 0x96 // theta21
vpternlogq xmm3, xmm27, xmm25, 0x96 // theta3
vprolq xmm27, xmm29, 1 // turn1
vpternlogq xmm5, xmm28, xmm27, 0x96 // theta5
vpternlogq xmm20, xmm28, xmm27, 0x96 // theta20
vpternlogq xmm15, xmm28, xmm27, 0x96 // theta15
vpternlogq xmm0, xmm28, xmm27, 0x96 // theta0
vpternlogq xmm10, xmm28, xmm27, 0x96 // theta10
vprolq xmm28, xmm10, 3 // rho10
vprolq xmm10, xmm13, 25 // rho13
vpternlogq xmm6, xmm26, xmm31, 0x96 // theta6
vprolq xmm13, xmm26, 1 // turn0
vpternlogq xmm4, xmm30, xmm13, 0x96 // theta4
vpternlogq xmm9, xmm30, xmm13, 0x96 // theta9
vpternlogq xmm19, xmm30, xmm13, 0x96 // theta19
vpternlogq xmm14, xmm30, xmm13, 0x96 // theta14
vpternlogq xmm24, xmm30, xmm13, 0x96 // theta24
vprolq xmm24, xmm24, 14 // rho24
vprolq xmm27, xmm21, 2 // rho21
vpternlogq xmm11, xmm26, xmm31, 0x96 // theta11
vprolq xmm25, xmm11, 10 // rho11
vpternlogq xmm1, xmm26, xmm31, 0x96 // theta1
vprolq xmm21, xmm1, 1 // rho1
vprolq xmm31, xmm9, 20 // rho9
vprolq xmm11, xmm30, 1 // turn3
vpternlogq xmm17, xmm29, xmm11, 0x96 // theta17
vpternlogq xmm22, xmm29, xmm11, 0x96 // theta22
vprolq xmm9, xmm22, 61 // rho22
vpternlogq xmm2, xmm29, xmm11, 0x96 // theta2
vpternlogq xmm12, xmm29, xmm11, 0x96 // theta12
vpternlogq xmm7, xmm29, xmm11, 0x96 // theta7
vprolq xmm26, xmm2, 62 // rho2
vprolq xmm22, xmm14, 39 // rho14
vprolq xmm30, xmm3, 28 // rho3
vprolq xmm14, xmm20, 18 // rho20
vprolq xmm20, xmm18, 21 // rho18
vmovdqa64 xmm3, xmm20 // chi3
vpternlogq xmm3, xmm24, xmm0, 0xd2 // chi3
vprolq xmm29, xmm4, 27 // rho4
vprolq xmm11, xmm19, 8 // rho19
vmovdqa64 xmm13, xmm11 // chi13
vpternlogq xmm13, xmm14, xmm21, 0xd2 // chi13
vprolq xmm18, xmm23, 56 // rho23
vprolq xmm2, xmm12, 43 // rho12
vprolq xmm1, xmm6, 44 // rho6
vmovdqa64 xmm4, xmm24 // chi4
vpternlogq xmm4, xmm0, xmm1, 0xd2 // chi4
vpternlogq xmm0, xmm1, xmm2, 0xd2 // chi0
vpternlogq xmm1, xmm2, xmm20, 0xd2 // chi1
vmovdqa64 xmm12, xmm10 // chi12
vpternlogq xmm12, xmm11, xmm14, 0xd2 // chi12
vpternlogq xmm2, xmm20, xmm24, 0xd2 // chi2
vprolq xmm24, xmm7, 6 // rho7
vpternlogq xmm11, xmm24, xmm10, 0x9c // chi11
vpternlogq xmm10, xmm21, xmm24, 0x9c // chi10
vpternlogq xmm14, xmm21, xmm24, 0xd2 // chi14
vprolq xmm21, xmm8, 55 // rho8
vmovdqa64 xmm24, xmm27 // chi24
vpternlogq xmm24, xmm26, xmm21, 0xd2 // chi24
vmovdqa64 xmm20, xmm26 // chi20
vpternlogq xmm20, xmm21, xmm22, 0xd2 // chi20
vprolq xmm23, xmm15, 41 // rho15
vpternlogq xmm21, xmm22, xmm23, 0xd2 // chi21
vpternlogq xmm22, xmm23, xmm27, 0xd2 // chi22
vpternlogq xmm23, xmm27, xmm26, 0xd2 // chi23
vprolq xmm8, xmm16, 45 // rho16
vmovdqa64 xmm6, xmm31 // chi6
vpternlogq xmm6, xmm28, xmm8, 0xd2 // chi6
vmovdqa64 xmm26, xmm1 // partial1
vpternlogq xmm26, xmm6, xmm11, 0x96 // partial1
vmovdqa64 xmm7, xmm28 // chi7
vpternlogq xmm7, xmm8, xmm9, 0xd2 // chi7
vpternlogq xmm8, xmm9, xmm30, 0xd2 // chi8
vprolq xmm16, xmm5, 36 // rho5
vmovdqa64 xmm19, xmm18 // chi19
vpternlogq xmm19, xmm29, xmm16, 0xd2 // chi19
vmovdqa64 xmm15, xmm29 // chi15
vpternlogq xmm15, xmm16, xmm25, 0xd2 // chi15
vpternlogq xmm9, xmm30, xmm31, 0xd2 // chi9
vmovdqa64 xmm5, xmm9 // partial4
vpternlogq xmm5, xmm19, xmm4, 0x96 // partial4
vpternlogq xmm5, xmm24, xmm14, 0x96 // parity4
vprolq xmm27, xmm17, 15 // rho17
vmovdqa64 xmm17, xmm25 // chi17
vpternlogq xmm17, xmm27, xmm18, 0xd2 // chi17
vpternlogq xmm18, xmm29, xmm27, 0xa6 // chi18
vpternlogq xmm16, xmm25, xmm27, 0xd2 // chi16
vpternlogq xmm26, xmm21, xmm16, 0x96 // parity1
vmovdqa64 xmm27, xmm17 // partial2
vpternlogq xmm27, xmm22, xmm7, 0x96 // partial2
vpternlogq xmm27, xmm2, xmm12, 0x96 // parity2
vpxorq xmm0, xmm0, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm30, xmm31, xmm28, 0xd2 // chi5
vmovdqa64 xmm25, xmm0 // partial0
vpternlogq xmm25, xmm30, xmm10, 0x96 // partial0
vpternlogq xmm25, xmm15, xmm20, 0x96 // parity0
vmovdqa64 xmm28, xmm23 // partial3
vpternlogq xmm28, xmm13, xmm3, 0x96 // partial3
vpternlogq xmm28, xmm8, xmm18, 0x96 // parity3
vmovdqa64 xmm29, xmm5 // move
vmovdqa64 xmm5, xmm30 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vprolq xmm30, xmm29, 1 // turn4
vpternlogq xmm13, xmm27, xmm30, 0x96 // theta13
vpternlogq xmm23, xmm27, xmm30, 0x96 // theta23
vpternlogq xmm8, xmm27, xmm30, 0x96 // theta8
vpternlogq xmm18, xmm27, xmm30, 0x96 // theta18
vprolq xmm31, xmm27, 1 // turn2
vpternlogq xmm16, xmm25, xmm31, 0x96 // theta16
vpternlogq xmm21, xmm25, xmm31, 0x96 // theta21
vpternlogq xmm3, xmm27, xmm30, 0x96 // theta3
vprolq xmm27, xmm26, 1 // turn1
vpternlogq xmm5, xmm29, xmm27, 0x96 // theta5
vpternlogq xmm20, xmm29, xmm27, 0x96 // theta20
vpternlogq xmm15, xmm29, xmm27, 0x96 // theta15
vpternlogq xmm0, xmm29, xmm27, 0x96 // theta0
vpternlogq xmm10, xmm29, xmm27, 0x96 // theta10
vprolq xmm10, xmm10, 3 // rho10
vprolq xmm30, xmm13, 25 // rho13
vpternlogq xmm6, xmm25, xmm31, 0x96 // theta6
vprolq xmm29, xmm25, 1 // turn0
vpternlogq xmm4, xmm28, xmm29, 0x96 // theta4
vpternlogq xmm9, xmm28, xmm29, 0x96 // theta9
vpternlogq xmm19, xmm28, xmm29, 0x96 // theta19
vpternlogq xmm14, xmm28, xmm29, 0x96 // theta14
vpternlogq xmm24, xmm28, xmm29, 0x96 // theta24
vprolq xmm24, xmm24, 14 // rho24
vprolq xmm21, xmm21, 2 // rho21
vpternlogq xmm11, xmm25, xmm31, 0x96 // theta11
vprolq xmm11, xmm11, 10 // rho11
vpternlogq xmm1, xmm25, xmm31, 0x96 // theta1
vprolq xmm31, xmm1, 1 // rho1
vprolq xmm9, xmm9, 20 // rho9
vprolq xmm29, xmm28, 1 // turn3
vpternlogq xmm17, xmm26, xmm29, 0x96 // theta17
vpternlogq xmm22, xmm26, xmm29, 0x96 // theta22
vprolq xmm22, xmm22, 61 // rho22
vpternlogq xmm2, xmm26, xmm29, 0x96 // theta2
vpternlogq xmm12, xmm26, xmm29, 0x96 // theta12
vpternlogq xmm7, xmm26, xmm29, 0x96 // theta7
vprolq xmm2, xmm2, 62 // rho2
vprolq xmm14, xmm14, 39 // rho14
vprolq xmm29, xmm3, 28 // rho3
vprolq xmm3, xmm20, 18 // rho20
vprolq xmm18, xmm18, 21 // rho18
vmovdqa64 xmm20, xmm18 // chi3
vpternlogq xmm20, xmm24, xmm0, 0xd2 // chi3
vprolq xmm4, xmm4, 27 // rho4
vprolq xmm28, xmm19, 8 // rho19
vmovdqa64 xmm19, xmm28 // chi13
vpternlogq xmm19, xmm3, xmm31, 0xd2 // chi13
vprolq xmm23, xmm23, 56 // rho23
vprolq xmm12, xmm12, 43 // rho12
vprolq xmm6, xmm6, 44 // rho6
vmovdqa64 xmm27, xmm24 // chi4
vpternlogq xmm27, xmm0, xmm6, 0xd2 // chi4
vpternlogq xmm0, xmm6, xmm12, 0xd2 // chi0
vpternlogq xmm6, xmm12, xmm18, 0xd2 // chi1
vmovdqa64 xmm1, xmm30 // chi12
vpternlogq xmm1, xmm28, xmm3, 0xd2 // chi12
vpternlogq xmm12, xmm18, xmm24, 0xd2 // chi2
vprolq xmm18, xmm7, 6 // rho7
vpternlogq xmm28, xmm18, xmm30, 0x9c // chi11
vpternlogq xmm30, xmm31, xmm18, 0x9c // chi10
vpternlogq xmm3, xmm31, xmm18, 0xd2 // chi14
vprolq xmm18, xmm8, 55 // rho8
vmovdqa64 xmm7, xmm21 // chi24
vpternlogq xmm7, xmm2, xmm18, 0xd2 // chi24
vmovdqa64 xmm24, xmm2 // chi20
vpternlogq xmm24, xmm18, xmm14, 0xd2 // chi20
vprolq xmm8, xmm15, 41 // rho15
vpternlogq xmm18, xmm14, xmm8, 0xd2 // chi21
vpternlogq xmm14, xmm8, xmm21, 0xd2 // chi22
vpternlogq xmm8, xmm21, xmm2, 0xd2 // chi23
vprolq xmm21, xmm16, 45 // rho16
vmovdqa64 xmm31, xmm9 // chi6
vpternlogq xmm31, xmm10, xmm21, 0xd2 // chi6
vmovdqa64 xmm2, xmm6 // partial1
vpternlogq xmm2, xmm31, xmm28, 0x96 // partial1
vmovdqa64 xmm16, xmm10 // chi7
vpternlogq xmm16, xmm21, xmm22, 0xd2 // chi7
vpternlogq xmm21, xmm22, xmm29, 0xd2 // chi8
vprolq xmm15, xmm5, 36 // rho5
vmovdqa64 xmm13, xmm23 // chi19
vpternlogq xmm13, xmm4, xmm15, 0xd2 // chi19
vmovdqa64 xmm26, xmm4 // chi15
vpternlogq xmm26, xmm15, xmm11, 0xd2 // chi15
vpternlogq xmm22, xmm29, xmm9, 0xd2 // chi9
vmovdqa64 xmm5, xmm22 // partial4
vpternlogq xmm5, xmm13, xmm27, 0x96 // partial4
vpternlogq xmm5, xmm7, xmm3, 0x96 // parity4
vprolq xmm17, xmm17, 15 // rho17
vmovdqa64 xmm25, xmm11 // chi17
vpternlogq xmm25, xmm17, xmm23, 0xd2 // chi17
vpternlogq xmm23, xmm4, xmm17, 0xa6 // chi18
vpternlogq xmm15, xmm11, xmm17, 0xd2 // chi16
vpternlogq xmm2, xmm18, xmm15, 0x96 // parity1
vmovdqa64 xmm11, xmm25 // partial2
vpternlogq xmm11, xmm14, xmm16, 0x96 // partial2
vpternlogq xmm11, xmm12, xmm1, 0x96 // parity2
vpxorq xmm0, xmm0, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm29, xmm9, xmm10, 0xd2 // chi5
vmovdqa64 xmm9, xmm0 // partial0
vpternlogq xmm9, xmm29, xmm30, 0x96 // partial0
vpternlogq xmm9, xmm26, xmm24, 0x96 // parity0
vmovdqa64 xmm4, xmm8 // partial3
vpternlogq xmm4, xmm19, xmm20, 0x96 // partial3
vpternlogq xmm4, xmm21, xmm23, 0x96 // parity3
vprolq xmm10, xmm5, 1 // turn4
vpternlogq xmm19, xmm11, xmm10, 0x96 // theta13
vpternlogq xmm8, xmm11, xmm10, 0x96 // theta23
vpternlogq xmm21, xmm11, xmm10, 0x96 // theta8
vpternlogq xmm23, xmm11, xmm10, 0x96 // theta18
vprolq xmm17, xmm11, 1 // turn2
vpternlogq xmm15, xmm9, xmm17, 0x96 // theta16
vpternlogq xmm18, xmm9, xmm17, 0x96 // theta21
vpternlogq xmm20, xmm11, xmm10, 0x96 // theta3
vprolq xmm10, xmm2, 1 // turn1
vpternlogq xmm29, xmm5, xmm10, 0x96 // theta5
vpternlogq xmm24, xmm5, xmm10, 0x96 // theta20
vpternlogq xmm26, xmm5, xmm10, 0x96 // theta15
vpternlogq xmm0, xmm5, xmm10, 0x96 // theta0
vpternlogq xmm30, xmm5, xmm10, 0x96 // theta10
vprolq xmm30, xmm30, 3 // rho10
vprolq xmm10, xmm19, 25 // rho13
vpternlogq xmm31, xmm9, xmm17, 0x96 // theta6
vprolq xmm5, xmm9, 1 // turn0
vpternlogq xmm27, xmm4, xmm5, 0x96 // theta4
vpternlogq xmm22, xmm4, xmm5, 0x96 // theta9
vpternlogq xmm13, xmm4, xmm5, 0x96 // theta19
vpternlogq xmm3, xmm4, xmm5, 0x96 // theta14
vpternlogq xmm7, xmm4, xmm5, 0x96 // theta24
vprolq xmm19, xmm7, 14 // rho24
vprolq xmm7, xmm18, 2 // rho21
vpternlogq xmm28, xmm9, xmm17, 0x96 // theta11
vprolq xmm28, xmm28, 10 // rho11
vpternlogq xmm6, xmm9, xmm17, 0x96 // theta1
vprolq xmm6, xmm6, 1 // rho1
vprolq xmm17, xmm22, 20 // rho9
vprolq xmm22, xmm4, 1 // turn3
vpternlogq xmm25, xmm2, xmm22, 0x96 // theta17
vpternlogq xmm14, xmm2, xmm22, 0x96 // theta22
vprolq xmm9, xmm14, 61 // rho22
vpternlogq xmm12, xmm2, xmm22, 0x96 // theta2
vpternlogq xmm1, xmm2, xmm22, 0x96 // theta12
vpternlogq xmm16, xmm2, xmm22, 0x96 // theta7
vprolq xmm12, xmm12, 62 // rho2
vprolq xmm22, xmm3, 39 // rho14
vprolq xmm5, xmm20, 28 // rho3
vprolq xmm14, xmm24, 18 // rho20
vprolq xmm24, xmm23, 21 // rho18
vmovdqa64 xmm3, xmm24 // chi3
vpternlogq xmm3, xmm19, xmm0, 0xd2 // chi3
vprolq xmm27, xmm27, 27 // rho4
vprolq xmm11, xmm13, 8 // rho19
vmovdqa64 xmm13, xmm11 // chi13
vpternlogq xmm13, xmm14, xmm6, 0xd2 // chi13
vprolq xmm18, xmm8, 56 // rho23
vprolq xmm2, xmm1, 43 // rho12
vprolq xmm1, xmm31, 44 // rho6
vmovdqa64 xmm4, xmm19 // chi4
vpternlogq xmm4, xmm0, xmm1, 0xd2 // chi4
vpternlogq xmm0, xmm1, xmm2, 0xd2 // chi0
vpternlogq xmm1, xmm2, xmm24, 0xd2 // chi1
vmovdqa64 xmm31, xmm10 // chi12
vpternlogq xmm31, xmm11, xmm14, 0xd2 // chi12
vpternlogq xmm2, xmm24, xmm19, 0xd2 // chi2
vprolq xmm24, xmm16, 6 // rho7
vpternlogq xmm11, xmm24, xmm10, 0x9c // chi11
vpternlogq xmm10, xmm6, xmm24, 0x9c // chi10
vpternlogq xmm14, xmm6, xmm24, 0xd2 // chi14
vprolq xmm21, xmm21, 55 // rho8
vmovdqa64 xmm24, xmm7 // chi24
vpternlogq xmm24, xmm12, xmm21, 0xd2 // chi24
vmovdqa64 xmm20, xmm12 // chi20
vpternlogq xmm20, xmm21, xmm22, 0xd2 // chi20
vprolq xmm23, xmm26, 41 // rho15
vpternlogq xmm21, xmm22, xmm23, 0xd2 // chi21
vpternlogq xmm22, xmm23, xmm7, 0xd2 // chi22
vpternlogq xmm23, xmm7, xmm12, 0xd2 // chi23
vprolq xmm8, xmm15, 45 // rho16
vmovdqa64 xmm6, xmm17 // chi6
vpternlogq xmm6, xmm30, xmm8, 0xd2 // chi6
vmovdqa64 xmm26, xmm1 // partial1
vpternlogq xmm26, xmm6, xmm11, 0x96 // partial1
vmovdqa64 xmm7, xmm30 // chi7
vpternlogq xmm7, xmm8, xmm9, 0xd2 // chi7
vpternlogq xmm8, xmm9, xmm5, 0xd2 // chi8
vprolq xmm16, xmm29, 36 // rho5
vmovdqa64 xmm19, xmm18 // chi19
vpternlogq xmm19, xmm27, xmm16, 0xd2 // chi19
vmovdqa64 xmm15, xmm27 // chi15
vpternlogq xmm15, xmm16, xmm28, 0xd2 // chi15
vpternlogq xmm9, xmm5, xmm17, 0xd2 // chi9
vmovdqa64 xmm29, xmm9 // partial4
vpternlogq xmm29, xmm19, xmm4, 0x96 // partial4
vpternlogq xmm29, xmm24, xmm14, 0x96 // parity4
vprolq xmm25, xmm25, 15 // rho17
vmovdqa64 xmm12, xmm28 // chi17
vpternlogq xmm12, xmm25, xmm18, 0xd2 // chi17
vpternlogq xmm18, xmm27, xmm25, 0xa6 // chi18
vpternlogq xmm16, xmm28, xmm25, 0xd2 // chi16
vpternlogq xmm26, xmm21, xmm16, 0x96 // parity1
vmovdqa64 xmm27, xmm12 // partial2
vpternlogq xmm27, xmm22, xmm7, 0x96 // partial2
vpternlogq xmm27, xmm2, xmm31, 0x96 // parity2
vpxorq xmm0, xmm0, qword ptr [rdx + 8]{{1to2}} // iota
vpternlogq xmm5, xmm17, xmm30, 0xd2 // chi5
vmovdqa64 xmm25, xmm0 // partial0
vpternlogq xmm25, xmm5, xmm10, 0x96 // partial0
vpternlogq xmm25, xmm15, xmm20, 0x96 // parity0
vmovdqa64 xmm28, xmm23 // partial3
vpternlogq xmm28, xmm13, xmm3, 0x96 // partial3
vpternlogq xmm28, xmm8, xmm18, 0x96 // parity3
vmovdqa64 xmm17, xmm12 // move
vmovdqa64 xmm12, xmm31 // move
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vprolq xmm30, xmm29, 1 // turn4
vpternlogq xmm13, xmm27, xmm30, 0x96 // theta13
vpternlogq xmm23, xmm27, xmm30, 0x96 // theta23
vpternlogq xmm8, xmm27, xmm30, 0x96 // theta8
vpternlogq xmm18, xmm27, xmm30, 0x96 // theta18
vprolq xmm31, xmm27, 1 // turn2
vpternlogq xmm16, xmm25, xmm31, 0x96 // theta16
vpternlogq xmm21, xmm25, xmm31, 0x96 // theta21
vpternlogq xmm3, xmm27, xmm30, 0x96 // theta3
vprolq xmm27, xmm26, 1 // turn1
vpternlogq xmm5, xmm29, xmm27, 0x96 // theta5
vpternlogq xmm20, xmm29, xmm27, 0x96 // theta20
vpternlogq xmm15, xmm29, xmm27, 0x96 // theta15
vpternlogq xmm0, xmm29, xmm27, 0x96 // theta0
vpternlogq xmm10, xmm29, xmm27, 0x96 // theta10
vprolq xmm27, xmm10, 3 // rho10
vprolq xmm10, xmm13, 25 // rho13
vpternlogq xmm6, xmm25, xmm31, 0x96 // theta6
vprolq xmm13, xmm25, 1 // turn0
vpternlogq xmm4, xmm28, xmm13, 0x96 // theta4
vpternlogq xmm9, xmm28, xmm13, 0x96 // theta9
vpternlogq xmm19, xmm28, xmm13, 0x96 // theta19
vpternlogq xmm14, xmm28, xmm13, 0x96 // theta14
vpternlogq xmm24, xmm28, xmm13, 0x96 // theta24
vprolq xmm24, xmm24, 14 // rho24
vprolq xmm29, xmm21, 2 // rho21
vpternlogq xmm11, xmm25, xmm31, 0x96 // theta11
vprolq xmm30, xmm11, 10 // rho11
vpternlogq xmm1, xmm25, xmm31, 0x96 // theta1
vprolq xmm21, xmm1, 1 // rho1
vprolq xmm25, xmm9, 20 // rho9
vprolq xmm11, xmm28, 1 // turn3
vpternlogq xmm17, xmm26, xmm11, 0x96 // theta17
vpternlogq xmm22, xmm26, xmm11, 0x96 // theta22
vprolq xmm9, xmm22, 61 // rho22
vpternlogq xmm2, xmm26, xmm11, 0x96 // theta2
vpternlogq xmm12, xmm26, xmm11, 0x96 // theta12
vpternlogq xmm7, xmm26, xmm11, 0x96 // theta7
vprolq xmm26, xmm2, 62 // rho2
vprolq xmm22, xmm14, 39 // rho14
vprolq xmm28, xmm3, 28 // rho3
vprolq xmm14, xmm20, 18 // rho20
vprolq xmm20, xmm18, 21 // rho18
vmovdqa64 xmm3, xmm20 // chi3
vpternlogq xmm3, xmm24, xmm0, 0xd2 // chi3
vprolq xmm31, xmm4, 27 // rho4
vprolq xmm11, xmm19, 8 // rho19
vmovdqa64 xmm13, xmm11 // chi13
vpternlogq xmm13, xmm14, xmm21, 0xd2 // chi13
vprolq xmm18, xmm23, 56 // rho23
vprolq xmm2, xmm12, 43 // rho12
vprolq xmm1, xmm6, 44 // rho6
vmovdqa64 xmm4, xmm24 // chi4
vpternlogq xmm4, xmm0, xmm1, 0xd2 // chi4
vpternlogq xmm0, xmm1, xmm2, 0xd2 // chi0
vpternlogq xmm1, xmm2, xmm20, 0xd2 // chi1
vmovdqa64 xmm12, xmm10 // chi12
vpternlogq xmm12, xmm11, xmm14, 0xd2 // chi12
vpternlogq xmm2, xmm20, xmm24, 0xd2 // chi2
vprolq xmm24, xmm7, 6 // rho7
vpternlogq xmm11, xmm24, xmm10, 0x9c // chi11
vpternlogq xmm10, xmm21, xmm24, 0x9c // chi10
vpternlogq xmm14, xmm21, xmm24, 0xd2 // chi14
vprolq xmm21, xmm8, 55 // rho8
vmovdqa64 xmm24, xmm29 // chi24
vpternlogq xmm24, xmm26, xmm21, 0xd2 // chi24
vmovdqa64 xmm20, xmm26 // chi20
vpternlogq xmm20, xmm21, xmm22, 0xd2 // chi20
vprolq xmm23, xmm15, 41 // rho15
vpternlogq xmm21, xmm22, xmm23, 0xd2 // chi21
vpternlogq xmm22, xmm23, xmm29, 0xd2 // chi22
vpternlogq xmm23, xmm29, xmm26, 0xd2 // chi23
vprolq xmm8, xmm16, 45 // rho16
vmovdqa64 xmm6, xmm25 // chi6
vpternlogq xmm6, xmm27, xmm8, 0xd2 // chi6
vmovdqa64 xmm7, xmm27 // chi7
vpternlogq xmm7, xmm8, xmm9, 0xd2 // chi7
vpternlogq xmm8, xmm9, xmm28, 0xd2 // chi8
vprolq xmm16, xmm5, 36 // rho5
vmovdqa64 xmm19, xmm18 // chi19
vpternlogq xmm19, xmm31, xmm16, 0xd2 // chi19
vmovdqa64 xmm15, xmm31 // chi15
vpternlogq xmm15, xmm16, xmm30, 0xd2 // chi15
vpternlogq xmm9, xmm28, xmm25, 0xd2 // chi9
vprolq xmm26, xmm17, 15 // rho17
vmovdqa64 xmm17, xmm30 // chi17
vpternlogq xmm17, xmm26, xmm18, 0xd2 // chi17
vpternlogq xmm18, xmm31, xmm26, 0xa6 // chi18
vpternlogq xmm16, xmm30, xmm26, 0xd2 // chi16
vpxorq xmm0, xmm0, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm28, xmm25, xmm27, 0xd2 // chi5
vmovdqa64 xmm5, xmm28 // move
cmp rax, qword ptr [rsi + 16]
jne 3b
// Store the other planes.
vmovq qword ptr [rdi + 40], xmm5
vmovq qword ptr [rdi + 48], xmm6
vmovq qword ptr [rdi + 56], xmm7
vmovq qword ptr [rdi + 64], xmm8
vmovq qword ptr [rdi + 72], xmm9
vmovq qword ptr [rdi + 80], xmm10
vmovq qword ptr [rdi + 88], xmm11
vmovq qword ptr [rdi + 96], xmm12
vmovq qword ptr [rdi + 104], xmm13
vmovq qword ptr [rdi + 112], xmm14
vmovq qword ptr [rdi + 120], xmm15
vmovq qword ptr [rdi + 128], xmm16
vmovq qword ptr [rdi + 136], xmm17
vmovq qword ptr [rdi + 144], xmm18
vmovq qword ptr [rdi + 152], xmm19
vmovq qword ptr [rdi + 160], xmm20
vmovq qword ptr [rdi + 168], xmm21
vmovq qword ptr [rdi + 176], xmm22
vmovq qword ptr [rdi + 184], xmm23
vmovq qword ptr [rdi + 192], xmm24
jmp 7f
6:
// The last round's first plane alone.
vprolq xmm3, xmm29, 1 // turn4
vpternlogq xmm18, xmm27, xmm3, 0x96 // theta18
vprolq xmm3, xmm27, 1 // turn2
vprolq xmm2, xmm26, 1 // turn1
vpternlogq xmm0, xmm29, xmm2, 0x96 // theta0
vpternlogq xmm6, xmm25, xmm3, 0x96 // theta6
vprolq xmm3, xmm25, 1 // turn0
vpternlogq xmm24, xmm28, xmm3, 0x96 // theta24
vprolq xmm5, xmm24, 14 // rho24
vprolq xmm3, xmm28, 1 // turn3
vpternlogq xmm12, xmm26, xmm3, 0x96 // theta12
vprolq xmm7, xmm18, 21 // rho18
vmovdqa64 xmm3, xmm7 // chi3
vpternlogq xmm3, xmm5, xmm0, 0xd2 // chi3
vprolq xmm2, xmm12, 43 // rho12
vprolq xmm1, xmm6, 44 // rho6
vmovdqa64 xmm4, xmm5 // chi4
vpternlogq xmm4, xmm0, xmm1, 0xd2 // chi4
vpternlogq xmm0, xmm1, xmm2, 0xd2 // chi0
vpternlogq xmm1, xmm2, xmm7, 0xd2 // chi1
vpternlogq xmm2, xmm7, xmm5, 0xd2 // chi2
vpxorq xmm0, xmm0, qword ptr [rdx]{{1to2}} // iota
7:
// Store the first plane.
vmovq qword ptr [rdi + 0], xmm0
vmovq qword ptr [rdi + 8], xmm1
vmovq qword ptr [rdi + 16], xmm2
vmovq qword ptr [rdi + 24], xmm3
vmovq qword ptr [rdi + 32], xmm4
vzeroupper
