#!/usr/bin/env bash
# Runs once, as root, when the image is built. It must be the same for every assignment and
# read only requirements.txt: `otter grade` adds the rest later, and Docker then reuses this step.
set -euo pipefail
trap 'echo "linclass: set-up failed at line $LINENO of setup.sh. The lines above say why." >&2' ERR
umask 022

home=/opt/linclass
python=$home/venv/bin/python

if ! python3 -c 'import ctypes, ensurepip; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        python3 python3-venv libseccomp2
fi

python3 - <<'PYTHON'
import os, sys
if not (3, 10) <= sys.version_info[:2] <= (3, 14):
    sys.exit("linclass needs Python 3.10 to 3.14, and this image has " + sys.version.split()[0])
os.setuid(65534)
if not os.access(os.__file__, os.R_OK):
    sys.exit("Student code does not run as root, and only root can read " + sys.base_prefix)
PYTHON

python3 -m venv $home/venv
$python -m pip install --no-cache-dir --no-compile --disable-pip-version-check \
    --only-binary :all: -r /autograder/source/requirements.txt

# Every container starts cold, so bytecode and the font cache are made now. The packages' own
# tests, and what otter needs only for PDFs and documentation, are never imported.
$python -m compileall -q -j 0 -x '/(tests|pip|playwright|debugpy|sphinx\w*)/' $home/venv/lib
mkdir -p $home/matplotlib
MPLCONFIGDIR=$home/matplotlib $python -c \
    'import datascience, matplotlib.pyplot, msgspec, otter.test_files, psutil, pyseccomp'
