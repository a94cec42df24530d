# The box is a shape in an open plane. It states no material, so the ball's own holds.
title: A ball that bounces, spins and rolls in a box
dt: 1/60
gravity: [0, -10]

shapes:
  - {name: box, chain: [[-20, 0], [20, 0], [20, 40], [-20, 40]], closed: true}

balls:
  - {name: ball, at: [0, 30], velocity: [5, 0], radius: 2, density: 1, friction: 1, restitution: 0.5, color: tomato}

view:
  size: [720, 720]
