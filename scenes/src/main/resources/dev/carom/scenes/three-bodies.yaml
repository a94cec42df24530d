# Burrau's problem: masses of 3, 4 and 5 start at rest, each opposite the side of that length in a right triangle.
# At about t = 60 the lightest is thrown out, and the other two leave as a pair.
title: Three stars fall together, and dance until one is thrown out

attraction: {G: 1}
collisions: none

balls:
  - {at: [1, 3], mass: 3, radius: 0.06, color: tomato}
  - {at: [-2, -1], mass: 4, radius: 0.07, color: gold}
  - {at: [1, -1], mass: 5, radius: 0.08, color: deepskyblue}

view:
  region: {min: [-5, -4], max: [5, 5]}
  trails: 600
