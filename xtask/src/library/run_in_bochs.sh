#!/bin/sh
# Cargo's runner for a statically linked test on an emulated CPU with AVX-512, which QEMU lacks.
# Bochs emulates only whole machines, so the test is the one program of a Linux that boots from a CD.
# Usage: run_in_bochs.sh LINUX_IMAGE TEST [ARGUMENTS...]
set -eu
linux=$1 test=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/cd" "$work/root/proc" "$work/root$PWD"
cp "$linux" "$work/cd/linux"
cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$work/cd"
cp /bin/busybox "$work/root"
strip -o "$work/root/test" "$test"
case ${test##*/} in vectors-*)
    if [ -d ../../shared/vectors ]; then
        mkdir -p "$work/root$PWD/../../shared"
        cp -RL ../../shared/vectors "$work/root$PWD/../../shared"
    fi
esac
{
    echo '#!/busybox sh'
    export -p | grep '^export SHA3PIPE_'
    echo "/busybox mount -t proc proc /proc; /test --test-threads=1 $*; echo status \$?"
    # The serial port needs a moment to send the last lines.
    echo '/busybox sleep 1; /busybox poweroff -f'
} > "$work/root/init"
chmod +x "$work/root/init"
cd "$work"
(cd root && find . | ./busybox cpio -o -H newc) > cd/initrd

# Bochs gives a wrong size for the compact form of XSAVE, for which Linux would turn AVX-512 off.
echo 'default linux initrd=initrd console=ttyS0,115200 quiet clearcpuid=xsaves,xsavec' \
    'mitigations=off cryptomgr.notests' > cd/isolinux.cfg
genisoimage -quiet -o cd.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table cd
cat > bochsrc <<'END'
cpu: model=corei7_skylake_x, ips=200000000
megs: 512
display_library: term
ata0-master: type=cdrom, path=cd.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=serial.txt
panic: action=fatal
sound: driver=dummy
END
# Debian's build starts in its debugger, ignores SIGTERM, and counts a power-off as a failure.
echo continue > debugger
TERM=vt100 timeout -s KILL 3600 bochs -q -f bochsrc -rc debugger < /dev/null > bochs.log 2>&1 || true
cat serial.txt || tail bochs.log
grep -q '^status 0' serial.txt
