// Files to start from.

import type { PuzzleFile } from "../../engine/invariant.js";

export const WHEELS: PuzzleFile = {
  name: "wheels.puzzle",
  text: `puzzle "Five wheels"

# Each piece can sit in its place in three ways.
pieces wheel fold 3 { A B C D E }

# A cycle says where pieces go. B.1 adds a twist on the way.
move ring  = (A B C D E)
move twirl = (A B.1 C)

state one_twisted = (A)+
expect unreachable one_twisted
`,
};

export const CUT_CUBE: PuzzleFile = {
  name: "cut.puzzle",
  text: `# Drag the slider, or add planes: face 1/3, or edge 1.
# Try a tetrahedron, octahedron, dodecahedron or icosahedron.
cut cube { vertex 0.8 }
`,
};
