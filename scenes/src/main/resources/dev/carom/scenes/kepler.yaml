# Astronomical units, years and solar masses, so G is 4π². The ellipse has half-axes 1 and 0.8, and takes one year.
title: A planet sweeps equal areas in equal times
dt: 1/2400

attraction: {G: 39.47841760435743}
# The sun swallows a ball that is dropped on it.
collisions: merge

balls:
  - {name: sun, at: [0, 0], radius: 0.00465, mass: 1, fixed: true, color: gold}
  - {name: planet, at: [0.4, 0], velocity: [0, 12.566370614359172], radius: 0.0000426, mass: 0.000003,
     color: deepskyblue}

view:
  region: {min: [-1.75, -0.95], max: [0.55, 0.95]}
  speed: 0.125
  min_size: 7
  trails: 2400
  sweep: {ball: planet, around: sun, every: 1/12}
  caption: Each wedge takes one month, and all have the same area
