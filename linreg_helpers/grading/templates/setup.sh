#!/usr/bin/env bash
# Gradescope's default image has Python 3.10 and the course needs a later one, which uv fetches.
set -euo pipefail
cd "$(dirname "$0")"
apt-get update
apt-get install -y python3-pip libseccomp2
python3 -m pip install --target .uv uv
.uv/bin/uv venv --python 3.12 .venv
.uv/bin/uv pip install --python .venv/bin/python --compile-bytecode -r requirements.txt
.venv/bin/python -c "import matplotlib.pyplot"
