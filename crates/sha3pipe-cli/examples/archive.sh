#!/bin/sh
# Lists an archive of 10,000 files, damages three of them and finds them.
# It needs sha3pipe on the PATH, and works in a temporary directory.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for year in $(seq 2001 2020); do
    mkdir -p "archive/$year"
    seq "${year}00000" "${year}49999" | split -l 100 - "archive/$year/scan-"
done
mv archive/2003/scan-aa "archive/2003/Grüße aus Köln (1).txt"

echo "Listing the archive"
# If this is interrupted, the same command with --resume goes on where it stopped.
sha3pipe -r archive -o SUMS
sha3pipe -c SUMS --quiet --unlisted archive
echo "All $(grep -c '' SUMS) files are intact"

# One byte rots, and leaves the size and the date as they were.
touch -r archive/2011/scan-hq date
printf X | dd of=archive/2011/scan-hq bs=1 seek=500 conv=notrunc 2> /dev/null
touch -r date archive/2011/scan-hq
# A copy fails and leaves an empty file.
: > "archive/2003/Grüße aus Köln (1).txt"
# A file is dragged into the wrong folder.
mv archive/2019/scan-ab archive/2020/stray

echo "Checking it years later"
# --quiet leaves only the bad news; --unlisted also finds where the third file went.
sha3pipe -c SUMS --quiet --unlisted archive || echo "The check ended with status $?"
