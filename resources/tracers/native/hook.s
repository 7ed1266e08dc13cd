# Lowbit links this file into the learner's program. Each site's stub calls lowbitSaveAndHook, which
# saves the registers and calls the tracer. The tracer runs on a stack of its own, so it changes
# nothing that the program could find in an uninitialised variable, and it cannot overflow the
# program's stack.

        .globl  lowbitSaveAndHook, lowbitRdi, lowbitSite, lowbitPlace

        # Calls the tracer, and keeps the vector registers of this kind.
        .macro  hookKeeping kind, move
        .irp    n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        \move   %\kind\n, 32*\n(%rsp)
        .endr
        call    *lowbitHook@GOTPCREL(%rip)
        .irp    n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        \move   32*\n(%rsp), %\kind\n
        .endr
        .endm

        .text
lowbitSaveAndHook:
        movq    %rsp, stackEnd-8(%rip)
        leaq    stackEnd-8(%rip), %rsp
        # The struct Registers in sites.h lists these from the last to the first.
        .irp    name, r11, r10, r9, r8, rsi, rbp, rdi, rdx, rcx, rax
        pushq   %\name
        .endr
        movq    %rsp, %rdi
        lahf                            # This saves the flags much faster than pushfq and popfq do.
        seto    %al
        pushq   %rax
        subq    $512, %rsp
        movl    lowbitSite(%rip), %esi
        cmpb    $0, lowbitUsesAvx(%rip)
        jne     1f
        hookKeeping xmm, movups
        jmp     2f
1:      hookKeeping ymm, vmovups
2:      addq    $512, %rsp
        popq    %rax
        addb    $127, %al               # This overflows if the overflow flag was set.
        sahf
        .irp    name, rax, rcx, rdx, rdi, rbp, rsi, r8, r9, r10, r11
        popq    %\name
        .endr
        movq    lowbitRdi(%rip), %rdi
        popq    %rsp
        ret

        # The stack comes first, so that a small overrun of the program's last array does no harm.
        .bss
        .balign 16
        .zero   1048576
stackEnd:
lowbitRdi:      .zero 8                 # The program's rdi, while the stub uses that register.
lowbitSite:     .zero 4                 # The site whose stub is running.
lowbitPlace:    .zero 4                 # The last Line site that the program has passed.

        .section .note.GNU-stack, "", @progbits
