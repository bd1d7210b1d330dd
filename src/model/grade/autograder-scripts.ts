/** The two scripts that Gradescope runs from an autograder's zip. */
import { shellWord } from "../shell.js";

const NODE_VERSION = "22.14.0";
/** Of node-v22.14.0-linux-x64.tar.xz. */
const NODE_SHA256 = "69b09dba5c8dcb05c4e4273a4340db1005abeafe3927efda2bc5b249e80437ec";

/** Where the zip keeps Tickfold, and the assignment with its tasks. */
export const TICKFOLD_FOLDER = "tickfold";
export const ASSIGNMENT_FOLDER = "assignment";
const ESBUILD = `${TICKFOLD_FOLDER}/node_modules/esbuild`;

export const SETUP_SCRIPT = `#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder. Tickfold itself is in this zip.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
apt-get install -y --no-install-recommends ca-certificates curl xz-utils

curl --fail --location --silent --show-error --retry 3 --output node.tar.xz \\
  https://nodejs.org/dist/v${NODE_VERSION}/node-v${NODE_VERSION}-linux-x64.tar.xz
echo "${NODE_SHA256}  node.tar.xz" | sha256sum --check
mkdir -p node
tar -xJf node.tar.xz -C node --strip-components=1
rm node.tar.xz
export PATH="$PWD/node/bin:$PATH"

# esbuild compiles the tasks. If the zip was not made on Linux, this fetches its program for Linux.
chmod -R +x ${ESBUILD}
node ${ESBUILD}/install.js
node ${TICKFOLD_FOLDER}/bin/tickfold.js --version
`;

/** `assignment` is the path of the assignment's file in the zip. */
export const runScript = (assignment: string): string => `#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it for each submission.
set -euo pipefail
cd "$(dirname "$0")"
[ -d source/${TICKFOLD_FOLDER} ] || cd ..
export PATH="$PWD/source/node/bin:$PATH"

# Not every tool that unpacks a zip keeps the right to run a program.
chmod -Rf +x source/${ESBUILD} || true

# All but results.json may tell of a hidden task, so none of it is printed or left in results/.
graded=$(mktemp -d)
mkdir -p results
rm -f results/results.json
# A container sees more cores than it may use, and each worker takes memory.
if node source/${TICKFOLD_FOLDER}/bin/tickfold.js grade ${shellWord(`source/${assignment}`)} submission \\
  --gradescope --workers 1 --out "$graded" >tickfold.log 2>&1; then
  cp "$graded/results.json" results/results.json
  rm -rf "$graded"
else
  rm -rf "$graded"
  echo "Tickfold could not finish, so there is no score. The cause is in $PWD/tickfold.log."
  exit 2
fi
`;
