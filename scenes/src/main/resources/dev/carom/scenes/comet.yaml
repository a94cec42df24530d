# The comet passes 44 times nearer than it starts, in less than a step. The step is divided there, so the ellipse closes.
title: A comet swings close round its sun

attraction: {G: 1}
collisions: merge

balls:
  - {name: sun, at: [0, 0], mass: 1000, radius: 0.1, color: gold}
  - {name: comet, at: [20, 0], velocity: [0, 1.5], mass: 0.001, radius: 0.01, color: lightcyan}

view:
  region: {min: [-2, -5], max: [22, 5]}
  min_size: 6
  trails: 360
